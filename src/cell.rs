//! Cells, pairs of cells and sets of cells.

use serde::{Serialize, Serializer};

/// A cell of some board. People see its [`number`](Self::number); tables use its [`index`](Self::index).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

/// A jump's start and end, or a portal's two ends.
pub type Link = (Cell, Cell);

impl Cell {
    /// Cell number 1.
    pub const FIRST: Self = Self(0);

    /// The cell with this 0-based index.
    #[inline(always)]
    pub const fn from_index(index: u32) -> Self {
        Self(index)
    }

    /// The cell with this 1-based number, if a board of `count` cells has one.
    pub fn numbered(number: i64, count: u32) -> Option<Self> {
        (1..=i64::from(count)).contains(&number).then(|| Self(number as u32 - 1))
    }

    /// Counts from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Counts from 1.
    pub const fn number(self) -> u32 {
        self.0 + 1
    }

    /// The cell whose number is `by` higher.
    #[inline(always)]
    pub(crate) const fn offset(self, by: i32) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.number())
    }
}

/// Sorts pairs of numbers. Every sort in the crate comes here, since each type sorted adds kilobytes of wasm.
pub(crate) fn sorted(pairs: impl Iterator<Item = (u32, u32)>) -> impl Iterator<Item = (u32, u32)> {
    let mut keys: Vec<u64> = pairs.map(|(high, low)| u64::from(high) << 32 | u64::from(low)).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| ((key >> 32) as u32, key as u32))
}

/// One bit a cell, so that four million cells fit the processor's cache.
#[derive(Clone, Debug)]
pub(crate) struct CellSet(Box<[u32]>);

impl CellSet {
    pub fn new(cell_count: u32) -> Self {
        Self(vec![0; cell_count.div_ceil(32) as usize].into())
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 32] & 1 << (cell.0 % 32) != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 32] |= 1 << (cell.0 % 32);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 32] &= !(1 << (cell.0 % 32));
    }
}
