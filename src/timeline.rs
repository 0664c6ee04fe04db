//! A finished search that can be revisited at any step, with no log of steps.
//!
//! BFS never reorders its queue. Given the whole queue and each cell's position in it, the state at a step is
//! a [`Cursor`] of three numbers, and the next step follows from it: a move discovers its cell exactly when
//! that cell's position is the tail. A cursor is kept every [`STRIDE`] steps, which bounds every lookup.

use crate::search::{Outcome, search};
use crate::{Answer, Cell, Move, Puzzle, Step, Via};

const STRIDE: u32 = 128;
/// The position of a cell that never entered the queue.
const NEVER: u32 = u32::MAX;

/// Moves that can be looked up by their place in [`Puzzle::moves`], in bounded time.
pub(crate) trait Replay {
    fn nth_move(&self, from: Cell, n: u32) -> Option<Move>;
}

/// The search's state between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// Cells taken from the queue. The last of them is the current cell.
    pub head: u32,
    /// Moves tried from the current cell.
    pub tried: u32,
    /// Cells that have entered the queue.
    pub tail: u32,
}

/// How far one press of "step" goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    Move,
    Cell,
    Layer,
}

/// A recorded search. "Step `k`" is the state after `k` steps, from 0 to [`step_count`](Self::step_count).
pub struct Timeline {
    moves: Box<dyn Replay>,
    queue: Vec<Cell>,
    positions: Vec<u32>,
    /// The position of each layer's first cell.
    layers: Vec<u32>,
    /// The positions of the cells discovered through a portal.
    arrivals: Vec<u32>,
    checkpoints: Vec<Cursor>,
    step_count: u32,
    answer: Answer,
}

impl Cursor {
    const START: Self = Self { head: 0, tried: 0, tail: 1 };

    #[inline(always)]
    fn apply(&mut self, step: Step) {
        match step {
            Step::Expand { .. } => (self.head, self.tried) = (self.head + 1, 0),
            Step::Discover { .. } => (self.tried, self.tail) = (self.tried + 1, self.tail + 1),
            Step::Skip { .. } => self.tried += 1,
            Step::Finish { .. } => {}
        }
    }
}

