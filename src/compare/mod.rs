//! Finds the first wrong cell in the distances that a student's program printed.
//!
//! The text becomes `tokens`, and those become `blocks` that might be the table. Each block's `candidates` lay it
//! on the board, and `reading` picks the likeliest. `truth` says which cells differ, `cause` why, and `notes` what
//! else the output shows.
//!
//! ```
//! use bfs_board::compare::compare;
//!
//! let board = bfs_board::text::read_one("2 1\n1 1 2 2")?;
//! assert_eq!(compare(&board, "[[1, 1], [1, 0]]")?.differing, 0);
//! let first = compare(&board, "2 2 0\n2 1 1\n1 2 1\n1 1 2")?.first.unwrap();
//! assert_eq!((first.spot.cell.number(), first.given, first.right), (1, Some(2), Some(1)));
//! # Ok::<(), bfs_board::Error>(())
//! ```

mod blocks;
mod candidates;
mod cause;
mod habits;
mod layout;
mod notes;
mod number;
mod reading;
mod scanner;
mod tokens;
mod truth;
mod words;

pub use cause::{Cause, FirstDifference};
pub use habits::Habits;
pub use layout::{TableLayout, TableOrder, TableShape};
pub use notes::Note;

use crate::mistakes::{Distances, Mistake};
use crate::{Board, Cell, Code, Error, Result, limits};
use notes::Trace;
use truth::{Difference, Truth};

/// Bytes of UTF-8 in a printed table: enough for a line for each cell of the contest's largest maze.
pub const TABLE_BYTES: u32 = 4 * limits::TEXT_BYTES;
/// How many ways to read a table are offered.
const OFFERED: usize = 6;

/// A table beside the right one.
#[derive(Clone, Debug)]
pub struct Compared {
    /// How many cells differ.
    pub differing: usize,
    /// The one nearest the start, by the smaller of its two distances.
    pub first: Option<FirstDifference>,
    /// How the text was read, unless the table is a mistake's own.
    pub reading: Option<TableReading>,
    /// What else the output shows.
    pub notes: Vec<Note>,
    given: Distances,
    cells: Vec<Cell>,
}

/// How a text was read, and how else it might be.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TableReading {
    /// The layouts that make sense of it, the likeliest first.
    pub layouts: Vec<TableLayout>,
    /// Which of them was used.
    pub chosen: usize,
    /// What its values were taken to mean.
    pub habits: Habits,
    /// Whether [`Habits::records_landings`] makes any difference on this board.
    pub may_record_landings: bool,
    /// How many distances were printed for places off the board.
    pub strays: usize,
}

/// What the user says of their table. Whatever is left out is detected.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "bindings", derive(serde::Deserialize, tsify::Tsify))]
pub struct TableChoice {
    /// An index into [`TableReading::layouts`].
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub layout: Option<usize>,
    /// What its values mean.
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub habits: Option<Habits>,
}

/// Compares the distances that a program printed with the right ones.
pub fn compare(board: &Board, printed: &str) -> Result<Compared> {
    compare_as(board, printed, TableChoice::default())
}

/// The same, with a say in how the text is read.
pub fn compare_as(board: &Board, printed: &str, choice: TableChoice) -> Result<Compared> {
    if printed.len() > TABLE_BYTES as usize {
        return Err(Error::new(Code::TextTooLong).with("limit", TABLE_BYTES));
    }
    let tokens = scanner::scan(printed)?;
    let blocks = blocks::blocks(&tokens);
    let truth = Truth::new(board);
    let mut offered: Vec<reading::Reading> = Vec::new();
    for reading in reading::readings(&blocks, board, &truth) {
        if offered.len() < OFFERED && offered.iter().all(|better| better.layout != reading.layout) {
            offered.push(reading);
        }
    }
    let chosen = choice.layout.unwrap_or(0);
    let reading = offered.get(chosen).ok_or_else(|| Error::new(Code::BadTable))?;
    let block = &blocks[reading.block];
    let trace = Trace::new(block, reading.layout, truth.grid);
    let placed = reading.layout.place(block, truth.grid, truth.start);
    let habits = choice.habits.unwrap_or_else(|| Habits::of(&placed, &truth));
    let reading = TableReading {
        layouts: offered.iter().map(|reading| reading.layout).collect(),
        chosen,
        habits,
        may_record_landings: truth.landings.is_some(),
        strays: placed.strays,
    };
    let mut compared = Compared::new(habits.applied(&placed.distances, &truth), board, &truth, Some(reading));
    if truth.accepts(&compared.given, habits.records_landings) {
        compared.notes.extend(habits.counts_from_one.then_some(Note::StartIsOne));
        // All that can still differ is the squares where jumps start.
        compared.notes.extend(compared.first.take().map(|first| Note::BothEnds { spot: first.spot }));
        compared.cells.clear();
        compared.differing = 0;
    } else if placed.distances.largest() == 0 {
        compared.notes.push(Note::NoDistances);
    } else {
        compared.notes.extend(trace.as_ref().and_then(Trace::fall));
    }
    compared.notes.extend(trace.as_ref().and_then(Trace::repeat));
    Ok(compared)
}

impl Compared {
    /// Compares the table of a known mistake, if it is one that changes distances.
    pub fn of_mistake(board: &Board, mistake: Mistake) -> Option<Self> {
        Some(Self::new(board.mistakes().distances(mistake)?, board, &Truth::new(board), None))
    }

    fn new(given: Distances, board: &Board, truth: &Truth, reading: Option<TableReading>) -> Self {
        let records_landings = reading.as_ref().is_some_and(|reading| reading.habits.records_landings);
        let faults = || truth.faults(&given, records_landings);
        // Of equally near cells, one that should not be there says more than one that is missing.
        let rank = |fault: &Difference| (fault.level(), fault.cell != truth.start, !fault.is_early());
        let first = faults().min_by_key(rank);
        let first = first.map(|fault| cause::explain(fault, &given, board, truth, records_landings));
        let cells: Vec<Cell> = faults().map(|fault| fault.cell).collect();
        Self { differing: cells.len(), first, reading, notes: Vec::new(), given, cells }
    }

    /// Each differing cell, with the distance that the table gives it.
    pub fn differences(&self) -> impl Iterator<Item = (Cell, Option<u32>)> {
        self.cells.iter().map(|&cell| (cell, self.given.get(cell)))
    }

    /// The known mistakes that would print this very table, if it is wrong. `board` is the one compared.
    pub fn mistakes(&self, board: &Board) -> Vec<Mistake> {
        if self.differing == 0 {
            return Vec::new();
        }
        let truth = Truth::new(board);
        let prints_it = |mistake: &Mistake| {
            board.mistakes().distances(*mistake).is_some_and(|table| truth.is_like(&self.given, &table))
        };
        Mistake::every().filter(prints_it).collect()
    }
}
