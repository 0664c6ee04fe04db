//! Choosing how to read a table: the reading with the lowest cost wins. Making the table wholly right lowers the
//! cost most. An unusual layout costs more than differences do, since a misreading can have fewer than a bug.

use super::blocks::Block;
use super::candidates::candidates;
use super::habits::{Habits, starts_at_one, zeros};
use super::layout::{Placed, TableLayout, TableOrder, TableShape};
use super::truth::Truth;
use crate::mistakes::{Distances, Mistake};
use crate::{Board, Cell};

/// Past this many values, the first reading of a usual form is taken without trying the rest.
const LARGE_TABLE: usize = 100_000;
/// Up to this many cells, a reading is favoured if it gives exactly a known mistake's table.
const SMALL_BOARD: u32 = 10_000;
/// What it costs a reading that the start lacks its 0.
const NO_START: u32 = 4;
/// The most that a reading gains by making the table wholly right.
const MOST_SUPPORT: f32 = 7.0;

/// A way to read the output that makes sense of it.
pub(super) struct Reading {
    /// Which block it reads.
    pub block: usize,
    pub layout: TableLayout,
    cost: f32,
}

/// Every reading that makes sense, the likeliest first.
pub(super) fn readings(blocks: &[Block], board: &Board, truth: &Truth) -> Vec<Reading> {
    let mut tried = Vec::new();
    for (n, block) in blocks.iter().enumerate() {
        let found = candidates(block, truth.grid).into_iter();
        tried.extend(found.map(|(layout, doubt)| (n, layout, doubt + block.doubt)));
    }
    tried.sort_by_key(|&(_, _, doubt)| doubt);

    let mut known = Vec::new();
    if truth.grid.cell_count() <= SMALL_BOARD {
        known.extend(Mistake::every().filter_map(|mistake| board.mistakes().distances(mistake)));
        let mut start_found_again = truth.distances.clone();
        start_found_again.set(truth.start, Some(2));
        known.push(start_found_again);
    }
    let scorer = Scorer { truth, known };
    let mut readings: Vec<Reading> = Vec::new();
    for (block, layout, doubt) in tried {
        let is_large = blocks[block].values.len() > LARGE_TABLE;
        let is_settled = |reading: &Reading| reading.cost < doubt as f32;
        if is_large && readings.iter().any(is_settled) && layout.order != TableOrder::Transposed {
            continue;
        }
        if let Some(cost) = scorer.cost(&blocks[block], layout, doubt) {
            readings.push(Reading { block, layout, cost });
        }
    }
    readings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    readings
}

struct Scorer<'a> {
    truth: &'a Truth,
    /// The tables of the known mistakes.
    known: Vec<Distances>,
}

impl Scorer<'_> {
    /// How unlikely a reading is, or none if it makes no sense.
    fn cost(&self, block: &Block, layout: TableLayout, doubt: u32) -> Option<f32> {
        let truth = self.truth;
        let placed = layout.place(block, truth.grid, truth.start);
        if placed.strays > self.most_strays(layout, &placed) {
            return None;
        }
        let mut habits = Habits::of(&placed, truth);
        // Otherwise a wrong table that starts at 1 differs everywhere, and any misreading of it costs less.
        habits.counts_from_one |= starts_at_one(&placed.distances, truth);
        let start_doubt = self.start_doubt(layout, &placed, habits);
        let table = habits.applied(&placed.distances, truth);
        let is_right = truth.accepts(&table, habits.records_landings);
        // A right trace stays one even if it happens to have the size of the board.
        let doubt = if is_right && layout.is_offered_line(block) { 0 } else { doubt };
        let stray_doubt = if placed.strays > 0 { 4 + placed.strays.min(8) as u32 / 2 } else { 0 };
        // A column of rows or distances that is taken for cell numbers names the same few again and again.
        let repeats_itself = layout.names_cells() && placed.listed * 3 < block.height() * 2;
        let doubt = if repeats_itself { doubt * 3 + 2 } else { doubt };
        let is_one_odd_record = layout.names_cells() && placed.listed == 1 && doubt > 0;
        if is_one_odd_record || (repeats_itself && block.doubt > 0) {
            return None;
        }

        // Unusual layouts require distance 0 at the start.
        let most_start_doubt = match layout.names_cells() {
            true if placed.listed == 1 || doubt >= 5 || (doubt >= 3 && !is_right) => 0,
            false if placed.strays > 0 => NO_START - 1,
            _ => u32::MAX,
        };
        // The offered line prints only blanks if it comes before the distance is set.
        let is_usual_trace = layout.is_offered_line(block) && placed.listed > 2 && placed.strays == 0;
        let is_all_blank = is_usual_trace && placed.distances.reached().next().is_none();
        if start_doubt > most_start_doubt || !(is_all_blank || looks_like_distances(&placed.distances)) {
            return None;
        }
        let form = (doubt + start_doubt + stray_doubt) as f32;
        // A few cells can fit by chance.
        let support = (table.reached().count() as f32 / 2.0).min(MOST_SUPPORT);
        if is_right {
            Some(form - support)
        } else if layout.order == TableOrder::Transposed {
            None
        } else if self.known.iter().any(|known| truth.is_like(&table, known)) {
            Some(form - support * 0.7)
        } else {
            Some(form + self.disagreement(&table))
        }
    }

    /// A search may overshoot the last square, or leak into the border of a padded matrix.
    fn most_strays(&self, layout: TableLayout, placed: &Placed) -> usize {
        let grid = self.truth.grid;
        match layout.shape {
            TableShape::List if layout.stride.is_some() => 0,
            TableShape::List => 6,
            TableShape::Matrix => 2 * (grid.rows + grid.columns + 2) as usize,
            TableShape::Cells | TableShape::Places => placed.listed,
        }
    }

    fn start_doubt(&self, layout: TableLayout, placed: &Placed, habits: Habits) -> u32 {
        let truth = self.truth;
        let starts_elsewhere = !habits.zero_fill && zeros(&placed.distances, truth).next().is_some();
        match placed.distances.get(truth.start) {
            Some(0) => 0,
            Some(1) if habits.counts_from_one && layout.names_cells() => 0,
            _ if starts_elsewhere => NO_START + 1,
            Some(_) if habits.counts_from_one => 1,
            Some(distance) if Some(distance) == truth.return_distance => 2,
            None if layout.names_cells() || truth.start == Cell::OFF_BOARD => 1,
            None => 3,
            Some(_) => NO_START,
        }
    }

    /// From 0 to 4. Cells near the start weigh most, since one early bug shifts all that follow.
    fn disagreement(&self, table: &Distances) -> f32 {
        let weight = |level: u32| (level as f32 + 1.0).powi(-2);
        let wrong: f32 = self.truth.faults(table, false).map(|fault| weight(fault.level())).sum();
        let agreeing = table.reached().filter(|&(cell, given)| self.truth.distances.get(cell) == Some(given));
        let right: f32 = agreeing.map(|(_, distance)| weight(distance)).sum();
        4.0 * wrong / (wrong + right)
    }
}

/// Distances begin near 0 and have few gaps, unlike the numbers of a board or of some other text.
fn looks_like_distances(table: &Distances) -> bool {
    let mut is_used = vec![false; table.largest() as usize + 3];
    for (_, distance) in table.reached() {
        is_used[distance as usize] = true;
    }
    let follows_another = |distance: usize| distance < 2 || is_used[distance - 1] || is_used[distance - 2];
    let following = table.reached().filter(|&(_, distance)| follows_another(distance as usize)).count();
    is_used[..3].contains(&true) && following * 3 > table.reached().count() * 2
}
