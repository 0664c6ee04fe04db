//! Wrong ways to solve Snakes and Ladders.

use crate::cell_set::CellSet;
use crate::mistakes::{Mistake, Mistakes};
use crate::puzzles::{Snakes, SnakesMoves};
use crate::search::search;
use crate::view::Hop;
use crate::{Answer, Cell, Move, Puzzle, Step};
use serde::Serialize;
use std::ops::ControlFlow;

/// Where a solver got to: for each square, its distance and the move that reached it.
struct Attempt(Vec<Option<(u32, Move)>>);

impl Attempt {
    fn new(moves: &SnakesMoves) -> Self {
        let mut arrivals = vec![None; moves.ends.len()];
        arrivals[0] = Some((0, Move::rolled(Cell::FIRST, Cell::FIRST, Cell::FIRST)));
        Self(arrivals)
    }

    fn distance(&self, square: Cell) -> Option<u32> {
        self.0[square.index()].map(|(distance, _)| distance)
    }

    fn arrive(&mut self, by: Move) {
        self.0[by.to.index()] = self.distance(by.from).map(|distance| (distance + 1, by));
    }

    pub fn answer(&self) -> Answer {
        Answer::Moves(self.0[self.0.len() - 1].map(|(distance, _)| distance))
    }

    /// The moves to the last square, or none if it was not reached.
    fn route(&self) -> Vec<Move> {
        let arrivals = std::iter::successors(self.0[self.0.len() - 1], |(_, by)| self.0[by.from.index()]);
        let mut route: Vec<Move> =
            arrivals.map_while(|(distance, by)| (distance > 0).then_some(by)).collect();
        route.reverse();
        route
    }
}

impl Mistakes for Snakes {
    fn hundredths(&self, mistake: Mistake, _: Answer) -> Option<i64> {
        attempt(mistake, self).map(|attempt| attempt.answer().hundredths())
    }
}

fn attempt(mistake: Mistake, board: &Snakes) -> Option<Attempt> {
    if board.starts_off_board() {
        return None;
    }
    let moves = SnakesMoves::new(board);
    Some(match mistake {
        Mistake::ChainedJumps => searched(chained(&moves), false),
        Mistake::OptionalJumps => searched(moves, true),
        Mistake::RowsLeftToRight => searched(misread(board, |_| false), false),
        Mistake::ParityFromTop => searched(misread(board, |row| row % 2 == 0), false),
        Mistake::SharedVisitedFlag => shared_flag(&moves),
        Mistake::OnePass => one_pass(&moves),
        Mistake::Greedy => greedy(&moves),
        _ => return None,
    })
}

fn rolls(moves: &SnakesMoves, from: Cell) -> impl Iterator<Item = Move> {
    (0..).map_while(move |n| moves.nth_move(from, n))
}

/// Another puzzle for the same search: other jumps, and perhaps leave to refuse them.
struct Variant {
    moves: SnakesMoves,
    may_stay: bool,
}

impl Puzzle for Variant {
    fn cell_count(&self) -> u32 {
        self.moves.cell_count()
    }

    fn start(&self) -> Cell {
        self.moves.start()
    }

    fn goal(&self) -> Option<Cell> {
        self.moves.goal()
    }

    fn moves(&self, from: Cell, mut visit: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        for by in rolls(&self.moves, from) {
            for to in [by.to, by.landed].into_iter().take(1 + usize::from(self.may_stay)) {
                visit(Move::rolled(from, by.landed, to))?;
            }
        }
        ControlFlow::Continue(())
    }
}

fn searched(moves: SnakesMoves, may_stay: bool) -> Attempt {
    let mut attempt = Attempt::new(&moves);
    search(&Variant { moves, may_stay }, |step| {
        if let Step::Discover { by, .. } = step {
            attempt.arrive(by);
        }
    });
    attempt
}

