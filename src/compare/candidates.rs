//! The layouts that a block's size allows, each with how unusual it is. A doubt of 0 is what most people print.

use super::blocks::{Block, WIDEST_RECORD};
use super::layout::{TableLayout, TableOrder, TableShape};
use super::number::BLANK;
use crate::Grid;

/// A layout with its doubt.
pub(super) type Candidate = (TableLayout, u32);

pub(super) fn candidates(block: &Block, grid: Grid) -> Vec<Candidate> {
    let mut found = Vec::new();
    for first in [1, 0] {
        let list = TableLayout {
            shape: TableShape::List,
            first,
            first_column: first,
            order: TableOrder::Drawn,
            stride: None,
            key_at: 0,
            distance_at: 0,
        };
        add_lists(list, block, grid, &mut found);
        if block.width > 1 || grid.columns == 1 {
            add_matrices(TableLayout { shape: TableShape::Matrix, ..list }, block, grid, &mut found);
        }
        if block.may_be_records && block.width <= WIDEST_RECORD {
            add_cells(TableLayout { shape: TableShape::Cells, ..list }, block, grid, &mut found);
            add_places(TableLayout { shape: TableShape::Places, ..list }, block, grid, &mut found);
        }
    }
    // A block with just the size of the board is hardly a few records.
    let has_exact_fit = found.iter().any(|&(layout, doubt)| !layout.names_cells() && doubt == 0);
    for (_, doubt) in found.iter_mut().filter(|(layout, _)| has_exact_fit && layout.names_cells()) {
        *doubt += 3;
    }
    found
}

fn orders(grid: Grid) -> &'static [(TableOrder, u32)] {
    if grid.winding {
        &[(TableOrder::Drawn, 0), (TableOrder::Numbered, 1), (TableOrder::Flipped, 2)]
    } else if grid.rows == grid.columns {
        &[(TableOrder::Drawn, 0), (TableOrder::Transposed, 2)]
    } else {
        &[(TableOrder::Drawn, 0)]
    }
}

/// The likely values of `stride` in `row × stride + column`, leaving out what is plain numbering.
fn strides(first: u32, grid: Grid) -> impl Iterator<Item = u32> {
    let is_plain = first == 0 && !grid.winding;
    grid.columns + u32::from(is_plain)..=grid.columns + 2
}

fn add_lists(list: TableLayout, block: &Block, grid: Grid, found: &mut Vec<Candidate>) {
    let length = block.values.len() as u32;
    // Rows that are not the board's can still be one list, wrapped.
    let wrapped = if block.width > 1 { 3 } else { 0 };
    let needed = grid.cell_count() + list.first;
    if length >= needed {
        found.push((list, wrapped + u32::from(length > needed)));
    } else if length == grid.cell_count() && block.width == 1 {
        found.push((list, 3));
    }
    for stride in strides(list.first, grid).filter(|_| block.width == 1) {
        if length >= (grid.rows - 1 + list.first) * stride + grid.columns + list.first {
            found.push((TableLayout { stride: Some(stride), ..list }, 3));
        }
    }
}

fn add_matrices(matrix: TableLayout, block: &Block, grid: Grid, found: &mut Vec<Candidate>) {
    for first_column in [matrix.first, 1 - matrix.first] {
        let size = (block.height() as u32, block.width as u32);
        let needed = (grid.rows + matrix.first, grid.columns + first_column);
        if size.0 < needed.0 || size.1 < needed.1 {
            continue;
        }
        let is_lopsided = first_column != matrix.first;
        let doubt = if size == needed { 0 } else { 1 + 2 * u32::from(is_lopsided) };
        for &(order, more) in orders(grid) {
            found.push((TableLayout { first_column, order, ..matrix }, doubt + more));
        }
    }
}

/// Every place in a record for a key of `key_width` values and a distance.
fn arrangements(layout: TableLayout, key_width: usize, width: usize) -> Vec<Candidate> {
    let mut found = Vec::new();
    for key_at in 0..(width + 1).saturating_sub(key_width) {
        for distance_at in (0..width).filter(|at| !(key_at..key_at + key_width).contains(at)) {
            let doubt = 2 * u32::from(distance_at < key_at) + 2 * u32::from(width > key_width + 1);
            found.push((TableLayout { key_at, distance_at, ..layout }, doubt));
        }
    }
    found
}

fn add_cells(cells: TableLayout, block: &Block, grid: Grid, found: &mut Vec<Candidate>) {
    found.extend(arrangements(cells, 1, block.width));
    if block.width != 2 {
        return;
    }
    // The key of the last cell, which is usually the largest, shows a stride such as 2005.
    let largest = block.values.iter().step_by(2).copied().filter(|&key| key != BLANK).max().unwrap_or(0);
    let last_row = grid.rows - 1 + cells.first;
    let shown = largest.saturating_sub(grid.columns - 1 + cells.first).checked_div(last_row);
    let wide = shown.filter(|&stride| stride > grid.columns + 2 && stride < 1 << 24);
    for stride in strides(cells.first, grid).chain(wide) {
        found.push((TableLayout { stride: Some(stride), distance_at: 1, ..cells }, 3));
    }
}

fn add_places(places: TableLayout, block: &Block, grid: Grid, found: &mut Vec<Candidate>) {
    for (layout, doubt) in arrangements(places, 2, block.width) {
        for &(order, more) in orders(grid) {
            found.push((TableLayout { order, ..layout }, doubt + more));
        }
    }
}
