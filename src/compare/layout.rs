//! Which printed value belongs to which cell.

use super::blocks::Block;
use crate::cell_set::CellSet;
use crate::mistakes::Distances;
use crate::{Cell, Grid};
use serde::Serialize;

/// How a table says which cell a distance is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TableShape {
    /// By its position in a list.
    List,
    /// By its row and column in a matrix.
    Matrix,
    /// By a cell number beside it.
    Cells,
    /// By a row and a column beside it.
    Places,
}

/// How a table's rows and columns lie on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TableOrder {
    /// As the board is drawn.
    Drawn,
    /// In the order of the cells' numbers, from the top left.
    Numbered,
    /// With the bottom row first.
    Flipped,
    /// With rows as columns.
    Transposed,
}

/// One way to lay a table on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TableLayout {
    /// How it names cells.
    pub shape: TableShape,
    /// The number of the first cell or row: 0 or 1.
    pub first: u32,
    /// The number of the first column.
    pub first_column: u32,
    /// How rows and columns lie, where it has any.
    pub order: TableOrder,
    /// Where one number stands for `row × stride + column`.
    pub stride: Option<u32>,
    /// Where in a record the cell or row is, from 0.
    pub key_at: usize,
    /// Where in a record the distance is.
    pub distance_at: usize,
}

/// A block, laid on a board.
pub(super) struct Placed {
    pub distances: Distances,
    /// How many cells were given a value, blank or not.
    pub listed: usize,
    /// Whether any of those is an outright blank, such as -1.
    pub has_blanks: bool,
    /// How many distances fell off the board. A 0 there is only padding.
    pub strays: usize,
    pub has_zero_padding: bool,
}

impl TableLayout {
    pub(super) fn names_cells(self) -> bool {
        matches!(self.shape, TableShape::Cells | TableShape::Places)
    }

    /// Whether it takes each line of a block as the page's own line prints it: a cell, and then its distance.
    pub(super) fn is_offered_line(self, block: &Block) -> bool {
        let key_width = if self.shape == TableShape::Places { 2 } else { 1 };
        let is_plain = self.names_cells() && self.order == TableOrder::Drawn && self.stride.is_none();
        is_plain && self.key_at == 0 && block.width == key_width + 1 && block.doubt == 0
    }

    /// A block's distances and blanks, in the order printed.
    pub(super) fn values(self, block: &Block) -> impl Iterator<Item = u32> + Clone {
        let (skipped, step) = if self.names_cells() { (self.distance_at, block.width) } else { (0, 1) };
        block.values.iter().copied().skip(skipped).step_by(step)
    }

    /// Lays a block on a grid. A cell printed twice keeps its first value.
    pub(super) fn place(self, block: &Block, grid: Grid, start: Cell) -> Placed {
        let values = self.values(block);
        let huge = smallest_huge(values.clone(), grid.cell_count());
        let mut is_listed = CellSet::new(grid.cell_count());
        let distances = Distances::new(grid.cell_count());
        let mut placed =
            Placed { distances, listed: 0, has_blanks: false, strays: 0, has_zero_padding: false };
        for (n, value) in values.enumerate() {
            let distance = (value < huge).then_some(value);
            match self.cell(block, n, grid).filter(|&cell| cell >= start.min(Cell::FIRST)) {
                None if value == 0 => placed.has_zero_padding |= !self.names_cells(),
                None => placed.strays += usize::from(distance.is_some()),
                Some(cell) if is_listed.contains(cell) => {}
                Some(cell) => {
                    is_listed.insert(cell);
                    placed.listed += 1;
                    placed.has_blanks |= distance.is_none();
                    placed.distances.set(cell, distance);
                }
            }
        }
        placed
    }

    /// The cell of a block's `n`th distance. It may be cell 0.
    pub(super) fn cell(self, block: &Block, n: usize, grid: Grid) -> Option<Cell> {
        let key = |offset: usize| block.values[n * block.width + self.key_at + offset];
        match self.shape {
            TableShape::List => self.cell_numbered(n as u32, grid),
            TableShape::Cells => self.cell_numbered(key(0), grid),
            TableShape::Matrix => self.cell_at((n / block.width) as u32, (n % block.width) as u32, grid),
            TableShape::Places => self.cell_at(key(0), key(1), grid),
        }
    }

    fn cell_numbered(self, key: u32, grid: Grid) -> Option<Cell> {
        let Some(stride) = self.stride else {
            let number = key.checked_add(1 - self.first)?;
            return (number <= grid.cell_count()).then(|| Cell::from_number(number));
        };
        let offset = key.checked_sub(self.first * (stride + 1))?;
        self.cell_at(offset / stride + self.first, offset % stride + self.first_column, grid)
    }

    fn cell_at(self, row: u32, column: u32, grid: Grid) -> Option<Cell> {
        let row = row.checked_sub(self.first).filter(|&row| row < grid.rows)?;
        let column = column.checked_sub(self.first_column).filter(|&column| column < grid.columns)?;
        Some(match self.order {
            TableOrder::Drawn => grid.cell_at(row, column),
            TableOrder::Numbered => Cell::from_index(row * grid.columns + column),
            TableOrder::Flipped => grid.cell_at(grid.rows - 1 - row, column),
            TableOrder::Transposed => grid.cell_at(column, row),
        })
    }
}

/// The smallest value that means "not reached": one that no route could need, or a lone 99 or 999 that is far
/// above all the rest.
fn smallest_huge(values: impl Iterator<Item = u32> + Clone, cell_count: u32) -> u32 {
    let largest_below = |limit: u32| values.clone().filter(|&value| value < limit).max().unwrap_or(0);
    let impossible = cell_count.max(4);
    let largest = largest_below(impossible);
    if largest >= 99 && largest_below(largest) < largest * 3 / 4 { largest } else { impossible }
}
