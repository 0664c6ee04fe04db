//! What a text left open, and the reader took for granted.

use serde::Serialize;

/// A choice that the reader made for a text. The board shows what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Assumption {
    /// The only data was inside comments.
    InComment,
    /// No size was stated, so the board has 100 squares.
    DefaultSize,
    /// The stated size is the number of squares, laid out as near to square as it goes.
    SizeIsSquares,
    /// The stated size is the side, since a jump lies beyond it.
    SizeIsSide,
    /// The line above a matrix is its size, and not a row.
    SizeLine,
    /// Subscripts count from 0, since a 0 is among them.
    FromZero,
    /// Subscripts count from 1, since the format was forced.
    FromOne,
    /// A jump starts on square 1, so the token starts off the board.
    StartOffBoard,
    /// A matrix is meant to be oblong, though LeetCode's are square.
    Oblong,
    /// A picture has no `E`, so its exit is its last cell.
    ExitIsLast,
    /// A "ladder" goes down or a "snake" goes up, and is read as it is written.
    WrongWay,
}
