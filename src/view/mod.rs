//! What a recorded search looks like at a step, in the bulk that a frame needs. Nothing here costs more than
//! the part of the board that is on screen, or the frontier.

mod moment;
mod raster;
mod tiles;
mod window;

pub use moment::{Hop, Inspection, Moment, Summary};
pub use raster::{Look, Palette};
pub use tiles::State;
pub use window::Window;

use crate::cell::{CellSet, sorted};
use crate::{Board, Cell, Timeline};

/// A board with its recorded search.
pub struct Scene {
    board: Board,
    timeline: Timeline,
    walls: CellSet,
    /// For a maze, each portal end's cell index with the portal's place in the input, sorted.
    portal_ends: Vec<(u32, u32)>,
}

impl Scene {
    /// Searches a board.
    pub fn new(board: Board) -> Self {
        let timeline = board.timeline();
        let (mut walls, mut portal_ends) = (CellSet::new(board.grid().cell_count()), Vec::new());
        if let Board::Maze(maze) = &board {
            maze.walls().iter().for_each(|&wall| walls.insert(wall));
            let ends =
                (0..).zip(maze.portals()).flat_map(|(n, (a, b))| [a, b].map(|end| (end.index() as u32, n)));
            portal_ends = sorted(ends).collect();
            portal_ends.dedup();
        }
        Self { board, timeline, walls, portal_ends }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The search.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn portals_at(&self, cell: Cell) -> &[(u32, u32)] {
        let rank = |index: usize| self.portal_ends.partition_point(|end| (end.0 as usize) < index);
        &self.portal_ends[rank(cell.index())..rank(cell.index() + 1)]
    }

    fn jump_from(&self, cell: Cell) -> Option<Cell> {
        let Board::Snakes(snakes) = &self.board else { return None };
        snakes.jump_from(cell).filter(|&to| to != cell)
    }
}
