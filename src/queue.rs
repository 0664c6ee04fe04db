//! The search's queue. It keeps the cells that have left it, so it is also the search's history.

use crate::Cell;

pub(crate) struct Queue {
    cells: Box<[Cell]>,
    head: usize,
    tail: usize,
    /// Cells before this position are at `distance`; the rest are one move further.
    layer_end: usize,
    distance: u32,
    /// The sum of the distances of all cells before `layer_end`.
    pub distance_sum: u64,
}

impl Queue {
    /// A queue that holds `start`, with room for each of `cell_count` cells to enter once.
    #[inline(always)]
    pub fn new(start: Cell, cell_count: u32) -> Self {
        let mut cells: Box<[Cell]> = vec![Cell::FIRST; cell_count as usize].into();
        cells[0] = start;
        Self { cells, head: 0, tail: 1, layer_end: 1, distance: 0, distance_sum: 0 }
    }

    /// Takes the oldest waiting cell, with its distance from the start.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Cell, u32)> {
        if self.head == self.layer_end {
            if self.head == self.tail {
                return None;
            }
            self.layer_end = self.tail;
            self.distance += 1;
            self.distance_sum += u64::from(self.distance) * (self.tail - self.head) as u64;
        }
        self.head += 1;
        Some((self.cells[self.head - 1], self.distance))
    }

    /// Adds a cell that is one move further than the last one taken.
    #[inline(always)]
    pub fn push(&mut self, cell: Cell) {
        self.cells[self.tail] = cell;
        self.tail += 1;
    }

    /// How many cells have ever entered.
    #[inline(always)]
    pub fn entered(&self) -> u32 {
        self.tail as u32
    }

    /// Every cell that ever entered, in order.
    #[inline(always)]
    pub fn into_history(self) -> Vec<Cell> {
        let mut cells = self.cells.into_vec();
        cells.truncate(self.tail);
        cells
    }
}
