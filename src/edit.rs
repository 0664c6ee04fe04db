//! Edits. Each makes a new board, or is refused and changes nothing.

use crate::cell::CellSet;
use crate::puzzles::{Maze, Snakes};
use crate::{Board, Cell, Code, Error, Link, Result};

/// A change to a board. Its cells must be cells of that board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds a jump or a portal.
    Link(Cell, Cell),
    /// Moves the end that [`Board::link_at`] finds on the first cell to the second.
    MoveEnd(Cell, Cell),
    /// Removes the link that [`Board::link_at`] finds.
    Unlink(Cell),
    /// Builds walls. A stroke passes over the exit and portals, and is refused only if it touches nothing else.
    Build(Vec<Cell>),
    /// Removes walls.
    Erase(Vec<Cell>),
    /// Moves the exit.
    Exit(Cell),
    /// Sets rows and columns, dropping what no longer fits. Jumps keep their squares' numbers; a maze's
    /// contents keep their rows and columns.
    Resize(i64, i64),
    /// Removes all links and walls, and puts the exit back.
    Clear,
    /// Sets rows and columns, and replaces the contents with random links from a seed.
    Random(i64, i64, u32),
}

impl Board {
    /// The board after an edit.
    pub fn edited(&self, edit: &Edit) -> Result<Self> {
        let mut links = self.links().to_vec();
        let held = |cell| self.link_at(cell).ok_or_else(|| Error::new(Code::NoLink));
        match *edit {
            Edit::Link(from, to) => links.push(self.new_link((from, to))?),
            Edit::MoveEnd(from, to) if from == to => drop(held(from)?),
            Edit::MoveEnd(from, to) => {
                let link = &mut links[held(from)?];
                *link = self.new_link(if link.0 == from { (to, link.1) } else { (link.0, to) })?;
            }
            Edit::Unlink(cell) => drop(links.remove(held(cell)?)),
            Edit::Build(ref stroke) => return built(self.maze()?, stroke).map(Self::Maze),
            Edit::Erase(ref stroke) => return erased(self.maze()?, stroke).map(Self::Maze),
            Edit::Exit(cell) => {
                let mut maze = self.maze()?.clone();
                return maze.set_exit(cell).map(|()| Self::Maze(maze));
            }
            Edit::Resize(rows, columns) => return self.resized(rows, columns),
            Edit::Clear => return self.cleared(),
            Edit::Random(rows, columns, seed) => return self.resized(rows, columns)?.randomized(seed),
        }
        self.with_links(&links)
    }

    /// Which of [`links`](Self::links) an edit on this cell takes hold of: the jump that starts there, or else
    /// the last link that touches it.
    pub fn link_at(&self, cell: Cell) -> Option<usize> {
        let links = self.links();
        let starting =
            links.iter().position(|link| link.0 == cell).filter(|_| matches!(self, Self::Snakes(_)));
        starting.or_else(|| links.iter().rposition(|link| link.0 == cell || link.1 == cell))
    }

    /// Refuses links that a text may hold, but that nobody would draw on purpose.
    fn new_link(&self, (a, b): Link) -> Result<Link> {
        if a == b {
            return Err(Error::new(Code::SelfLink));
        }
        if matches!(self, Self::Maze(_)) && self.links().iter().any(|&link| link == (a, b) || link == (b, a))
        {
            return Err(Error::new(Code::DuplicatePortal));
        }
        Ok((a, b))
    }

    fn maze(&self) -> Result<&Maze> {
        match self {
            Self::Maze(maze) => Ok(maze),
            Self::Snakes(_) => Err(Error::new(Code::MazeOnly)),
        }
    }

    pub(crate) fn cleared(&self) -> Result<Self> {
        match self {
            Self::Snakes(_) => self.with_links(&[]),
            Self::Maze(_) => Maze::new(self.grid().rows.into(), self.grid().columns.into()).map(Self::Maze),
        }
    }

    fn resized(&self, rows: i64, columns: i64) -> Result<Self> {
        let Self::Maze(old) = self else {
            let snakes = Snakes::new(rows, columns, &[])?;
            let mut jumps = self.links().to_vec();
            jumps.retain(|&(from, to)| from.max(to) <= snakes.grid().last());
            return snakes.with_jumps(&jumps).map(Self::Snakes);
        };
        let mut maze = Maze::new(rows, columns)?;
        let grid = maze.grid();
        let moved = |cell| {
            let spot = old.grid().spot(cell);
            (spot.row < grid.rows && spot.column < grid.columns).then(|| grid.cell_at(spot.row, spot.column))
        };
        let exit = moved(old.exit()).filter(|_| old.exit() != old.grid().last()).unwrap_or(grid.last());
        maze.set_exit(exit)?;
        let walls: Vec<Cell> =
            old.walls().iter().filter_map(|&wall| moved(wall).filter(|&wall| wall != exit)).collect();
        let portals: Vec<Link> = old.portals().iter().filter_map(|&(a, b)| moved(a).zip(moved(b))).collect();
        maze.with(&walls, &portals).map(Self::Maze)
    }
}

fn built(maze: &Maze, stroke: &[Cell]) -> Result<Maze> {
    let mut kept_open = CellSet::new(maze.grid().cell_count());
    kept_open.insert(maze.exit());
    for &(a, b) in maze.portals() {
        kept_open.insert(a);
        kept_open.insert(b);
    }
    let mut walls = stroke.to_vec();
    if stroke.iter().any(|&cell| !kept_open.contains(cell)) {
        walls.retain(|&cell| !kept_open.contains(cell));
    }
    walls.extend_from_slice(maze.walls());
    maze.with(&walls, maze.portals())
}

fn erased(maze: &Maze, stroke: &[Cell]) -> Result<Maze> {
    let mut gone = CellSet::new(maze.grid().cell_count());
    stroke.iter().for_each(|&cell| gone.insert(cell));
    let mut walls = maze.walls().to_vec();
    walls.retain(|&wall| !gone.contains(wall));
    maze.with(&walls, maze.portals())
}
