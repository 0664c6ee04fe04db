//! Numbers, as programs print them.

/// A value that can only mean "not reached": a negative or huge number, `None`, `inf` and the like.
pub(super) const BLANK: u32 = u32::MAX;

fn digit_count(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The number that a text begins with, and its length in bytes. A fraction has no value: it is some mean, and
/// no distance. `3.0` and `1.e+00` are whole.
pub(super) fn number(text: &str) -> (Option<u32>, usize) {
    if let Some(digits) = text.strip_prefix("0x") {
        return (Some(BLANK), 2 + digits.bytes().take_while(u8::is_ascii_hexdigit).count());
    }
    let whole = digit_count(text);
    let mut length = whole;
    if text[length..].starts_with('.') && !text[length..].starts_with("..") {
        length += 1 + digit_count(&text[length + 1..]);
    }
    length += exponent_length(&text[length..]);
    if length == whole {
        return (Some(text[..length].parse().unwrap_or(BLANK)), length);
    }
    let value: f64 = text[..length].parse().unwrap_or(f64::INFINITY);
    let is_whole = value >= f64::from(BLANK) || value.fract() == 0.0;
    // The cast saturates at `BLANK`.
    (is_whole.then_some(value as u32), length)
}

fn exponent_length(text: &str) -> usize {
    let Some(signed) = text.strip_prefix(['e', 'E']) else { return 0 };
    let digits = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    match digit_count(digits) {
        0 => 0,
        count => text.len() - digits.len() + count,
    }
}

/// Unset slots of a JavaScript array, as Node and Firefox (`<3 empty items>`) or Chrome (`empty × 3`) print
/// them: how many, and the length in bytes.
pub(super) fn hole(text: &str) -> Option<(u32, usize)> {
    if let Some(count) = text.strip_prefix("empty × ") {
        let digits = digit_count(count);
        return Some((count[..digits].parse().ok()?, text.len() - count.len() + digits));
    }
    let count = text.strip_prefix('<')?;
    let digits = digit_count(count);
    let noun = count[digits..].strip_prefix(" empty ")?;
    let after = noun.trim_start_matches(char::is_alphabetic).strip_prefix('>')?;
    Some((count[..digits].parse().ok()?, text.len() - after.len()))
}
