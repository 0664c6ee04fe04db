//! A mistake's distances beside the right ones, ready to draw.

use crate::Cell;
use crate::mistakes::{Distances, Mistake, Mistakes};
use crate::puzzles::Maze;
use crate::view::Window;

/// Each cell's right distance beside its mistaken one.
pub struct Comparison {
    right: Distances,
    wrong: Distances,
    cell_count: u32,
}

impl Comparison {
    /// Replays a mistake, if it is one that changes distances rather than the arithmetic.
    pub fn new(mistake: Mistake, maze: &Maze) -> Option<Self> {
        let wrong = maze.distances(mistake)?;
        Some(Self { right: maze.graph().distances(), wrong, cell_count: maze.grid().cell_count() })
    }

    fn differs(&self, cell: Cell) -> bool {
        self.right.get(cell) != self.wrong.get(cell)
    }

    /// How many cells get another distance.
    pub fn changed_count(&self) -> usize {
        (0..self.cell_count).filter(|&index| self.differs(Cell::from_index(index))).count()
    }

    /// The right and the wrong distance of each cell of a window, in reading order. Unreached is `u32::MAX`.
    pub fn pairs(&self, window: Window) -> Vec<u32> {
        let distances = window.cells().flat_map(|cell| [self.right.get(cell), self.wrong.get(cell)]);
        distances.map(|distance| distance.unwrap_or(u32::MAX)).collect()
    }

    /// Fills an image of a window with `colour` where distances differ, leaving the rest clear.
    pub fn raster(&self, window: Window, pixels: &mut [[u8; 4]], width: u32, colour: u32) {
        window.sample(pixels, width, |cell| if self.differs(cell) { colour } else { 0 });
    }
}
