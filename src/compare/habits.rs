//! The habits that make one right solution's table differ from another's.

use super::layout::Placed;
use super::truth::Truth;
use crate::Cell;
use crate::mistakes::Distances;
use serde::Serialize;

/// What a table's values mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(serde::Deserialize, tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Habits {
    /// A 0 anywhere but on the start means "not reached".
    pub zero_fill: bool,
    /// The start has 1, and every distance is one higher.
    pub counts_from_one: bool,
    /// It records the square that a roll lands on, not the end of that square's jump.
    pub records_landings: bool,
}

impl Habits {
    /// The first habits that make a table wholly right, or else those that it shows by itself.
    ///
    /// A wrong table gets no others, since many bugs have fewer differences under a habit that they lack.
    pub(super) fn of(placed: &Placed, truth: &Truth) -> Self {
        let table = &placed.distances;
        // A fill would cover the start too.
        let may_be_filled = table.get(truth.start).is_some() || truth.start == Cell::OFF_BOARD;
        let has_zeros = may_be_filled && zeros(table, truth).next().is_some();
        let zero_fill = has_zeros && !placed.has_blanks && !zeros_are_distances(placed, truth);
        // Starting at 1 frees 0 to mean "not reached", so beside zeros it is surely meant.
        let counts_from_one = starts_at_one(table, truth) && (zero_fill || placed.has_zero_padding);
        let may_count_from_one = starts_at_one(table, truth) || table.get(truth.start).is_none();
        let shown = Self { zero_fill, counts_from_one, records_landings: false };

        let mut tried = vec![shown];
        let mut try_also = |is_possible: bool, changed: fn(Self) -> Self| {
            if is_possible {
                tried.extend(tried.clone().into_iter().map(changed));
            }
        };
        try_also(truth.landings.is_some(), |habits| Self { records_landings: true, ..habits });
        try_also(has_zeros, |habits| Self { zero_fill: !habits.zero_fill, ..habits });
        try_also(may_count_from_one && !counts_from_one, |habits| Self { counts_from_one: true, ..habits });
        if tried.len() == 1 {
            return shown;
        }
        let mut accepted = None;
        for habits in tried {
            let table = habits.applied(table, truth);
            if truth.faults(&table, habits.records_landings).next().is_none() {
                return habits;
            }
            accepted = accepted.or(truth.accepts(&table, habits.records_landings).then_some(habits));
        }
        accepted.unwrap_or(shown)
    }

    /// The distances that a table stands for.
    pub(super) fn applied(self, printed: &Distances, truth: &Truth) -> Distances {
        let mut table = printed.clone();
        if self.zero_fill || self.counts_from_one {
            for (cell, value) in printed.reached() {
                let is_fill = value == 0 && self.zero_fill && cell != truth.start;
                table.set(cell, value.checked_sub(self.counts_from_one.into()).filter(|_| !is_fill));
            }
        }
        // A print at discovery leaves the start out, or has it only when some move comes back to it.
        let start = table.get(truth.start);
        let is_return = start == truth.return_distance && !starts_at_one(&table, truth);
        if (start.is_none() || is_return) && zeros(&table, truth).next().is_none() {
            table.set(truth.start, Some(0));
        }
        table
    }
}

/// Whether the start has 1, and no other cell does.
pub(super) fn starts_at_one(table: &Distances, truth: &Truth) -> bool {
    table.reached().filter(|&(_, distance)| distance == 1).map(|(cell, _)| cell).eq([truth.start])
}

/// The cells other than the start that have 0.
pub(super) fn zeros<'a>(table: &'a Distances, truth: &'a Truth) -> impl Iterator<Item = Cell> + 'a {
    table.reached().filter(|&(cell, distance)| distance == 0 && cell != truth.start).map(|(cell, _)| cell)
}

/// Whether the search went on from its zeros, as it does after a free portal or from a wrong start.
fn zeros_are_distances(placed: &Placed, truth: &Truth) -> bool {
    let table = &placed.distances;
    let leads_on = |cell: Cell| {
        let mut reaches_all = true;
        let mut reaches_new = false;
        truth.graph.each_move(cell, &mut |by| {
            reaches_all &= by.to == truth.start || table.get(by.to).is_none_or(|distance| distance <= 1);
            reaches_new |= table.get(by.to) == Some(1) && truth.distances.get(by.to) != Some(1);
        });
        reaches_all && reaches_new
    };
    let leading_on = zeros(table, truth).filter(|&cell| leads_on(cell)).count();
    let never_counts = table.largest() == 0 && placed.listed < truth.grid.cell_count() as usize;
    never_counts || leading_on * 2 > zeros(table, truth).count()
}
