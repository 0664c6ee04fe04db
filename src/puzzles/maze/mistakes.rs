//! Wrong ways to solve the portal maze.

use crate::answer::mean_hundredths;
use crate::mistakes::{Mistake, Mistakes};
use crate::puzzles::{Maze, MazeMoves};
use crate::search::search;
use crate::sort::sorted;
use crate::view::Window;
use crate::{Answer, Cell, Link, Move, Puzzle, Step, Via};
use std::ops::ControlFlow;

const UNREACHED: u32 = u32::MAX;

impl Mistakes for Maze {
    fn hundredths(&self, mistake: Mistake, right: Answer) -> Option<i64> {
        hundredths(mistake, self, right)
    }
}

fn hundredths(mistake: Mistake, maze: &Maze, right: Answer) -> Option<i64> {
    let Answer::Mean { sum, reached } = right else { return None };
    match mistake {
        Mistake::ExitNotCounted => (reached > 1).then(|| mean_hundredths(sum as i64, reached - 1)),
        Mistake::SumOverflow => Some(mean_hundredths((sum as i32).into(), reached)),
        Mistake::PrintfRounding => Some(printf_hundredths(sum as f64 / f64::from(reached))),
        _ => {
            let known =
                mistaken_distances(mistake, maze)?.into_iter().filter(|&distance| distance != UNREACHED);
            let (sum, reached) = known.fold((0, 0), |(sum, count), next| (sum + i64::from(next), count + 1));
            Some(mean_hundredths(sum, reached))
        }
    }
}

/// Rounds a double's exact binary value to hundredths, with ties to even. A mean is 0 or from 1/2 to 2²⁴.
fn printf_hundredths(mean: f64) -> i64 {
    let bits = mean.to_bits();
    let (scaled, shift) = ((bits & ((1 << 52) - 1) | 1 << 52) * 100, 1075 - (bits >> 52));
    if shift > 62 {
        return 0;
    }
    let (whole, rest, half) = (scaled >> shift, scaled & ((1 << shift) - 1), 1 << (shift - 1));
    (whole + u64::from(rest > half || (rest == half && whole % 2 == 1))) as i64
}

#[inline(never)]
fn distances(puzzle: &impl Puzzle) -> Vec<u32> {
    let mut distances = vec![UNREACHED; puzzle.cell_count() as usize];
    search(
        puzzle,
        #[inline(always)]
        |step| {
            if let Step::Expand { cell, distance } = step {
                distances[cell.index()] = distance;
            }
        },
    );
    distances
}

fn mistaken_distances(mistake: Mistake, maze: &Maze) -> Option<Vec<u32>> {
    match mistake {
        Mistake::OneWayPortals => Some(distances(&MazeMoves::crossing(maze, maze.portals()))),
        Mistake::OnePortalPerCell => Some(distances(&MazeMoves::crossing(maze, &last_of_each_cell(maze)))),
        Mistake::FreePortals => {
            let merged = Merged::new(maze);
            let mut distances = distances(&merged);
            for &(leader, member) in &merged.members {
                distances[member as usize] = distances[leader as usize];
            }
            Some(distances)
        }
        _ => None,
    }
}

fn last_of_each_cell(maze: &Maze) -> Vec<Link> {
    let mut has_one = crate::cell_set::CellSet::new(maze.grid().cell_count());
    let mut crossings: Vec<Link> = maze.portals().iter().rev().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();
    crossings.retain(|&(from, _)| {
        let is_last = !has_one.contains(from);
        has_one.insert(from);
        is_last
    });
    crossings
}

/// A maze with free portals: cells joined by portals act as one cell, their leader.
struct Merged {
    walks: MazeMoves,
    leaders: Vec<u32>,
    /// The index of each leader with that of each other cell in its group, sorted.
    members: Vec<(u32, u32)>,
}

impl Merged {
    fn new(maze: &Maze) -> Self {
        fn find(leaders: &mut [u32], mut cell: usize) -> u32 {
            while leaders[cell] as usize != cell {
                leaders[cell] = leaders[leaders[cell] as usize];
                cell = leaders[cell] as usize;
            }
            cell as u32
        }
        let mut leaders: Vec<u32> = (0..maze.grid().cell_count()).collect();
        for (a, b) in maze.portals() {
            let (a, b) = (find(&mut leaders, a.index()), find(&mut leaders, b.index()));
            leaders[a.max(b) as usize] = a.min(b);
        }
        let ends = maze.portals().iter().flat_map(|(a, b)| [a.index(), b.index()]);
        let mut members: Vec<(u32, u32)> =
            sorted(ends.map(|end| (find(&mut leaders, end), end as u32))).collect();
        members.dedup();
        members.retain(|(leader, member)| leader != member);
        members.iter().for_each(|&(leader, member)| leaders[member as usize] = leader);
        Self { walks: MazeMoves::crossing(maze, &[]), leaders, members }
    }

    fn leader(&self, cell: Cell) -> Cell {
        Cell::from_index(self.leaders[cell.index()])
    }
}

impl Puzzle for Merged {
    fn cell_count(&self) -> u32 {
        self.walks.cell_count()
    }

    fn start(&self) -> Cell {
        self.leader(self.walks.start())
    }

    fn goal(&self) -> Option<Cell> {
        None
    }

    fn moves(&self, from: Cell, mut visit: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        let first = self.members.partition_point(|&(leader, _)| (leader as usize) < from.index());
        let group = self.members[first..].iter().take_while(|&&(leader, _)| leader as usize == from.index());
        for cell in std::iter::once(from).chain(group.map(|&(_, member)| Cell::from_index(member))) {
            self.walks.moves(cell, |by| {
                let to = self.leader(by.to);
                visit(Move { from, landed: to, to, via: Via::Walk })
            })?;
        }
        ControlFlow::Continue(())
    }
}

/// Each cell's right distance beside its mistaken one.
pub struct Comparison {
    right: Vec<u32>,
    wrong: Vec<u32>,
}

impl Comparison {
    /// Replays a mistake, if it is one that changes distances rather than the arithmetic.
    pub fn new(mistake: Mistake, maze: &Maze) -> Option<Self> {
        Some(Self { wrong: mistaken_distances(mistake, maze)?, right: distances(&MazeMoves::new(maze)) })
    }

    /// How many cells get another distance.
    pub fn changed_count(&self) -> usize {
        self.right.iter().zip(&self.wrong).filter(|(right, wrong)| right != wrong).count()
    }

    /// The right and the wrong distance of each cell of a window, in reading order. Unreached is `u32::MAX`.
    pub fn pairs(&self, window: Window) -> Vec<u32> {
        window.cells().flat_map(|cell| [self.right[cell.index()], self.wrong[cell.index()]]).collect()
    }

    /// Fills an image of a window with `colour` where distances differ, leaving the rest clear.
    pub fn raster(&self, window: Window, pixels: &mut [[u8; 4]], width: u32, colour: u32) {
        let differs = |cell: Cell| self.right[cell.index()] != self.wrong[cell.index()];
        window.sample(pixels, width, |cell| if differs(cell) { colour } else { 0 });
    }
}
