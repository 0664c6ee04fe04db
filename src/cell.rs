//! Cells, and pairs of cells.

use serde::Serialize;
use std::fmt;

/// A cell of some board. `Display` and `Debug` print its [`number`](Self::number).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Cell(u32);

/// A jump's start and end, or a portal's two ends.
pub type Link = (Cell, Cell);

impl Cell {
    /// Cell number 1.
    pub const FIRST: Self = Self(1);

    /// Cell number 0: where the token waits before its first move, if it starts off the board. It has no
    /// [`index`](Self::index).
    pub const OFF_BOARD: Self = Self(0);

    /// The cell with this 0-based index.
    #[inline(always)]
    pub const fn from_index(index: u32) -> Self {
        Self(index.wrapping_add(1))
    }

    /// The cell with this number, which the caller knows to be on the board.
    #[inline(always)]
    pub(crate) const fn from_number(number: u32) -> Self {
        Self(number)
    }

    /// The cell with this 1-based number, if a board of `count` cells has one.
    pub fn numbered(number: i64, count: u32) -> Option<Self> {
        (1..=i64::from(count)).contains(&number).then_some(Self(number as u32))
    }

    /// Counts from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0.wrapping_sub(1) as usize
    }

    /// Counts from 1.
    #[inline(always)]
    pub const fn number(self) -> u32 {
        self.0
    }

    /// The cell whose number is `by` higher.
    #[inline(always)]
    pub(crate) const fn offset(self, by: i32) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }
}

impl Default for Cell {
    fn default() -> Self {
        Self::FIRST
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
