//! Board numbering: which cell lies in which row and column.

use crate::{Cell, Code, Error, Result};
use serde::Serialize;

/// A board's size and the order in which its cells are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) rows: u32,
    pub(crate) columns: u32,
    /// Numbered from the bottom left, each row turning back. Otherwise in reading order.
    pub(crate) winding: bool,
}

/// A cell with its place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Spot {
    /// The cell.
    pub cell: Cell,
    /// Counts from 0 at the top.
    pub row: u32,
    /// Counts from 0 at the left.
    pub column: u32,
}

/// The arithmetic from a cell's index to its row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Numbering {
    pub index: u32,
    /// The index divided by the number of columns: how many whole rows come before the cell.
    pub quotient: u32,
    pub remainder: u32,
    /// Whether the cell's row is numbered from the right.
    pub is_reversed: bool,
}

impl Grid {
    /// How many rows there are.
    pub fn rows(self) -> u32 {
        self.rows
    }

    /// How many columns there are.
    pub fn columns(self) -> u32 {
        self.columns
    }

    /// How many cells there are, walls included.
    pub fn cell_count(self) -> u32 {
        self.rows * self.columns
    }

    /// The cell with the highest number.
    pub fn last(self) -> Cell {
        Cell::from_number(self.cell_count())
    }

    /// The cell at a 0-based row and column inside the grid.
    #[inline(always)]
    pub fn cell_at(self, row: u32, column: u32) -> Cell {
        let rows_before = self.flip_row(row);
        Cell::from_index(rows_before * self.columns + self.flip_column(rows_before, column))
    }

    /// Where a cell lies. [`Cell::OFF_BOARD`] lies under the bottom left cell.
    pub fn spot(self, cell: Cell) -> Spot {
        let Some(Numbering { quotient, remainder, .. }) = self.numbering(cell) else {
            return Spot { cell, row: self.rows, column: 0 };
        };
        Spot { cell, row: self.flip_row(quotient), column: self.flip_column(quotient, remainder) }
    }

    #[inline(always)]
    pub(crate) fn numbering(self, cell: Cell) -> Option<Numbering> {
        let index = cell.number().checked_sub(1)?;
        let quotient = index / self.columns;
        Some(Numbering {
            index,
            quotient,
            remainder: index % self.columns,
            is_reversed: self.is_reversed(quotient),
        })
    }

    /// The cell with this number, or an error with `code`.
    pub(crate) fn cell(self, number: i64, code: Code) -> Result<Cell> {
        let last = self.cell_count();
        Cell::numbered(number, last).ok_or_else(|| Error::new(code).with("value", number).with("last", last))
    }

    /// Turns a row counted from the top into one counted in numbering order, and back.
    #[inline(always)]
    fn flip_row(self, row: u32) -> u32 {
        if self.winding { self.rows - 1 - row } else { row }
    }

    /// Turns a column counted from the left into one counted in numbering order, and back.
    #[inline(always)]
    fn flip_column(self, rows_before: u32, column: u32) -> u32 {
        if self.is_reversed(rows_before) { self.columns - 1 - column } else { column }
    }

    #[inline(always)]
    fn is_reversed(self, rows_before: u32) -> bool {
        self.winding && rows_before % 2 == 1
    }
}
