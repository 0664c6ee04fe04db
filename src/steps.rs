//! The search as a lazy iterator.

use crate::search::Search;
use crate::{Puzzle, Step};
use std::ops::ControlFlow::Break;

/// Every [`Step`] of a search. It works ahead by one cell at most.
pub struct Steps<P> {
    puzzle: P,
    search: Option<Search>,
    /// The current cell's steps, last first.
    pending: Vec<Step>,
}

impl<P: Puzzle> Steps<P> {
    /// The steps of a search of `puzzle`.
    pub fn new(puzzle: P) -> Self {
        Self { search: Some(Search::new(&puzzle)), puzzle, pending: Vec::new() }
    }
}

impl<P: Puzzle> Iterator for Steps<P> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.pending.is_empty() {
            if let Break(answer) =
                self.search.as_mut()?.expand(&self.puzzle, &mut |step| self.pending.push(step))
            {
                self.pending.push(Step::Finish { answer });
                self.search = None;
            }
            self.pending.reverse();
        }
        self.pending.pop()
    }
}
