//! Breadth-first search, for any [`Puzzle`].
//!
//! The numbered comments are the lines of the widget's pseudocode panel. `#[inline(always)]` lets the
//! compiler fuse the puzzle, the search and its listener into one loop, even when it optimises for size.

use crate::cell::CellSet;
use crate::queue::Queue;
use crate::{Answer, Cell};
use serde::Serialize;
use std::ops::ControlFlow::{self, Break, Continue};

/// Cells, and the moves between them.
pub trait Puzzle {
    /// How many cells there are.
    fn cell_count(&self) -> u32;

    /// Where the search begins.
    fn start(&self) -> Cell;

    /// Where it stops. With no goal it measures the distance to every cell that it can reach.
    fn goal(&self) -> Option<Cell>;

    /// Offers each move from a cell, always in the same order, until `visit` breaks.
    fn moves(&self, from: Cell, visit: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()>;
}

/// One move. It always costs 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Cell,
    /// Where the die put you, before any jump. In a maze it is `to`.
    pub landed: Cell,
    pub to: Cell,
    pub via: Via,
}

/// How a [`Move`] is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Via {
    Roll,
    Ladder,
    Snake,
    Walk,
    Portal,
}

/// One thing that the search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A cell is taken from the queue.
    Expand { cell: Cell, distance: u32 },
    /// A move reaches a new cell, which joins the queue.
    Discover { by: Move, distance: u32 },
    /// A move reaches a cell seen before.
    Skip { by: Move },
    /// The search is over. Always last.
    Finish { answer: Answer },
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub answer: Answer,
    /// Every cell reached, in the order of the queue.
    pub order: Vec<Cell>,
}

/// Searches to the end, telling `report` every step before [`Step::Finish`].
#[inline(always)]
pub fn search(puzzle: &impl Puzzle, mut report: impl FnMut(Step)) -> Outcome {
    let mut search = Search::new(puzzle);
    // 2. while queue:
    loop {
        if let Break(answer) = search.expand(puzzle, &mut report) {
            return Outcome { answer, order: search.queue.into_history() };
        }
    }
}

/// A search in progress. It holds no reference to its puzzle, so all of it can live in registers.
pub(crate) struct Search {
    queue: Queue,
    seen: CellSet,
}

impl Search {
    #[inline(always)]
    pub fn new(puzzle: &impl Puzzle) -> Self {
        // 1. queue = [start]; seen = {start}
        let queue = Queue::new(puzzle.start(), puzzle.cell_count());
        let mut seen = CellSet::new(puzzle.cell_count());
        seen.insert(puzzle.start());
        Self { queue, seen }
    }

    /// Takes one cell from the queue and tries its moves. Breaks with the answer once it is known.
    #[inline(always)]
    pub fn expand(&mut self, puzzle: &impl Puzzle, report: &mut impl FnMut(Step)) -> ControlFlow<Answer> {
        let Self { queue, seen } = self;

        // 3. cell = queue.pop_front()
        let Some((cell, distance)) = queue.pop() else {
            // 8. return -1, or the mean of dist
            return Break(match puzzle.goal() {
                Some(_) => Answer::Moves(None),
                None => Answer::Mean { sum: queue.distance_sum, reached: queue.entered() },
            });
        };
        report(Step::Expand { cell, distance });

        // 4. for next in moves(cell):
        let reached_goal = puzzle.moves(
            cell,
            #[inline(always)]
            |by| {
                // 5. if next in seen: continue
                if seen.contains(by.to) {
                    report(Step::Skip { by });
                    return Continue(());
                }
                // 6. seen.add(next); queue.push(next); dist[next] = dist[cell] + 1
                seen.insert(by.to);
                queue.push(by.to);
                report(Step::Discover { by, distance: distance + 1 });
                // 7. if next is goal: return dist[next]
                if puzzle.goal() == Some(by.to) { Break(()) } else { Continue(()) }
            },
        );
        reached_goal.map_break(|()| Answer::Moves(Some(distance + 1)))
    }
}
