//! The boards that a format gives, and the limits on them.

use super::assumption::Assumption;
use super::format::Format;
use super::number::Number;
use crate::puzzles::SnakesBuilder;
use crate::{Board, Code, Error, Result, limits};

pub(super) struct Data {
    pub format: Format,
    pub boards: Vec<Board>,
    /// In the order of their declaration.
    pub assumptions: Vec<Assumption>,
}

impl Data {
    pub fn new(format: Format) -> Self {
        Self { format, boards: Vec::new(), assumptions: Vec::new() }
    }

    pub fn of(format: Format, board: Board) -> Self {
        Self { format, boards: vec![board], assumptions: Vec::new() }
    }

    pub fn push(&mut self, board: Board) -> Result<()> {
        if self.boards.len() == limits::BOARDS as usize {
            return Err(Error::new(Code::TooManyBoards).with("limit", limits::BOARDS));
        }
        self.boards.push(board);
        Ok(())
    }

    pub fn assume(&mut self, assumption: Assumption) {
        let place = self.assumptions.partition_point(|&earlier| (earlier as u8) < assumption as u8);
        if self.assumptions.get(place) != Some(&assumption) {
            self.assumptions.insert(place, assumption);
        }
    }

    pub fn assume_if(&mut self, condition: bool, assumption: Assumption) {
        if condition {
            self.assume(assumption);
        }
    }
}

/// What a jump is called where it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Ladder,
    Snake,
    Jump,
}

impl Name {
    /// Whether a jump goes the way that this name says.
    pub fn suits(self, [from, to]: [Number; 2]) -> bool {
        match self {
            Self::Ladder => from.value <= to.value,
            Self::Snake => from.value >= to.value,
            Self::Jump => true,
        }
    }
}

/// Adds a jump, blaming the number at fault.
pub(super) fn add_jump(builder: &mut SnakesBuilder, [from, to]: [Number; 2]) -> Result<()> {
    let start = from.check(|number| builder.square(number))?;
    let end = to.check(|number| builder.square(number))?;
    from.check(|_| builder.jump(start, end))
}

pub(super) fn check_length(text: &str) -> Result<()> {
    if text.len() > limits::TEXT_BYTES as usize {
        return Err(Error::new(Code::TextTooLong).with("limit", limits::TEXT_BYTES));
    }
    Ok(())
}
