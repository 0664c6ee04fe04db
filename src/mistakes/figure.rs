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
        match self.unrounded() {
            Some(mean) if mean < 0.0 => -rounded_to_even(-mean),
            Some(mean) => rounded_to_even(mean),
            None => self.hundredths(),
        }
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

/// Rounds a double's exact binary value to hundredths, with ties to even. It must be from 0 to 2⁵¹.
fn rounded_to_even(value: f64) -> i64 {
    // The value is `significand / 2^shift`.
    let bits = value.to_bits();
    let significand = bits & ((1 << 52) - 1) | 1 << 52;
    let shift = 1075 - (bits >> 52);
    if shift > 62 {
        return 0;
    }
    let scaled = significand * 100;
    let whole = scaled >> shift;
    let remainder = scaled - (whole << shift);
    let half = 1 << (shift - 1);
    let rounds_up = remainder > half || (remainder == half && whole % 2 == 1);
    (whole + u64::from(rounds_up)) as i64
}
