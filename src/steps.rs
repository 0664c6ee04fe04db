//! The search as a lazy iterator.

use crate::search::Search;
use crate::{Puzzle, Step};
use std::ops::ControlFlow::{Break, Continue};

/// Every [`Step`] of a search. It works ahead by one cell at most.
pub struct Steps<P> {
    puzzle: P,
    /// None once the answer is known.
    search: Option<Search>,
    /// The current cell's steps, last first.
    pending: Vec<Step>,
}

impl<P: Puzzle> Steps<P> {
    /// The steps of a search of `puzzle`.
    pub fn new(puzzle: P) -> Self {
        match Search::begin(&puzzle) {
            Continue(search) => Self { puzzle, search: Some(search), pending: Vec::new() },
            Break(answer) => Self { puzzle, search: None, pending: vec![Step::Finish { answer }] },
        }
    }
}

impl<P: Puzzle> Iterator for Steps<P> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.pending.is_empty() {
            let search = self.search.as_mut()?;
            if let Break(answer) = search.expand(&self.puzzle, &mut |step| self.pending.push(step)) {
                self.pending.push(Step::Finish { answer });
                self.search = None;
            }
            self.pending.reverse();
        }
        self.pending.pop()
    }
}
