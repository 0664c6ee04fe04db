//! Mazes that are walked wrongly.

use crate::puzzles::{Maze, MazeMoves};
use crate::{Cell, Link, Move, Puzzle, Via};
use std::ops::ControlFlow;

/// Walking off the end of a row, onto the start of the next, is a portal in all but name.
pub(super) fn wrapping(maze: &Maze) -> MazeMoves {
    let grid = maze.grid();
    let seams = (1..grid.rows).map(|row| (grid.cell_at(row - 1, grid.columns - 1), grid.cell_at(row, 0)));
    let open_seams = seams.filter(|&(a, b)| !maze.is_wall(a) && !maze.is_wall(b));
    let portals = maze.portals().iter().copied().chain(open_seams);
    let both_ways: Vec<Link> = portals.flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    MazeMoves::crossing(maze, &both_ways)
}

pub(super) fn up_and_left(maze: &Maze) -> impl Puzzle {
    UpAndLeft(MazeMoves::new(maze))
}

struct UpAndLeft(MazeMoves);

impl Puzzle for UpAndLeft {
    fn cell_count(&self) -> u32 {
        self.0.cell_count()
    }

    fn start(&self) -> Cell {
        self.0.start()
    }

    fn goal(&self) -> Option<Cell> {
        self.0.goal()
    }

    fn moves(&self, from: Cell, mut visit: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        // Both walks lead to a lower number.
        let is_kept = |by: Move| by.via == Via::Portal || by.to < from;
        self.0.moves(from, |by| if is_kept(by) { visit(by) } else { ControlFlow::Continue(()) })
    }
}
