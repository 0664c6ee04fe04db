//! A maze with free portals: the cells that portals join act as one cell, their leader.

use crate::mistakes::{Distances, Graph};
use crate::puzzles::{Maze, MazeMoves};
use crate::{Cell, Link, Move, Puzzle, Via};
use std::ops::ControlFlow;

pub(super) fn distances(maze: &Maze) -> Distances {
    let merged = Merged::new(maze);
    let mut distances = merged.distances();
    for &(leader, member) in &merged.members {
        distances.set(member, distances.get(leader));
    }
    distances
}

struct Merged {
    walks: MazeMoves,
    /// By cell index.
    leaders: Vec<Cell>,
    /// Each leader with each other cell of its group, sorted.
    members: Vec<Link>,
}

/// Union-find's lookup, with path halving.
fn find(leaders: &mut [Cell], mut cell: Cell) -> Cell {
    while leaders[cell.index()] != cell {
        let grandparent = leaders[leaders[cell.index()].index()];
        leaders[cell.index()] = grandparent;
        cell = grandparent;
    }
    cell
}

impl Merged {
    fn new(maze: &Maze) -> Self {
        let mut leaders: Vec<Cell> = (0..maze.grid().cell_count()).map(Cell::from_index).collect();
        for &(a, b) in maze.portals() {
            let a = find(&mut leaders, a);
            let b = find(&mut leaders, b);
            leaders[a.max(b).index()] = a.min(b);
        }
        let ends = maze.portals().iter().flat_map(|&(a, b)| [a, b]);
        let mut members: Vec<Link> = ends.map(|end| (find(&mut leaders, end), end)).collect();
        members.sort_unstable();
        members.dedup();
        members.retain(|(leader, member)| leader != member);
        for &(leader, member) in &members {
            leaders[member.index()] = leader;
        }
        Self { walks: MazeMoves::crossing(maze, &[]), leaders, members }
    }
}

impl Puzzle for Merged {
    fn cell_count(&self) -> u32 {
        self.walks.cell_count()
    }

    fn start(&self) -> Cell {
        self.leaders[self.walks.start().index()]
    }

    fn goal(&self) -> Option<Cell> {
        None
    }

    fn moves(&self, from: Cell, mut visit: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        let first = self.members.partition_point(|&(leader, _)| leader < from);
        let group = self.members[first..].iter().take_while(|&&(leader, _)| leader == from);
        for cell in std::iter::once(from).chain(group.map(|&(_, member)| member)) {
            self.walks.moves(cell, |by| {
                let to = self.leaders[by.to.index()];
                visit(Move { from, landed: to, to, via: Via::Walk })
            })?;
        }
        ControlFlow::Continue(())
    }
}
