//! The number that a solver computes, before it is printed.

use crate::Answer;
use crate::answer::mean_hundredths;

/// A solver's result, right or wrong.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Figure {
    /// A number with nothing left to round, times 100.
    Hundredths(i64),
    /// A mean, as an exact fraction.
    Mean { sum: i64, count: u32 },
}

impl Figure {
    /// The printed number times 100, with halves rounded up.
    pub fn hundredths(self) -> i64 {
        match self {
            Self::Hundredths(hundredths) => hundredths,
            Self::Mean { sum, count } => mean_hundredths(sum, count),
        }
    }

    /// The nearest double, if it is a mean.
    pub fn unrounded(self) -> Option<f64> {
        match self {
            Self::Hundredths(_) => None,
            Self::Mean { sum, count } => Some(sum as f64 / f64::from(count)),
        }
    }

    /// What C's `%.2f` prints, times 100.
    pub fn printf_hundredths(self) -> i64 {
        // Rust too rounds a double's exact binary value, with ties to even.
        let printed = self.unrounded().map(|mean| format!("{mean:.2}").replace('.', ""));
        printed.and_then(|digits| digits.parse().ok()).unwrap_or(self.hundredths())
    }
}

impl From<Answer> for Figure {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Moves(_) => Self::Hundredths(answer.hundredths()),
            Answer::Mean { sum, reached } => Self::Mean { sum: sum as i64, count: reached },
        }
    }
}
