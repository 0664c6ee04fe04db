//! A student's answer, as a number.

use crate::text::plain;
use crate::{Code, Error, Result};

/// A decimal number times 100. It is none if no solver could print it: too large, or finer than hundredths.
pub(super) fn hundredths(text: &str) -> Result<Option<i64>> {
    let spelled: String = text.chars().map(plain).collect();
    let number = spelled.trim_ascii();
    let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let mut digits = whole.bytes().chain(fraction.bytes()).peekable();
    if digits.peek().is_none() || !digits.all(|digit| digit.is_ascii_digit()) {
        return Err(Error::new(Code::BadAnswer).quoting("text", text));
    }
    let mut kept = whole.bytes().chain(fraction.bytes().chain(*b"00").take(2));
    let size = kept.try_fold(0_i64, |size, digit| size.checked_mul(10)?.checked_add((digit - b'0').into()));
    let is_exact = fraction.bytes().skip(2).all(|digit| digit == b'0');
    Ok(size.filter(|_| is_exact).map(|size| if number.starts_with('-') { -size } else { size }))
}
