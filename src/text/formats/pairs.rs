//! A snakes board given by its jumps alone: `30 squares: 4->14, 17->7`.

use crate::puzzles::SnakesBuilder;
use crate::text::assumption::Assumption;
use crate::text::data::{Data, add_jump};
use crate::text::format::Format;
use crate::text::lexer::Kind;
use crate::text::number::Number;
use crate::text::values::Span;
use crate::{Board, Cell, Result, limits};

/// A board's size, as a text states it.
#[derive(Clone, Copy)]
pub(in crate::text) enum Size {
    /// The number of squares, or the side if a jump lies beyond that.
    One(Number),
    /// Rows and columns.
    Two(Number, i64),
}

impl Size {
    /// The rows and columns, given the highest square that a jump touches.
    fn shape(self, highest: i64) -> (i64, i64) {
        match self {
            Self::One(side) if side.value < highest => (side.value, side.value),
            Self::One(squares) => layout(squares.value),
            Self::Two(rows, columns) => (rows.value, columns),
        }
    }

    pub fn squares(self, highest: i64) -> i64 {
        match self {
            Self::One(side) if side.value < highest => side.value.saturating_mul(side.value),
            Self::One(squares) => squares.value,
            Self::Two(rows, columns) => rows.value.saturating_mul(columns),
        }
    }
}

/// The rows and columns of so many squares, as near to square as they go.
pub(in crate::text) fn layout(squares: i64) -> (i64, i64) {
    let most = squares.clamp(1, limits::SQUARES.into()).isqrt();
    let rows = (1..=most).rfind(|rows| squares % rows == 0).unwrap_or(1);
    (rows, squares / rows)
}

pub(in crate::text) fn highest(jumps: &[[Number; 2]]) -> i64 {
    jumps.as_flattened().iter().map(|end| end.value).max().unwrap_or(0)
}

/// The board with these jumps. With no size, it has 100 squares.
pub(in crate::text) fn board(jumps: &[[Number; 2]], size: Option<Size>) -> Result<Data> {
    let highest = highest(jumps);
    let mut data = Data::new(Format::Pairs);
    let mut builder = match size {
        Some(size @ (Size::One(first) | Size::Two(first, _))) => {
            let (rows, columns) = size.shape(highest);
            first.check(|_| SnakesBuilder::new(rows, columns))?
        }
        None => SnakesBuilder::new(10, 10)?,
    };
    data.assume_if(size.is_none(), Assumption::DefaultSize);
    if let Some(Size::One(number)) = size {
        data.assume(if number.value < highest { Assumption::SizeIsSide } else { Assumption::SizeIsSquares });
    }
    for &jump in jumps {
        add_jump(&mut builder, jump)?;
    }
    let mut snakes = builder.finish();
    snakes.start_off_board(snakes.jump_from(Cell::FIRST).is_some());
    data.assume_if(snakes.starts_off_board(), Assumption::StartOffBoard);
    data.push(Board::Snakes(snakes))?;
    Ok(data)
}

/// Reads values that are just a size and arrows, of which either may be absent.
pub(super) fn read(values: Span) -> Option<Result<Data>> {
    let mut rest = values.filter(|value| !value.ends_line());
    let mut size = None;
    let mut jumps = Vec::new();
    while let Some(first) = rest.next() {
        let number = first.number_if_any()?;
        let second = rest.next()?;
        if second.kind() == Kind::Arrow {
            jumps.push([number, rest.next()?.number_if_any()?]);
        } else if second.is(&["squares", "格"]) && size.is_none() {
            size = Some(Size::One(number));
            if second.next().kind() == Kind::Colon {
                rest.next();
            }
        } else {
            return None;
        }
    }
    (size.is_some() || !jumps.is_empty()).then(|| board(&jumps, size))
}
