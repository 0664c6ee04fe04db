//! The edits that only a maze has.

use super::Maze;
use crate::cell_set::CellSet;
use crate::{Cell, Link, Result};

pub(super) fn build_walls(maze: &Maze, stroke: &[Cell]) -> Result<Maze> {
    maze.check_on_board(stroke)?;
    let mut kept_open = CellSet::of(maze.start().as_slice(), maze.grid().cell_count());
    kept_open.insert(maze.exit());
    for &(a, b) in maze.portals() {
        kept_open.insert(a);
        kept_open.insert(b);
    }
    let mut walls = stroke.to_vec();
    // If every cell must stay open, keep them all, so that `with` gives the error.
    if stroke.iter().any(|&cell| !kept_open.contains(cell)) {
        walls.retain(|&cell| !kept_open.contains(cell));
    }
    walls.extend_from_slice(maze.walls());
    maze.with(&walls, maze.portals())
}

pub(super) fn erase_walls(maze: &Maze, stroke: &[Cell]) -> Result<Maze> {
    maze.check_on_board(stroke)?;
    let erased = CellSet::of(stroke, maze.grid().cell_count());
    let mut walls = maze.walls().to_vec();
    walls.retain(|&wall| !erased.contains(wall));
    maze.with(&walls, maze.portals())
}

/// An exit in the last cell, or one that no longer fits, goes to the new last cell.
pub(super) fn resize(old: &Maze, rows: i64, columns: i64) -> Result<Maze> {
    let mut maze = Maze::new(rows, columns)?;
    let grid = maze.grid();
    let renumbered = |cell| {
        let spot = old.grid().spot(cell);
        (spot.row < grid.rows && spot.column < grid.columns).then(|| grid.cell_at(spot.row, spot.column))
    };
    if old.exit() != old.grid().last() {
        maze.set_exit(renumbered(old.exit()).unwrap_or(grid.last()))?;
    }
    maze.set_start(old.start().and_then(renumbered))?;

    let mut walls: Vec<Cell> = old.walls().iter().copied().filter_map(renumbered).collect();
    walls.retain(|&wall| wall != maze.exit());
    let portals: Vec<Link> =
        old.portals().iter().filter_map(|&(a, b)| renumbered(a).zip(renumbered(b))).collect();
    maze.with(&walls, &portals)
}
