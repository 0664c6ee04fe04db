//! Snakes and Ladders (LeetCode 909).

use crate::cell::{CellSet, sorted};
use crate::timeline::Replay;
use crate::{Cell, Code, Error, Grid, Link, Move, Puzzle, Result, Via, limits};
use std::cmp::Ordering;
use std::ops::ControlFlow;

/// A valid snakes-and-ladders board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snakes {
    grid: Grid,
    jumps: Vec<Link>,
}

impl Snakes {
    /// A board with these jumps, each a pair of square numbers.
    pub fn new(rows: i64, columns: i64, jumps: &[(i64, i64)]) -> Result<Self> {
        let mut builder = SnakesBuilder::new(rows, columns)?;
        for &(from, to) in jumps {
            builder.jump(builder.square(from)?, builder.square(to)?)?;
        }
        Ok(builder.finish())
    }

    /// Its size and numbering.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Its jumps, sorted by start.
    pub fn jumps(&self) -> &[Link] {
        &self.jumps
    }

    /// Where the jump from a square ends, if one starts there.
    pub fn jump_from(&self, square: Cell) -> Option<Cell> {
        self.jumps.binary_search_by_key(&square, |jump| jump.0).ok().map(|found| self.jumps[found].1)
    }

    /// A board of the same size with other jumps.
    pub(crate) fn with_jumps(&self, jumps: &[Link]) -> Result<Self> {
        let mut builder = SnakesBuilder::new(self.grid.rows.into(), self.grid.columns.into())?;
        jumps.iter().try_for_each(|&(from, to)| builder.jump(from, to))?;
        Ok(builder.finish())
    }
}

/// Checks a board one jump at a time, so that a reader can say which is at fault.
pub(crate) struct SnakesBuilder {
    pub grid: Grid,
    jumps: Vec<Link>,
    starts: CellSet,
}

impl SnakesBuilder {
    pub fn new(rows: i64, columns: i64) -> Result<Self> {
        if rows < 1 || columns < 1 {
            return Err(Error::new(Code::BadSize).with("rows", rows).with("columns", columns));
        }
        // Exact for every product near the limits, and cannot overflow.
        let squares = rows as f64 * columns as f64;
        if squares < 2.0 {
            return Err(Error::new(Code::TooFewSquares));
        }
        if squares > limits::SQUARES.into() {
            return Err(Self::too_many_squares());
        }
        let grid = Grid { rows: rows as u32, columns: columns as u32, winding: true };
        Ok(Self { grid, jumps: Vec::new(), starts: CellSet::new(grid.cell_count()) })
    }

    pub fn too_many_squares() -> Error {
        Error::new(Code::TooManySquares).with("limit", limits::SQUARES)
    }

    pub fn square(&self, number: i64) -> Result<Cell> {
        let last = self.grid.cell_count();
        Cell::numbered(number, last)
            .ok_or_else(|| Error::new(Code::SquareOffBoard).with("value", number).with("last", last))
    }

    pub fn jump(&mut self, from: Cell, to: Cell) -> Result<()> {
        if self.starts.contains(from) {
            return Err(Error::new(Code::DuplicateJump).with("square", from.number()));
        }
        self.starts.insert(from);
        self.jumps.push((from, to));
        Ok(())
    }

    pub fn finish(self) -> Snakes {
        let jumps = sorted(self.jumps.iter().map(|(from, to)| (from.index() as u32, to.index() as u32)))
            .map(|(from, to)| (Cell::from_index(from), Cell::from_index(to)));
        Snakes { grid: self.grid, jumps: jumps.collect() }
    }
}

/// The moves of a snakes board: roll 1 to 6, then take the one jump that starts there.
pub struct SnakesMoves {
    /// For each square, where landing on it leaves you.
    pub(crate) ends: Vec<Cell>,
}

impl SnakesMoves {
    /// The moves of `board`.
    pub fn new(board: &Snakes) -> Self {
        let mut ends: Vec<Cell> = (0..board.grid.cell_count()).map(Cell::from_index).collect();
        for &(from, to) in &board.jumps {
            ends[from.index()] = to;
        }
        Self { ends }
    }
}

impl Move {
    /// A roll to `landed`, and the jump from there to `to` if that is another square.
    pub(crate) fn rolled(from: Cell, landed: Cell, to: Cell) -> Self {
        let via = match to.cmp(&landed) {
            Ordering::Equal => Via::Roll,
            Ordering::Greater => Via::Ladder,
            Ordering::Less => Via::Snake,
        };
        Self { from, landed, to, via }
    }

    /// What the die showed, if one was rolled.
    pub fn roll(self) -> Option<u32> {
        (!matches!(self.via, Via::Walk | Via::Portal)).then(|| self.landed.number() - self.from.number())
    }
}

impl Replay for SnakesMoves {
    fn nth_move(&self, from: Cell, n: u32) -> Option<Move> {
        let landed = from.offset(n as i32 + 1);
        let to = self.ends.get(landed.index()).filter(|_| n < 6)?;
        Some(Move::rolled(from, landed, *to))
    }
}

impl Puzzle for SnakesMoves {
    fn cell_count(&self) -> u32 {
        self.ends.len() as u32
    }

    fn start(&self) -> Cell {
        Cell::FIRST
    }

    fn goal(&self) -> Option<Cell> {
        Some(Cell::from_index(self.cell_count() - 1))
    }

    fn moves(&self, from: Cell, visit: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        (0..).map_while(|n| self.nth_move(from, n)).try_for_each(visit)
    }
}
