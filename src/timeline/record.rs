//! Recording a search.

use super::{Cursor, NEVER, STRIDE, Timeline};
use crate::search::{Found, search};
use crate::{Puzzle, Step, Via};

impl Timeline {
    /// Enough checkpoints for six moves a cell, so that their list is seldom copied to grow.
    pub(crate) fn checkpoint_capacity(cell_count: usize) -> usize {
        cell_count / STRIDE as usize * 7 + 1
    }

    /// Searches a puzzle to the end.
    pub fn new(puzzle: impl Puzzle + 'static) -> Self {
        let cell_count = puzzle.cell_count() as usize;

        let mut cursor = Cursor { head: 0, tried: 0, tail: 1 };
        let mut checkpoints = Vec::with_capacity(Self::checkpoint_capacity(cell_count));
        checkpoints.push(cursor);
        let mut layers = vec![0];
        let mut arrivals = Vec::new();
        let mut steps = 0;
        let mut depth = 0;

        let Found { answer, order: queue } = search(
            &puzzle,
            #[inline(always)]
            |step| {
                match step {
                    Step::Expand { .. } => {
                        cursor.head += 1;
                        cursor.tried = 0;
                    }
                    Step::Discover { by, distance } => {
                        if distance > depth {
                            depth = distance;
                            layers.push(cursor.tail);
                        }
                        if by.via == Via::Portal {
                            arrivals.push(cursor.tail);
                        }
                        cursor.tried += 1;
                        cursor.tail += 1;
                    }
                    Step::Skip { .. } => cursor.tried += 1,
                    Step::Finish { .. } => {}
                }
                steps += 1;
                if steps % STRIDE == 0 {
                    checkpoints.push(cursor);
                }
            },
        );

        // Allocated after the search, so that it can reuse the memory of `seen`.
        let mut positions = vec![NEVER; cell_count + 1];
        // Faster as a separate loop than inside the search, because its cache misses can overlap.
        for (position, cell) in queue.iter().enumerate() {
            positions[cell.number() as usize] = position as u32;
        }
        let moves = Box::new(puzzle);
        Self { moves, queue, positions, layers, arrivals, checkpoints, step_count: steps + 1, answer }
    }
}
