//! Well-known wrong solutions, replayed to find which of them gives a student's answer.

mod given;
mod maze;
mod shrink;
mod snakes;

pub use maze::Comparison;
pub use shrink::Shrinker;
pub use snakes::Routes;

use crate::answer::printed;
use crate::{Board, Result};
use serde::{Serialize, Serializer};

/// A way to get a puzzle wrong. `docs/mistakes.md` defines each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    ChainedJumps,
    OptionalJumps,
    RowsLeftToRight,
    ParityFromTop,
    SharedVisitedFlag,
    OnePass,
    Greedy,
    OneWayPortals,
    FreePortals,
    OnePortalPerCell,
    ExitNotCounted,
    SumOverflow,
    PrintfRounding,
}

impl Mistake {
    /// Every mistake with its id, in the order of the variants.
    pub const ALL: [(Self, &'static str); 13] = [
        (Self::ChainedJumps, "chained-jumps"),
        (Self::OptionalJumps, "optional-jumps"),
        (Self::RowsLeftToRight, "rows-left-to-right"),
        (Self::ParityFromTop, "parity-from-top"),
        (Self::SharedVisitedFlag, "shared-visited-flag"),
        (Self::OnePass, "one-pass"),
        (Self::Greedy, "greedy"),
        (Self::OneWayPortals, "one-way-portals"),
        (Self::FreePortals, "free-portals"),
        (Self::OnePortalPerCell, "one-portal-per-cell"),
        (Self::ExitNotCounted, "exit-not-counted"),
        (Self::SumOverflow, "sum-overflow"),
        (Self::PrintfRounding, "printf-rounding"),
    ];

    /// The mistake with this id.
    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&(_, name)| name == id).map(|(mistake, _)| mistake)
    }

    /// Its id in the API.
    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// What a solver with this mistake prints, if it applies to the board.
    pub fn answer(self, board: &Board) -> Option<String> {
        let hundredths = self.hundredths(board, board.answer())?;
        Some(printed(hundredths, matches!(board, Board::Maze(_))))
    }

    /// Whether it changes the board's answer.
    pub fn is_exposed_by(self, board: &Board) -> bool {
        let right = board.answer();
        self.hundredths(board, right).is_some_and(|wrong| wrong != right.hundredths())
    }

    fn hundredths(self, board: &Board, right: crate::Answer) -> Option<i64> {
        match board {
            Board::Snakes(snakes) => {
                snakes::attempt(self, snakes).map(|attempt| attempt.answer().hundredths())
            }
            Board::Maze(maze) => maze::hundredths(self, maze, right),
        }
    }
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// What can be said of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnosis {
    pub correct: bool,
    /// Every mistake that gives this answer. None if it is correct.
    pub mistakes: Vec<Mistake>,
}

/// Finds the mistakes that give a student's answer on a board.
///
/// ```
/// use bfs_board::mistakes::{Mistake, diagnose};
///
/// let board = bfs_board::text::read_one("4 1\n1 1 4 4")?;
/// assert_eq!(diagnose(&board, "2.12")?.mistakes, [Mistake::PrintfRounding]);
/// # Ok::<(), bfs_board::Error>(())
/// ```
pub fn diagnose(board: &Board, given: &str) -> Result<Diagnosis> {
    let (given, right) = (given::hundredths(given)?, board.answer());
    let correct = given == Some(right.hundredths());
    let gives_it =
        |mistake: &Mistake| !correct && given.is_some() && mistake.hundredths(board, right) == given;
    let mistakes = Mistake::ALL.into_iter().map(|(mistake, _)| mistake).filter(gives_it).collect();
    Ok(Diagnosis { correct, mistakes })
}
