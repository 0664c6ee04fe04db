//! Numbers, as programs print them.

use crate::Code;
use crate::text::number::whole;

/// A value that can only mean "not reached": a negative or huge number, `None`, `inf` and the like.
pub(super) const BLANK: u32 = u32::MAX;

/// The distance that a number stands for. A fraction has none: it is some mean.
pub(super) fn distance(spelling: &str) -> Option<u32> {
    match whole(spelling) {
        _ if spelling.starts_with('-') => Some(BLANK),
        Err(Code::NotWhole) => None,
        value => Some(value.ok().and_then(|value| value.try_into().ok()).unwrap_or(BLANK)),
    }
}

fn digit_count(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Unset slots of a JavaScript array, as Node and Firefox (`<3 empty items>`) or Chrome (`empty × 3`) print
/// them: how many, and the length in bytes.
pub(super) fn hole(text: &str) -> Option<(u32, usize)> {
    if let Some(count) = text.strip_prefix("empty x ") {
        let digits = digit_count(count);
        return Some((count[..digits].parse().ok()?, text.len() - count.len() + digits));
    }
    let count = text.strip_prefix('<')?;
    let digits = digit_count(count);
    let noun = count[digits..].strip_prefix(" empty ")?;
    let after = noun.trim_start_matches(char::is_alphabetic).strip_prefix('>')?;
    Some((count[..digits].parse().ok()?, text.len() - after.len()))
}
