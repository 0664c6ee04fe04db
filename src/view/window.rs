//! The part of a board that is on screen.

use crate::{Cell, Grid, Spot};

/// A rectangle of cells.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    grid: Grid,
    row: u32,
    column: u32,
    pub(crate) rows: u32,
    pub(crate) columns: u32,
}

impl Window {
    /// As much of `[row, column, rows, columns]` as lies on the grid, and one cell at least.
    pub fn new(grid: Grid, [row, column, rows, columns]: [u32; 4]) -> Self {
        let row = row.min(grid.rows - 1);
        let column = column.min(grid.columns - 1);
        let rows = rows.min(grid.rows - row).max(1);
        let columns = columns.min(grid.columns - column).max(1);
        Self { grid, row, column, rows, columns }
    }

    /// Its cells in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows * self.columns)
            .map(move |n| self.grid.cell_at(self.row + n / self.columns, self.column + n % self.columns))
    }

    /// A spot's row and column within the window, if it is inside.
    #[inline(always)]
    pub(crate) fn place(self, spot: Spot) -> Option<(u32, u32)> {
        let row = spot.row.wrapping_sub(self.row);
        let column = spot.column.wrapping_sub(self.column);
        (row < self.rows && column < self.columns).then_some((row, column))
    }

    /// Fills an image `width` pixels wide, each pixel with the colour of the cell at its centre.
    #[inline(always)]
    pub(crate) fn sample(self, pixels: &mut [[u8; 4]], width: u32, colour: impl Fn(Cell) -> u32) {
        let height = pixels.len() as u32 / width;
        let centre = |pixel: u32, pixels: u32, cells: u32| {
            (u64::from(pixel * 2 + 1) * u64::from(cells) / u64::from(pixels * 2)) as u32
        };
        let columns: Vec<u32> = (0..width).map(|x| self.column + centre(x, width, self.columns)).collect();
        for (y, line) in (0..).zip(pixels.chunks_exact_mut(width as usize)) {
            let row = self.row + centre(y, height, self.rows);
            for x in 0..line.len() {
                line[x] = colour(self.grid.cell_at(row, columns[x])).to_le_bytes();
            }
        }
    }
}