/// Follows each chain of jumps to its end, or to the first square that it reaches twice.
fn chained(moves: &SnakesMoves) -> SnakesMoves {
    let (mut ends, mut met) = (moves.ends.clone(), CellSet::new(moves.cell_count()));
    let mut chain = Vec::new();
    for mut square in (0..moves.cell_count()).map(Cell::from_index) {
        while !met.contains(square) {
            met.insert(square);
            chain.push(square);
            square = moves.ends[square.index()];
        }
        // From a square on a loop, the first square reached twice is itself.
        if let Some(entry) = chain.iter().position(|&earlier| earlier == square) {
            chain.drain(entry..).for_each(|looping| ends[looping.index()] = looping);
        }
        let end = ends[square.index()];
        chain.drain(..).for_each(|leading| ends[leading.index()] = end);
    }
    SnakesMoves { ends, start: Cell::FIRST }
}

/// Flattens the matrix from its bottom row up, reversing the rows (counted from the top) that it is told to.
fn misread(board: &Snakes, is_reversed: fn(u32) -> bool) -> SnakesMoves {
    let grid = board.grid();
    let mut ends: Vec<Cell> = (0..grid.cell_count()).map(Cell::from_index).collect();
    for &(from, to) in board.jumps() {
        let spot = grid.spot(from);
        let along = if is_reversed(spot.row) { grid.columns - 1 - spot.column } else { spot.column };
        ends[((grid.rows - 1 - spot.row) * grid.columns + along) as usize] = to;
    }
    SnakesMoves { ends, start: Cell::FIRST }
}

fn shared_flag(moves: &SnakesMoves) -> Attempt {
    let (mut attempt, mut flagged) = (Attempt::new(moves), CellSet::new(moves.cell_count()));
    let mut queue = std::collections::VecDeque::from([Cell::FIRST]);
    flagged.insert(Cell::FIRST);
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

fn one_pass(moves: &SnakesMoves) -> Attempt {
    let mut attempt = Attempt::new(moves);
    for square in (0..moves.cell_count()).map(Cell::from_index) {
        let Some(distance) = attempt.distance(square) else { continue };
        // Improving a square that the pass has left behind can no longer affect the answer.
        for by in rolls(moves, square).filter(|by| by.to > square) {
            if attempt.distance(by.to).is_none_or(|known| distance + 1 < known) {
                attempt.arrive(by);
            }
        }
    }
    attempt
}

fn greedy(moves: &SnakesMoves) -> Attempt {
    let (mut attempt, mut square) = (Attempt::new(moves), Cell::FIRST);
    while let Some(by) = rolls(moves, square).max_by_key(|by| by.to)
        && attempt.distance(by.to).is_none()
    {
        attempt.arrive(by);
        square = by.to;
    }
    attempt
}

/// A mistaken route beside the right one. A route is empty if it does not reach the last square.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Routes {
    /// The mistaken route.
    pub wrong: Vec<Hop>,
    /// The shortest route.
    pub right: Vec<Hop>,
    /// The first move of `wrong` that the rules forbid.
    pub illegal: Option<u32>,
    /// Failing that, the first move of `right` whose square the solver reaches later or never.
    pub missed: Option<u32>,
}

impl Routes {
    /// Replays a mistake, if it is one of this puzzle's.
    pub fn new(mistake: Mistake, board: &Snakes) -> Option<Self> {
        let (moves, mistaken) = (SnakesMoves::new(board), attempt(mistake, board)?);
        let wrong = mistaken.route();
        let illegal =
            (0..).zip(&wrong).find(|(_, by)| moves.ends[by.landed.index()] != by.to).map(|(n, _)| n);
        let right = searched(moves, false).route();
        let is_late =
            |&(n, by): &(u32, &Move)| mistaken.distance(by.to).is_none_or(|distance| distance > n + 1);
        let missed = (0..).zip(&right).find(is_late).map(|(n, _)| n).filter(|_| illegal.is_none());
        let placed = |route: Vec<Move>| {
            (1..).zip(route).map(|(distance, by)| Hop::new(board.grid(), by, true, distance)).collect()
        };
        Some(Self { wrong: placed(wrong), right: placed(right), illegal, missed })
    }
}
