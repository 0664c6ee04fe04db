//! Where a solver got to.

use crate::mistakes::Distances;
use crate::puzzles::SnakesMoves;
use crate::{Answer, Cell, Move, Puzzle};

/// Each square's distance, and the move that reached it.
pub(super) struct Attempt {
    pub distances: Distances,
    /// By square number. The start has none.
    arrivals: Vec<Option<Move>>,
    last: Cell,
}

impl Attempt {
    pub fn new(moves: &SnakesMoves) -> Self {
        let count = moves.cell_count();
        let mut distances = Distances::new(count);
        distances.set(moves.start(), Some(0));
        Self { distances, arrivals: vec![None; count as usize + 1], last: Cell::from_number(count) }
    }

    pub fn arrive(&mut self, by: Move) {
        let distance = self.distances.get(by.from).map(|distance| distance + 1);
        self.distances.set(by.to, distance);
        self.arrivals[by.to.number() as usize] = Some(by);
    }

    pub fn answer(&self) -> Answer {
        Answer::Moves(self.distances.get(self.last))
    }

    /// The moves to the last square, or none if it was not reached.
    pub fn route(&self) -> Vec<Move> {
        let arrival = |square: Cell| self.arrivals[square.number() as usize];
        let mut route: Vec<Move> = std::iter::successors(arrival(self.last), |by| arrival(by.from)).collect();
        route.reverse();
        route
    }
}
