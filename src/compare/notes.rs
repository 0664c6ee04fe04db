//! What an output shows besides its distances: its order, its repeats and its habits.

use super::blocks::Block;
use super::layout::TableLayout;
use super::number::BLANK;
use crate::mistakes::Distances;
use crate::{Cell, Grid, Spot};
use serde::Serialize;

/// A fact about an output. Its distances are as they were printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Note {
    /// A cell leaves the queue again. This is the first to do so at another distance, if any does.
    Repeats {
        /// The cell.
        spot: Spot,
        /// Its distance the first time.
        first: u32,
        /// Its distance the next time, which may be the same.
        again: u32,
    },
    /// In a wrong trace, the distance falls from one line to the next.
    OutOfOrder {
        /// The cell on the later line.
        spot: Spot,
        /// Its distance.
        distance: u32,
        /// The distance on the line before.
        after: u32,
    },
    /// A wrong table has no distance above 0, as when each is printed before it is set.
    NoDistances,
    /// Every distance is exactly one too high.
    StartIsOne,
    /// The table is right, but also has squares where jumps start.
    BothEnds {
        /// The nearest of them.
        spot: Spot,
    },
}

/// The cells that an output names and their distances, in the order printed.
pub(super) struct Trace {
    visits: Vec<(Cell, u32)>,
    grid: Grid,
    has_a_line_each: bool,
}

impl Trace {
    /// A table that does not name its cells, or that lists unreached ones, is no trace.
    pub fn new(block: &Block, layout: TableLayout, grid: Grid) -> Option<Self> {
        if !layout.names_cells() {
            return None;
        }
        let printed = layout.values(block).enumerate();
        let visits: Vec<_> =
            printed.filter_map(|(n, value)| Some((layout.cell(block, n, grid)?, value))).collect();
        let has_blanks = visits.iter().any(|&(_, value)| value == BLANK);
        (!has_blanks).then_some(Self { visits, grid, has_a_line_each: block.rows_are_lines })
    }

    pub fn repeat(&self) -> Option<Note> {
        let mut firsts = Distances::new(self.grid.cell_count());
        let mut repeat = None;
        for &(cell, again) in &self.visits {
            let note = |first| Note::Repeats { spot: self.grid.spot(cell), first, again };
            match firsts.get(cell) {
                None => firsts.set(cell, Some(again)),
                Some(first) if first != again => return Some(note(first)),
                Some(first) => repeat = repeat.or_else(|| Some(note(first))),
            }
        }
        repeat
    }

    pub fn fall(&self) -> Option<Note> {
        let fall = self.visits.windows(2).find(|pair| pair[1].1 < pair[0].1)?;
        let (cell, distance) = fall[1];
        self.is_in_queue_order().then(|| Note::OutOfOrder {
            spot: self.grid.spot(cell),
            distance,
            after: fall[0].1,
        })
    }

    /// A map, or a loop over the cells after the search, says nothing about the queue.
    fn is_in_queue_order(&self) -> bool {
        let cells = || self.visits.iter().map(|&(cell, _)| cell);
        let begins_nearest = self.visits.iter().all(|&(_, distance)| distance >= self.visits[0].1);
        self.has_a_line_each && begins_nearest && !cells().is_sorted() && !cells().rev().is_sorted()
    }
}
