//! Solvers that move by a wrong rule, or that are not quite breadth-first searches.

use super::attempt::Attempt;
use crate::cell_set::CellSet;
use crate::puzzles::SnakesMoves;
use crate::puzzles::snakes::moves::FACES;
use crate::search::search;
use crate::{Cell, Move, Puzzle, Step};
use std::collections::VecDeque;
use std::ops::ControlFlow;

pub(super) fn rolls(moves: &SnakesMoves, from: Cell) -> impl Iterator<Item = Move> {
    (0..).map_while(move |n| moves.nth_move(from, n))
}

/// How a solver moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    Right,
    /// A jump is optional.
    MayStay,
    /// A roll ends where it lands. If a jump starts there, it is the only next move.
    JumpIsAMove,
    JumpsOneFurther,
    NoSix,
}

/// The moves of a board under some rule. It has no goal, so that its search gives every distance.
struct Variant {
    moves: SnakesMoves,
    rule: Rule,
}

impl Puzzle for Variant {
    fn cell_count(&self) -> u32 {
        self.moves.cell_count()
    }

    fn start(&self) -> Cell {
        self.moves.start()
    }

    fn goal(&self) -> Option<Cell> {
        None
    }

    fn moves(&self, from: Cell, mut visit: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        let jump = self.moves.ends.get(from.index()).filter(|&&end| end != from);
        if let Some(&end) = jump.filter(|_| self.rule == Rule::JumpIsAMove) {
            return visit(Move::rolled(from, from, end));
        }
        for by in rolls(&self.moves, from) {
            let ending_on = |to| Move::rolled(from, by.landed, to);
            match self.rule {
                Rule::MayStay => {
                    visit(by)?;
                    visit(ending_on(by.landed))?;
                }
                Rule::JumpIsAMove => visit(ending_on(by.landed))?,
                Rule::JumpsOneFurther if by.to != by.landed => {
                    if by.to.number() < self.cell_count() {
                        visit(ending_on(by.to.offset(1)))?;
                    }
                }
                Rule::NoSix if by.roll() == Some(FACES) => {}
                _ => visit(by)?,
            }
        }
        ControlFlow::Continue(())
    }
}

pub(super) fn searched(moves: SnakesMoves, rule: Rule) -> Attempt {
    let mut attempt = Attempt::new(&moves);
    search(&Variant { moves, rule }, |step| {
        if let Step::Discover { by, .. } = step {
            attempt.arrive(by);
        }
    });
    attempt
}

pub(super) fn shared_flag(moves: &SnakesMoves) -> Attempt {
    let mut attempt = Attempt::new(moves);
    let mut queue = VecDeque::from([moves.start()]);
    let mut flagged = CellSet::new(moves.cell_count());
    flagged.insert(moves.start());
    while let Some(square) = queue.pop_front() {
        for by in rolls(moves, square) {
            if flagged.contains(by.landed) {
                continue;
            }
            if !flagged.contains(by.to) {
                attempt.arrive(by);
                queue.push_back(by.to);
            }
            flagged.insert(by.landed);
            flagged.insert(by.to);
        }
    }
    attempt
}

pub(super) fn one_pass(moves: &SnakesMoves) -> Attempt {
    let mut attempt = Attempt::new(moves);
    for square in (0..=moves.cell_count()).map(Cell::from_number) {
        let Some(distance) = attempt.distances.get(square) else { continue };
        // Improving a square that the pass has left behind can no longer affect the answer.
        for by in rolls(moves, square).filter(|by| by.to > square) {
            if attempt.distances.get(by.to).is_none_or(|known| distance + 1 < known) {
                attempt.arrive(by);
            }
        }
    }
    attempt
}

pub(super) fn greedy(moves: &SnakesMoves) -> Attempt {
    let mut attempt = Attempt::new(moves);
    let mut square = moves.start();
    while let Some(by) = rolls(moves, square).max_by_key(|by| by.to)
        && attempt.distances.get(by.to).is_none()
    {
        attempt.arrive(by);
        square = by.to;
    }
    attempt
}