impl Timeline {
    #[inline(never)]
    pub(crate) fn record<P: Puzzle + Replay + 'static>(puzzle: P) -> Self {
        let cell_count = puzzle.cell_count();
        let mut positions = vec![NEVER; cell_count as usize];
        let mut checkpoints = Vec::with_capacity((cell_count * 7 / STRIDE) as usize + 1);
        checkpoints.push(Cursor::START);
        let (mut layers, mut arrivals) = (vec![0], Vec::new());
        let (mut cursor, mut steps, mut deepest) = (Cursor::START, 0, 0);
        let Outcome { answer, order: queue } = search(
            &puzzle,
            #[inline(always)]
            |step| {
                if let Step::Discover { by, distance } = step {
                    if distance > deepest {
                        deepest = distance;
                        layers.push(cursor.tail);
                    }
                    if by.via == Via::Portal {
                        arrivals.push(cursor.tail);
                    }
                }
                cursor.apply(step);
                steps += 1;
                if steps % STRIDE == 0 {
                    checkpoints.push(cursor);
                }
            },
        );
        // In a loop of their own, these scattered writes wait for memory side by side.
        for (position, cell) in queue.iter().enumerate() {
            positions[cell.index()] = position as u32;
        }
        let moves = Box::new(puzzle);
        Self { moves, queue, positions, layers, arrivals, checkpoints, step_count: steps + 1, answer }
    }

    /// How many steps there are, [`Step::Finish`] included.
    pub fn step_count(&self) -> u32 {
        self.step_count
    }

    /// What the search found.
    pub fn answer(&self) -> Answer {
        self.answer
    }

    /// Every cell that the search reached, in the order in which it did.
    pub fn queue(&self) -> &[Cell] {
        &self.queue
    }

    /// A cell's place in [`queue`](Self::queue), or a number past its end.
    #[inline(always)]
    pub fn position(&self, cell: Cell) -> u32 {
        self.positions[cell.index()]
    }

    /// The distance of the cell at a position.
    pub fn distance_at(&self, position: u32) -> u32 {
        self.layers.partition_point(|&start| start <= position) as u32 - 1
    }

    /// The positions of the cells at a distance.
    pub fn layer(&self, distance: u32) -> std::ops::Range<u32> {
        let start = |layer: u32| self.layers.get(layer as usize).map_or(self.queue.len() as u32, |&at| at);
        start(distance)..start(distance.saturating_add(1))
    }

    /// Those of some positions whose cells were discovered through a portal.
    pub fn arrivals(&self, among: std::ops::Range<u32>) -> &[u32] {
        let rank = |position| self.arrivals.partition_point(|&arrival| arrival < position);
        &self.arrivals[rank(among.start)..rank(among.end.max(among.start))]
    }

    /// The moves from a cell, in the search's order.
    pub fn moves_from(&self, cell: Cell) -> impl Iterator<Item = Move> {
        (0..).map_while(move |n| self.moves.nth_move(cell, n))
    }

    /// The state at a step.
    pub fn seek(&self, step: u32) -> Cursor {
        let step = step.min(self.step_count - 1);
        let mut cursor = self.checkpoints[(step / STRIDE) as usize];
        for _ in 0..step % STRIDE {
            self.advance(&mut cursor);
        }
        cursor
    }

    /// The steps that follow a step.
    pub fn steps_after(&self, step: u32) -> impl Iterator<Item = Step> {
        let mut cursor = self.seek(step);
        (step..self.step_count).map(move |step| {
            if step + 1 == self.step_count {
                return Step::Finish { answer: self.answer };
            }
            let before = cursor;
            match self.advance(&mut cursor) {
                Some(by) if cursor.tail == before.tail => Step::Skip { by },
                Some(by) => Step::Discover { by, distance: self.distance_at(before.tail) },
                None => Step::Expand {
                    cell: self.queue[before.head as usize],
                    distance: self.distance_at(before.head),
                },
            }
        })
    }

    /// Takes one step: the current cell's next move if it has one, else the next cell.
    fn advance(&self, cursor: &mut Cursor) -> Option<Move> {
        let current = cursor.head.checked_sub(1).map(|position| self.queue[position as usize]);
        let next = current.and_then(|cell| self.moves.nth_move(cell, cursor.tried));
        match next {
            Some(by) => {
                cursor.tried += 1;
                cursor.tail += u32::from(self.position(by.to) == cursor.tail);
            }
            None => (cursor.head, cursor.tried) = (cursor.head + 1, 0),
        }
        next
    }

    /// The step after which a rising part of the cursor first exceeds `value`, and the move that did it.
    fn passing(&self, part: fn(&Cursor) -> u32, value: u32) -> (u32, Option<Move>) {
        let checkpoint = self.checkpoints.partition_point(|cursor| part(cursor) <= value).saturating_sub(1);
        let mut cursor = self.checkpoints[checkpoint];
        for step in checkpoint as u32 * STRIDE..self.step_count - 1 {
            let by = self.advance(&mut cursor);
            if part(&cursor) > value {
                return (step, by);
            }
        }
        (self.step_count - 1, None)
    }

    /// The move that discovered a cell. The start has none, and neither has a cell never reached.
    pub fn discovery(&self, cell: Cell) -> Option<Move> {
        let position = self.position(cell);
        if position == 0 || position == NEVER { None } else { self.passing(|at| at.tail, position).1 }
    }

    /// The moves from the start to a cell, if the search reached it.
    pub fn route(&self, cell: Cell) -> Option<Vec<Move>> {
        let mut route: Vec<Move> =
            std::iter::successors(self.discovery(cell), |by| self.discovery(by.from)).collect();
        route.reverse();
        (self.position(cell) != NEVER).then_some(route)
    }

    /// The step `count` beats after `step`, or before it if negative. A beat is one step, all the steps of one
    /// cell, or all those of one layer. The finish is always a beat of its own.
    pub fn beat(&self, step: u32, grain: Grain, count: i32) -> u32 {
        if grain == Grain::Move {
            return step.saturating_add_signed(count).min(self.step_count);
        }
        let unit_of = |position| if grain == Grain::Layer { self.distance_at(position) } else { position };
        let units = unit_of(self.seek(self.step_count).head - 1) + 1;
        let start_of = |unit: u32| match unit {
            _ if unit > units => self.step_count,
            _ if unit == units => self.step_count - 1,
            _ if grain == Grain::Layer => self.passing(|at| at.head, self.layer(unit).start).0,
            _ => self.passing(|at| at.head, unit).0,
        };
        let unit = match self.step_count.saturating_sub(step) {
            0 => units + 1,
            1 => units,
            _ => unit_of(self.seek(step + 1).head - 1),
        };
        let part_way = count < 0 && start_of(unit) < step;
        start_of(unit.saturating_add_signed(count + i32::from(part_way)))
    }
}
