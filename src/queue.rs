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
    distance_sum: u64,
}

impl Queue {
    /// A queue that holds `start`, with room for each of `cell_count` cells to enter once.
    #[inline(always)]
    pub fn new(start: Cell, cell_count: u32) -> Self {
        // The start may be off the board, and so need a place of its own.
        let mut cells: Box<[Cell]> = vec![Cell::OFF_BOARD; cell_count as usize + 1].into();
        cells[0] = start;
        Self { cells, head: 0, tail: 1, layer_end: 1, distance: 0, distance_sum: 0 }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    /// Takes the oldest waiting cell, with its distance from the start. The queue must not be empty.
    #[inline(always)]
    pub fn pop(&mut self) -> (Cell, u32) {
        if self.head == self.layer_end {
            self.layer_end = self.tail;
            self.distance += 1;
            self.distance_sum += u64::from(self.distance) * (self.tail - self.head) as u64;
        }
        let cell = self.cells[self.head];
        self.head += 1;
        (cell, self.distance)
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

    /// The sum of all their distances, once the queue is empty.
    #[inline(always)]
    pub fn distance_sum(&self) -> u64 {
        self.distance_sum
    }

    /// Every cell that ever entered, in order.
    #[inline(always)]
    pub fn into_history(self) -> Vec<Cell> {
        let mut cells = self.cells.into_vec();
        cells.truncate(self.tail);
        cells
    }
}
