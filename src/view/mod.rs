//! What a recorded search looks like at a step, in the bulk that a frame needs. Nothing here costs more than
//! the part of the board that is on screen, the frontier or one route.

mod hop;
mod inspection;
mod moment;
mod raster;
mod route;
mod shades;
mod summary;
mod tiles;
mod window;

pub use hop::{Hop, PlacedLink};
pub use inspection::Inspection;
pub use moment::Moment;
pub use route::Route;
pub use shades::{Look, Palette};
pub use summary::{Outcome, Summary};
pub use tiles::{State, Tile};
pub use window::Window;

use crate::cell_set::CellSet;
use crate::{Board, Cell, Grid, Timeline, Via};

/// A board with its recorded search.
pub struct Scene {
    board: Board,
    grid: Grid,
    timeline: Timeline,
    walls: CellSet,
    /// Each portal end's cell number with the portal's place in the input, sorted.
    portal_ends: Vec<(u32, u32)>,
}

impl Scene {
    /// Searches a board.
    pub fn new(board: Board) -> Self {
        let grid = board.grid();
        let timeline = board.timeline();
        let walls = CellSet::of(board.rules().walls(), grid.cell_count());
        let portal_ends = portal_ends(&board);
        Self { board, grid, timeline, walls, portal_ends }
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
        let rank = |number: u32| self.portal_ends.partition_point(|end| end.0 < number);
        &self.portal_ends[rank(cell.number())..rank(cell.number() + 1)]
    }

    /// The jump that takes a token away from a cell.
    fn jump_from(&self, cell: Cell) -> Option<crate::Link> {
        let link = self.board.links()[self.board.rules().link_starting_at(cell)?];
        (link.1 != cell).then_some(link)
    }
}

fn portal_ends(board: &Board) -> Vec<(u32, u32)> {
    let mut ends = Vec::new();
    for (order, &link) in (0..).zip(board.links()) {
        if board.rules().via(link) == Via::Portal {
            ends.push((link.0.number(), order));
            ends.push((link.1.number(), order));
        }
    }
    ends.sort_unstable();
    ends.dedup();
    ends
}
