//! The right distances, and which departures from them count.

use crate::cell_set::CellSet;
use crate::mistakes::{Distances, Graph};
use crate::{Board, Cell, Grid, Move, Via};

/// A board's moves, searched to exhaustion.
pub(super) struct Truth {
    pub graph: Box<dyn Graph>,
    pub grid: Grid,
    pub start: Cell,
    pub distances: Distances,
    /// For each cell, the fewest moves that land on it, where a jump makes that another table.
    pub landings: Option<Distances>,
    /// The fewest moves that return to the start, where a search with a goal may harmlessly do so.
    pub return_distance: Option<u32>,
    /// The squares on which a move can land without ending there.
    jump_starts: CellSet,
}

/// A cell whose two distances differ.
#[derive(Clone, Copy)]
pub(super) struct Difference {
    pub cell: Cell,
    pub given: Option<u32>,
    pub right: Option<u32>,
}

impl Difference {
    /// The smaller of its two distances.
    pub fn level(self) -> u32 {
        self.given.unwrap_or(u32::MAX).min(self.right.unwrap_or(u32::MAX))
    }

    /// Whether the table has it nearer than it is.
    pub fn is_early(self) -> bool {
        self.given == Some(self.level())
    }
}

impl Truth {
    pub fn new(board: &Board) -> Self {
        let graph = board.mistakes().graph();
        let distances = graph.distances();
        let start = graph.source();
        let grid = board.grid();
        let mut jump_starts = CellSet::new(grid.cell_count());
        for &(from, to) in board.links() {
            if matches!(board.rules().via((from, to)), Via::Ladder | Via::Snake) {
                jump_starts.insert(from);
            }
        }
        let mut truth =
            Self { graph, grid, start, distances, landings: None, return_distance: None, jump_starts };
        if truth.graph.target().is_some() {
            let mut landings = truth.arrivals(|by| by.landed);
            landings.set(start, Some(0));
            truth.landings = (landings != truth.distances).then_some(landings);
            truth.return_distance = truth.arrivals(|by| by.to).get(start);
        }
        truth
    }

    /// For each cell, the fewest moves of which the last has it as its `end`.
    fn arrivals(&self, end: fn(Move) -> Cell) -> Distances {
        let mut arrivals = Distances::new(self.grid.cell_count());
        for (cell, distance) in self.distances.reached() {
            self.graph.each_move(cell, &mut |by| {
                if arrivals.get(end(by)).is_none_or(|known| distance + 1 < known) {
                    arrivals.set(end(by), Some(distance + 1));
                }
            });
        }
        arrivals
    }

    /// Where `given` departs from `right`, which is one of the tables here or a mistake's.
    ///
    /// A search with a goal may stop early, so a blank counts only below the answer less 1 or the table's
    /// largest value, or where there is no route.
    fn differences<'a>(
        &self,
        given: &'a Distances,
        right: &'a Distances,
        answer: Option<u32>,
    ) -> impl Iterator<Item = Difference> + use<'a> {
        let complete_below = answer.map_or(u32::MAX, |answer| answer.saturating_sub(1).max(given.largest()));
        let cells = (self.start.min(Cell::FIRST).number()..=self.grid.cell_count()).map(Cell::from_number);
        let pairs = cells.map(|cell| Difference { cell, given: given.get(cell), right: right.get(cell) });
        pairs.filter(move |pair| match (pair.given, pair.right) {
            (None, Some(right)) => right < complete_below,
            (given, right) => given != right,
        })
    }

    /// The distance of the goal in a table, if there is a goal and it is reached.
    fn answer_in(&self, table: &Distances) -> Option<u32> {
        table.get(self.graph.target()?)
    }

    /// Whether a table is what a known mistake would print.
    pub fn is_like(&self, given: &Distances, mistaken: &Distances) -> bool {
        self.differences(given, mistaken, self.answer_in(mistaken)).next().is_none()
    }

    /// The table that a right solution has, by what it records.
    pub fn table(&self, records_landings: bool) -> &Distances {
        self.landings.as_ref().filter(|_| records_landings).unwrap_or(&self.distances)
    }

    /// Where a table departs from a right solution's.
    pub fn faults<'a>(
        &'a self,
        given: &'a Distances,
        records_landings: bool,
    ) -> impl Iterator<Item = Difference> + use<'a> {
        self.differences(given, self.table(records_landings), self.answer_in(&self.distances))
    }

    /// Whether a table is a right solution's. One that records where jumps end may also have where they start,
    /// at the distance of the roll that lands there.
    pub fn accepts(&self, given: &Distances, records_landings: bool) -> bool {
        self.faults(given, records_landings).all(|fault| {
            let is_landing = fault.given.is_some() && fault.given == self.table(true).get(fault.cell);
            is_landing && self.jump_starts.contains(fault.cell)
        })
    }
}
