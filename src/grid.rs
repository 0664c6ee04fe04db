//! Board numbering: which cell lies in which row and column.

use crate::Cell;
use serde::Serialize;

/// A board's size and the order in which its cells are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) rows: u32,
    pub(crate) columns: u32,
    /// Numbered from the bottom left, each row turning back. Otherwise in reading order.
    pub(crate) winding: bool,
}

/// A cell with its 0-based row (from the top) and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Spot {
    pub cell: Cell,
    pub row: u32,
    pub column: u32,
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
        Cell::from_index(self.cell_count() - 1)
    }

    /// The cell at a 0-based row and column inside the grid.
    #[inline(always)]
    pub fn cell_at(self, row: u32, column: u32) -> Cell {
        let band = self.band(row);
        Cell::from_index(band * self.columns + self.along(band, column))
    }

    /// Where a cell lies.
    pub fn spot(self, cell: Cell) -> Spot {
        let (band, along) = (cell.index() as u32 / self.columns, cell.index() as u32 % self.columns);
        Spot { cell, row: self.band(band), column: self.along(band, along) }
    }

    /// Turns a row from the top into a row in numbering order, and back.
    #[inline(always)]
    fn band(self, row: u32) -> u32 {
        if self.winding { self.rows - 1 - row } else { row }
    }

    /// Turns a column into a place along its band, and back.
    #[inline(always)]
    fn along(self, band: u32, column: u32) -> u32 {
        if self.winding && band % 2 == 1 { self.columns - 1 - column } else { column }
    }
}
