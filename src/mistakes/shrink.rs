//! Shrinks a failing case to one that can be traced on paper.

use super::Mistake;
use crate::Board;

/// Removes links while a mistake still changes the answer: first all at once, then in halves, quarters and
/// so on. Each item is one trial, so a caller can stop between them. When it ends, no single link can go.
pub struct Shrinker {
    mistake: Mistake,
    board: Board,
    /// No trial leaves fewer links than this.
    fewest_links: usize,
    /// How many links a trial removes.
    run: usize,
    /// The first link that the next trial removes.
    at: usize,
    /// Whether this sweep has removed any.
    has_shrunk: bool,
}

impl Shrinker {
    /// Starts from a board that exposes the mistake.
    pub fn new(mistake: Mistake, board: Board) -> Self {
        Self { mistake, fewest_links: 0, run: board.links().len(), board, at: 0, has_shrunk: false }
    }

    /// The same, but it keeps as many links as the puzzle's judge requires: one portal, for a maze.
    pub fn for_judge(mistake: Mistake, board: Board) -> Self {
        Self { fewest_links: board.mistakes().fewest_links(), ..Self::new(mistake, board) }
    }

    /// The smallest case so far.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl Iterator for Shrinker {
    /// How many links are left.
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let mut links = self.board.links().to_vec();
        if self.at >= links.len() {
            // Removing one link can free another that was tried earlier, so single links go round again.
            if links.is_empty() || (self.run == 1 && !self.has_shrunk) {
                return None;
            }
            self.run = self.run.min(links.len()).div_ceil(2);
            self.at = 0;
            self.has_shrunk = false;
        }
        links.drain(self.at..links.len().min(self.at + self.run));
        match self.board.with_links(&links) {
            Ok(smaller) if links.len() >= self.fewest_links && self.mistake.is_exposed_by(&smaller) => {
                self.board = smaller;
                self.has_shrunk = true;
            }
            _ => self.at += self.run,
        }
        Some(self.board.links().len())
    }
}
