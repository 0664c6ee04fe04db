//! A puzzle's answer, and how it is printed.

use serde::{Serialize, Serializer};
use std::fmt;

/// A puzzle's answer. It displays as the judge prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The fewest moves to the goal, or none if it cannot be reached.
    Moves(Option<u32>),
    /// The mean distance, as an exact fraction.
    Mean {
        /// The sum of the distances.
        sum: u64,
        /// How many cells were reached.
        reached: u32,
    },
}

impl Answer {
    /// The printed number times 100.
    pub fn hundredths(self) -> i64 {
        match self {
            Self::Moves(moves) => moves.map_or(-100, |moves| i64::from(moves) * 100),
            Self::Mean { sum, reached } => mean_hundredths(sum as i64, reached),
        }
    }

    /// Whether the judge wants two decimals.
    pub(crate) fn has_decimals(self) -> bool {
        matches!(self, Self::Mean { .. })
    }
}

/// `sum / count` in hundredths, with halves rounded away from zero.
pub(crate) fn mean_hundredths(sum: i64, count: u32) -> i64 {
    let count = i64::from(count);
    sum.signum() * ((sum.abs() * 200 + count) / (count * 2))
}

/// Prints hundredths as a whole number, or with two decimals.
pub(crate) fn printed(hundredths: i64, decimals: bool) -> String {
    let sign = if hundredths < 0 { "-" } else { "" };
    let whole = hundredths.unsigned_abs() / 100;
    let fraction = hundredths.unsigned_abs() % 100;
    if decimals { format!("{sign}{whole}.{fraction:02}") } else { format!("{sign}{whole}") }
}

impl From<Answer> for String {
    fn from(answer: Answer) -> Self {
        printed(answer.hundredths(), answer.has_decimals())
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from(*self))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&String::from(*self))
    }
}
