//! Whether a run of characters is a whole number, a mistyped one, or something else.

use super::lexer::{Kind, Lexer, plain};
use crate::Code;

/// Values stop growing here, well inside what a JavaScript number holds exactly.
const HUGE: i64 = 1 << 50;

fn digit(rest: &mut Lexer) -> Option<i64> {
    let digit = rest.upcoming()?.to_digit(10)?;
    rest.bump();
    Some(digit.into())
}

/// Reads digits, giving their value and their count.
fn digits(rest: &mut Lexer) -> (i64, i64) {
    std::iter::from_fn(|| digit(rest))
        .fold((0, 0), |(value, count), next| (shifted(value, 1) + next, count + 1))
}

/// `value` times ten to the `places`.
fn shifted(value: i64, places: i64) -> i64 {
    (0..places.min(16)).fold(value, |value, _| (value * 10).min(HUGE))
}

pub(super) fn classify(run: &str) -> Kind {
    let mut rest = Lexer::new(run);
    let sign = if rest.eat('-') { -1 } else { 1 };
    let (mut value, whole_digits) = digits(&mut rest);
    let has_point = rest.eat('.');
    // `value` takes in the decimals up to the last that is not zero, and `scale` counts those.
    let (mut decimals, mut scale) = (0, 0);
    while let Some(next) = digit(&mut rest) {
        decimals += 1;
        if next != 0 {
            (value, scale) = (shifted(value, decimals - scale) + next, decimals);
        }
    }
    if whole_digits + decimals == 0 {
        // Dots count as a word: a line of them stands for rows left out.
        let wordy = has_point || run.chars().map(plain).any(|c| c.is_ascii_alphanumeric() || c > '\u{7f}');
        return if wordy { Kind::Word } else { Kind::Symbol };
    }
    let exponent = match (rest.bump(), rest.bump()) {
        // "3.0" is three, but "3.000" is three thousand in much of the world.
        (None, _) if decimals == 3 => return Kind::Broken(Code::NotWhole),
        (None, _) => 0,
        // As NumPy and spreadsheets write it. Without the sign, an "e" is more likely a slip of the finger.
        (Some('e' | 'E'), Some('+')) => match (digits(&mut rest), rest.bump()) {
            ((exponent, 1..), None) => exponent,
            _ => return Kind::Broken(Code::NotANumber),
        },
        // A date, a score or a size, as in a title.
        (Some('-' | '/' | 'x'), Some('0'..='9')) if sign > 0 => return Kind::Word,
        _ => return Kind::Broken(Code::NotANumber),
    };
    match shifted(value, exponent - scale) {
        _ if exponent < scale => Kind::Broken(Code::NotWhole),
        HUGE.. => Kind::Broken(Code::NumberTooLarge),
        value => Kind::Number(sign * value),
    }
}
