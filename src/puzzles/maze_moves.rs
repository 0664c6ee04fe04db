//! The portal maze's moves: right, left, up, down, then the cell's portals in input order.

use super::Maze;
use crate::cell::{CellSet, sorted};
use crate::timeline::Replay;
use crate::{Cell, Grid, Link, Move, Puzzle, Via};
use std::ops::ControlFlow;

/// The moves of a maze. Every move can be reversed, so one search from the exit finds all distances to it.
pub struct MazeMoves {
    grid: Grid,
    exit: Cell,
    walls: CellSet,
    /// Cells with a portal, or next to an edge or a wall. All others have exactly four moves.
    special: CellSet,
    /// One-way crossings, sorted by where they start and then in input order.
    crossings: Vec<Link>,
}

impl MazeMoves {
    /// The moves of `maze`.
    pub fn new(maze: &Maze) -> Self {
        let both_ways: Vec<Link> = maze.portals().iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();
        Self::crossing(maze, &both_ways)
    }

    /// The walks of `maze`, with these one-way crossings in place of its portals.
    pub(crate) fn crossing(maze: &Maze, listed: &[Link]) -> Self {
        let grid = maze.grid();
        let (mut walls, mut special) = (CellSet::new(grid.cell_count()), CellSet::new(grid.cell_count()));
        for row in 0..grid.rows {
            special.insert(grid.cell_at(row, 0));
            special.insert(grid.cell_at(row, grid.columns - 1));
        }
        for column in 0..grid.columns {
            special.insert(grid.cell_at(0, column));
            special.insert(grid.cell_at(grid.rows - 1, column));
        }
        for &wall in maze.walls() {
            walls.insert(wall);
            neighbours(grid, wall).into_iter().flatten().for_each(|cell| special.insert(cell));
        }

        let crossings = grouped_by_start(listed, grid.cell_count());
        crossings.iter().for_each(|crossing| special.insert(crossing.0));
        Self { grid, exit: maze.exit(), walls, special, crossings }
    }

    /// The moves from any cell, leaving out the first `skip`, which costs nothing even at a hub.
    fn moves_after(&self, from: Cell, skip: usize) -> Remaining<'_> {
        let (mut walks, mut count) = ([from; 4], 0);
        for to in neighbours(self.grid, from).into_iter().flatten() {
            walks[count] = to;
            count += usize::from(!self.walls.contains(to));
        }
        let crossings = &self.crossings[self.crossings.partition_point(|crossing| crossing.0 < from)..];
        Remaining { from, walks, count, crossings, next: skip }
    }
}

/// Sorts crossings by start, keeping input order within each. Repeats, and crossings from a cell to itself,
/// change nothing, so they are dropped and make no steps.
fn grouped_by_start(listed: &[Link], cell_count: u32) -> Vec<Link> {
    let mut crossings: Vec<Link> = Vec::with_capacity(listed.len());
    let (mut ends, mut group) = (CellSet::new(cell_count), 0);
    for (_, order) in sorted((0..).zip(listed).map(|(order, link)| (link.0.index() as u32, order))) {
        let (from, to) = listed[order as usize];
        while let Some(earlier) = crossings.get(group).filter(|earlier| earlier.0 != from) {
            ends.remove(earlier.1);
            group += 1;
        }
        if from != to && !ends.contains(to) {
            ends.insert(to);
            crossings.push((from, to));
        }
    }
    crossings
}

fn neighbours(grid: Grid, cell: Cell) -> [Option<Cell>; 4] {
    let (spot, down) = (grid.spot(cell), grid.columns as i32);
    [
        (spot.column + 1 < grid.columns).then(|| cell.offset(1)),
        (spot.column > 0).then(|| cell.offset(-1)),
        (spot.row > 0).then(|| cell.offset(-down)),
        (spot.row + 1 < grid.rows).then(|| cell.offset(down)),
    ]
}

struct Remaining<'a> {
    from: Cell,
    walks: [Cell; 4],
    count: usize,
    crossings: &'a [Link],
    next: usize,
}

impl Iterator for Remaining<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let (to, via) = match self.next.checked_sub(self.count) {
            None => (self.walks[self.next], Via::Walk),
            Some(n) => (self.crossings.get(n).filter(|crossing| crossing.0 == self.from)?.1, Via::Portal),
        };
        self.next += 1;
        Some(Move { from: self.from, landed: to, to, via })
    }
}

impl Replay for MazeMoves {
    fn nth_move(&self, from: Cell, n: u32) -> Option<Move> {
        self.moves_after(from, n as usize).next()
    }
}

impl Puzzle for MazeMoves {
    #[inline(always)]
    fn cell_count(&self) -> u32 {
        self.grid.cell_count()
    }

    #[inline(always)]
    fn start(&self) -> Cell {
        self.exit
    }

    #[inline(always)]
    fn goal(&self) -> Option<Cell> {
        None
    }

    #[inline(always)]
    fn moves(&self, from: Cell, mut visit: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        if self.special.contains(from) {
            for by in self.moves_after(from, 0) {
                visit(by)?;
            }
            return ControlFlow::Continue(());
        }
        let walk = |by| Move { from, landed: from.offset(by), to: from.offset(by), via: Via::Walk };
        let down = self.grid.columns as i32;
        visit(walk(1))?;
        visit(walk(-1))?;
        visit(walk(-down))?;
        visit(walk(down))
    }
}
