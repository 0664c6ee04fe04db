//! Seeded random boards.

use crate::cell_set::CellSet;
use crate::{Board, Cell, Link, Result};
use fastrand::Rng;

impl Board {
    /// A board of this puzzle and size with random links. One seed always gives one board.
    pub(crate) fn randomized(&self, seed: u32) -> Result<Self> {
        let cells = self.grid().cell_count();
        let mut rng = Rng::with_seed(seed.into());
        // As on a printed board, no link touches the first or the last cell, and no two share a cell.
        let room = cells.saturating_sub(2) / 2;
        let mut taken = CellSet::new(cells);
        let mut free_cell = || loop {
            let cell = Cell::from_index(rng.u32(1..cells - 1));
            if !taken.contains(cell) {
                taken.insert(cell);
                break cell;
            }
        };
        let mut links: Vec<Link> = Vec::new();
        for _ in 0..self.rules().random_link_count().min(room) {
            links.push((free_cell(), free_cell()));
        }
        self.rules().cleared()?.with_links(&links)
    }
}
