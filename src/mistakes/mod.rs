//! Well-known wrong solutions, replayed to find which of them gives a student's answer.

mod given;
mod shrink;

pub use crate::puzzles::maze::mistakes::Comparison;
pub use crate::puzzles::snakes::mistakes::Routes;
pub use shrink::Shrinker;

use crate::answer::printed;
use crate::{Answer, Board, Result};
use serde::{Serialize, Serializer};

/// What a puzzle knows of its own mistakes.
pub(crate) trait Mistakes {
    /// What a solver with a mistake prints, times 100, if that mistake applies to this board.
    fn hundredths(&self, mistake: Mistake, right: Answer) -> Option<i64>;
}

/// A way to get a puzzle wrong. `docs/mistakes.md` defines each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Follows a jump that starts where another ends.
    ChainedJumps,
    /// May decline a jump.
    OptionalJumps,
    /// Numbers every row of the matrix from the left.
    RowsLeftToRight,
    /// Counts rows from the top to decide which are reversed.
    ParityFromTop,
    /// Has one flag for landing on a square and for standing on it.
    SharedVisitedFlag,
    /// Updates each square once, in rising order.
    OnePass,
    /// Takes whichever roll ends highest.
    Greedy,
    /// Crosses a portal only from its first end.
    OneWayPortals,
    /// Counts a teleport as no move.
    FreePortals,
    /// Keeps only each cell's last portal.
    OnePortalPerCell,
    /// Divides by one cell too few.
    ExitNotCounted,
    /// Sums in 32 bits.
    SumOverflow,
    /// Rounds exact ties to even.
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
        let right = board.answer();
        Some(printed(self.hundredths(board, right)?, right.has_decimals()))
    }

    /// Whether it changes the board's answer.
    pub fn is_exposed_by(self, board: &Board) -> bool {
        let right = board.answer();
        self.hundredths(board, right).is_some_and(|wrong| wrong != right.hundredths())
    }

    fn hundredths(self, board: &Board, right: Answer) -> Option<i64> {
        board.mistakes().hundredths(self, right)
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
    /// Whether it is the right answer.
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
