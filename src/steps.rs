//! The search as a lazy iterator.

use crate::search::Search;
use crate::{Puzzle, Step};
use std::ops::ControlFlow::{Break, Continue};

/// Every [`Step`] of a search. It works ahead by one cell at most.
pub struct Steps<P> {
    puzzle: P,
    /// None once the answer is known.
    search: Option<Search>,
    /// The current cell's steps, and how many of them have been handed out.
    pending: Vec<Step>,
    taken: usize,
}

impl<P: Puzzle> Steps<P> {
    /// The steps of a search of `puzzle`.
    pub fn new(puzzle: P) -> Self {
        match Search::begin(&puzzle) {
            Continue(search) => Self { puzzle, search: Some(search), pending: Vec::new(), taken: 0 },
            Break(answer) => Self { puzzle, search: None, pending: vec![Step::Finish { answer }], taken: 0 },
        }
    }
}

impl<P: Puzzle> Iterator for Steps<P> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.taken == self.pending.len() {
            let search = self.search.as_mut()?;
            self.pending.clear();
            self.taken = 0;
            if let Break(answer) = search.expand(&self.puzzle, &mut |step| self.pending.push(step)) {
                self.pending.push(Step::Finish { answer });
                self.search = None;
            }
        }
        self.taken += 1;
        Some(self.pending[self.taken - 1])
    }
}
