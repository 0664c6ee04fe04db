//! Whether a run of characters is a whole number, a mistyped one, or something else.

use super::characters::Characters;
use super::kind::Kind;
use crate::{Code, Result};

/// Values stop growing here, well inside what a JavaScript number holds exactly.
const HUGE: i64 = 1 << 50;

/// A whole number and its first byte.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Number {
    pub value: i64,
    pub at: usize,
}

impl Number {
    /// Applies a check to the value, blaming this number if it fails.
    pub fn check<T>(self, check: impl FnOnce(i64) -> Result<T>) -> Result<T> {
        check(self.value).map_err(|error| error.at(self.at))
    }
}

fn digit(rest: &mut Characters) -> Option<i64> {
    let digit = rest.peek().to_digit(10)?;
    rest.next();
    Some(digit.into())
}

/// Reads digits, if there are any.
fn digits(rest: &mut Characters) -> Option<i64> {
    let mut value = digit(rest)?;
    while let Some(next) = digit(rest) {
        value = shifted(value, 1) + next;
    }
    Some(value)
}

/// `value` times ten to the `places`.
fn shifted(value: i64, places: i64) -> i64 {
    (0..places.min(16)).fold(value, |value, _| (value * 10).min(HUGE))
}

/// The two numbers of `4-14` or `10x10`, if that is all of the word but for a full stop.
pub(super) fn halves(word: &str, joiner: &str) -> Option<[i64; 2]> {
    let mut rest = Characters::new(word, 0);
    let first = digits(&mut rest).filter(|_| rest.eat(joiner))?;
    let second = digits(&mut rest)?;
    rest.eat(".");
    rest.is_done().then_some([first, second])
}

/// A run's kind, and its value or why it has none.
pub(super) fn classify(run: &str) -> (Kind, std::result::Result<i64, Code>) {
    let broken = |code| (Kind::Broken, Err(code));
    let mut rest = Characters::new(run, 0);
    let is_negative = rest.eat("-");
    let whole = digits(&mut rest);
    let has_point = rest.eat(".");
    // `value` takes in the decimals up to the last that is not zero, and `scale` counts those.
    let mut value = whole.unwrap_or(0);
    let mut decimals = 0;
    let mut scale = 0;
    while let Some(next) = digit(&mut rest) {
        decimals += 1;
        if next != 0 {
            value = shifted(value, decimals - scale) + next;
            scale = decimals;
        }
    }
    if whole.is_none() && decimals == 0 {
        let kind = if has_point { Kind::Word } else { digitless(rest, is_negative) };
        return (kind, Err(Code::NotANumber));
    }
    let exponent = match rest.next() {
        // "3.0" is three, but "3.000" is three thousand in much of the world.
        '\n' if decimals == 3 => return broken(Code::NotWhole),
        '\n' => 0,
        // As NumPy and spreadsheets write it. Without the sign, an "e" is more likely a slip of the finger.
        'e' | 'E' if rest.eat("+") => match digits(&mut rest) {
            Some(exponent) if rest.is_done() => exponent,
            _ => return broken(Code::NotANumber),
        },
        '-' | '/' | 'x' if !is_negative && rest.peek().is_ascii_digit() => {
            return (Kind::Compound, Err(Code::NotANumber));
        }
        _ => return broken(Code::NotANumber),
    };
    match shifted(value, exponent - scale) {
        _ if exponent < scale => broken(Code::NotWhole),
        HUGE.. => broken(Code::NumberTooLarge),
        1 if is_negative => (Kind::MinusOne, Ok(-1)),
        value => (Kind::Number, Ok(if is_negative { -value } else { value })),
    }
}

/// The kind of a run that does not start with a digit, given what follows its minus if it has one.
fn digitless(mut rest: Characters, is_negative: bool) -> Kind {
    if is_negative && matches!(rest.text.as_bytes(), [.., b'l' | b'I']) && rest.at + 1 == rest.text.len() {
        // A letter that was typed or scanned for the 1 of -1.
        return Kind::Broken;
    }
    while !rest.is_done() {
        let character = rest.next();
        if character.is_ascii_alphanumeric() || !character.is_ascii() {
            return Kind::Word;
        }
    }
    Kind::Symbol
}
