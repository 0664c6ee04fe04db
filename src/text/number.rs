//! The value of a number token.

use crate::{Code, Result};

/// Values stop growing here, well inside what a JavaScript number holds exactly.
const HUGE: i64 = 1 << 50;

/// A whole number and its first byte.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: i64,
    pub at: usize,
}

impl Number {
    /// Applies a check to the value, blaming this number if it fails.
    pub fn check<T>(self, check: impl FnOnce(i64) -> Result<T>) -> Result<T> {
        check(self.value).map_err(|error| error.at(self.at))
    }
}

/// The whole number that a token spells, such as `-1`, `3.0` or `1.4e+01`, or why it is none.
pub(crate) fn whole(spelling: &str) -> std::result::Result<i64, Code> {
    if let Ok(value) = spelling.parse::<i32>() {
        return Ok(value.into());
    }
    let (mantissa, exponent) = spelling.split_once(['e', 'E']).unwrap_or((spelling, "0"));
    let (integer, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let zeros = i64::from(exponent.parse().unwrap_or(i32::MAX)) - decimals.len() as i64;
    let digits = integer.bytes().chain(decimals.bytes()).filter(u8::is_ascii_digit);
    let append = |value: i64, digit: u8| (value * 10 + i64::from(digit - b'0')).min(HUGE);
    match digits.chain((0..zeros.min(16)).map(|_| b'0')).fold(0, append) {
        _ if zeros < 0 => Err(Code::NotWhole),
        HUGE => Err(Code::NumberTooLarge),
        value => Ok(if spelling.starts_with('-') { -value } else { value }),
    }
}
