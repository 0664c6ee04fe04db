//! The board's jumps, as mistakes read them.

use crate::cell_set::CellSet;
use crate::puzzles::{Snakes, SnakesMoves};
use crate::{Cell, Puzzle, Spot};

/// Follows each chain of jumps to its end, or to the first square that it reaches twice.
pub(super) fn chained(moves: SnakesMoves) -> SnakesMoves {
    let mut ends = moves.ends.clone();
    let mut met = CellSet::new(moves.cell_count());
    let mut chain = Vec::new();
    for mut square in (0..moves.cell_count()).map(Cell::from_index) {
        while !met.contains(square) {
            met.insert(square);
            chain.push(square);
            square = moves.ends[square.index()];
        }
        // From a square on a loop, the first square reached twice is itself.
        if let Some(entry) = chain.iter().position(|&earlier| earlier == square) {
            for looping in chain.drain(entry..) {
                ends[looping.index()] = looping;
            }
        }
        let end = ends[square.index()];
        for leading in chain.drain(..) {
            ends[leading.index()] = end;
        }
    }
    SnakesMoves { ends, ..moves }
}

pub(super) fn ladders_only(mut moves: SnakesMoves) -> SnakesMoves {
    for (index, end) in (0..).zip(&mut moves.ends) {
        *end = Cell::from_index(index).max(*end);
    }
    moves
}

pub(super) fn rows_left_to_right(board: &Snakes) -> SnakesMoves {
    let last_row = board.grid().rows - 1;
    flattened(board, &|spot| (last_row - spot.row, spot.column))
}

pub(super) fn parity_from_top(board: &Snakes) -> SnakesMoves {
    let last_row = board.grid().rows - 1;
    let last_column = board.grid().columns - 1;
    flattened(board, &|spot| {
        let column = if spot.row % 2 == 0 { last_column - spot.column } else { spot.column };
        (last_row - spot.row, column)
    })
}

pub(super) fn top_row_first(board: &Snakes) -> SnakesMoves {
    flattened(board, &|spot| (spot.row, spot.column))
}

/// Flattens the matrix wrongly. `numbered` gives an entry's row and column in the order of numbering.
fn flattened(board: &Snakes, numbered: &dyn Fn(Spot) -> (u32, u32)) -> SnakesMoves {
    let grid = board.grid();
    let mut ends: Vec<Cell> = (0..grid.cell_count()).map(Cell::from_index).collect();
    for &(from, to) in board.jumps() {
        let (row, column) = numbered(grid.spot(from));
        ends[(row * grid.columns + column) as usize] = to;
    }
    SnakesMoves { ends, ..SnakesMoves::new(board) }
}
