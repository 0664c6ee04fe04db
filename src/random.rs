//! Seeded random boards.

use crate::cell::CellSet;
use crate::{Board, Cell, Link, Result};
use fastrand::Rng;

impl Board {
    /// A board of this puzzle and size with random links. One seed always gives one board.
    pub(crate) fn randomized(&self, seed: u32) -> Result<Self> {
        let grid = self.grid();
        let (cells, side) = (grid.cell_count(), grid.rows.max(grid.columns));
        let mut rng = Rng::with_seed(seed.into());
        let mut links: Vec<Link> = Vec::new();
        // As on a printed board, no link touches the start or the goal, and no two share a cell.
        let wanted = match self {
            Self::Snakes(_) => (cells / 9).max(1),
            Self::Maze(_) if side < 100 => (side / 3).max(1),
            Self::Maze(_) => side.min(cells / 8),
        };
        let mut taken = CellSet::new(cells);
        let mut free_cell = || loop {
            let cell = Cell::from_index(rng.u32(1..cells - 1));
            if !taken.contains(cell) {
                taken.insert(cell);
                break cell;
            }
        };
        for _ in 0..wanted.min(cells.saturating_sub(2) / 2) {
            links.push((free_cell(), free_cell()));
        }
        self.cleared()?.with_links(&links)
    }
}
