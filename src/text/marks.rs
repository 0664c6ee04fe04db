//! Catches a punctuation mark that was typed for a digit or a minus, as in `1,` for 15.
//!
//! A way of spelling numbers repeats, and a typo does not. So a mark is refused if it touches one number only, in
//! a place where a digit or a minus would have made another board.

use super::characters::Characters;
use super::kind::Kind;
use super::tokens::Tokens;
use crate::{Code, Error, Result};

/// The marks that the readers of rows pass over.
pub(super) const IN_ROWS: &[u8] = b",;|+>\\.\"'`";
/// The marks that the reader of arrows passes over.
pub(super) const AMONG_ARROWS: &[u8] = b",;|+>\\.\"'`-:=()[]{}";

/// One way in which a mark touches a number.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Usage {
    mark: u8,
    follows_number: bool,
    /// Whether a space lies on its other side.
    is_spaced: bool,
}

struct Tally {
    usage: Usage,
    count: u32,
    /// The first byte of a mark that could stand for a digit.
    suspect: Option<usize>,
}

/// Checks the numbers among some tokens. None but the first, which may be a size, can be above `last`.
pub(super) fn check(tokens: &Tokens, last: u32, marks: &[u8]) -> Result<()> {
    let mut tallies: Vec<Tally> = Vec::new();
    let mut limit = i64::MAX;
    for index in 0..tokens.len() {
        if !matches!(tokens.kind(index), Kind::Number | Kind::MinusOne) || is_plainly_set(tokens, index) {
            continue;
        }
        if index > tokens.next_numeric(0) || tokens.kind_before(index).is_open() {
            limit = last.into();
        }
        let scanner = tokens.scan(index);
        let value = scanner.value().unwrap_or(0);
        let before =
            (mark_before(tokens.characters(index)), value == 1 || (value >= 0 && value + 10 <= limit));
        let ends_statement = tokens.kind_before(index) == Kind::Equals && scanner.rest.peek() == ';';
        let after = (mark_after(scanner.rest), value > 0 && value * 10 <= limit && !ends_statement);
        for (found, could_be_digit) in [before, after] {
            let Some((usage, at)) = found.filter(|(usage, _)| marks.contains(&usage.mark)) else { continue };
            let suspect = could_be_digit.then_some(at);
            match tallies.iter_mut().find(|tally| tally.usage == usage) {
                Some(tally) => {
                    tally.count += 1;
                    tally.suspect = tally.suspect.or(suspect);
                }
                None => tallies.push(Tally { usage, count: 1, suspect }),
            }
        }
    }
    for Tally { usage, count, suspect } in tallies {
        let is_quote = matches!(usage.mark, b'"' | b'\'' | b'`');
        // In `1, 3` the comma is odd only if other numbers make do with a space.
        let is_usual = usage.is_spaced && matches!(usage.mark, b',' | b';') && !has_bare_space(tokens);
        if let Some(at) = suspect
            && (if is_quote { is_unpaired(tokens.text, usage.mark) } else { count == 1 && !is_usual })
        {
            let mut mark = Characters::new(tokens.text, at);
            mark.next();
            return Err(Error::new(Code::Unexpected).quoting("text", mark.since(at)).at(at));
        }
    }
    Ok(())
}

fn has_bare_space(tokens: &Tokens) -> bool {
    (0..tokens.len()).any(|index| tokens.kind(index).is_numeric() && tokens.kind(index + 1).is_numeric())
}

/// A short cut for a number between spaces, or a -1 among others, which is most of a large text.
fn is_plainly_set(tokens: &Tokens, index: usize) -> bool {
    let bytes = tokens.text.as_bytes();
    let start = tokens.at(index);
    let rest = bytes.get(start..).unwrap_or_default();
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_space = |byte: Option<&u8>| matches!(byte, Some(b' ' | b'\n'));
    let is_spaced = is_space(bytes.get(start.wrapping_sub(1))) && is_space(rest.get(digits));
    let precedes_minus =
        matches!(rest, [b'-', b'1', b',' | b' ' | b'\t', b'-', ..] | [b'-', b'1', b',', b' ', b'-', ..]);
    is_spaced || (precedes_minus && tokens.kind(index.wrapping_sub(2)).is_numeric())
}

fn usage(mark: char, beyond: char, follows_number: bool) -> Option<Usage> {
    let separates = matches!(mark, ',' | ';' | '|') && (beyond.is_ascii_digit() || beyond == '-');
    let is_arrow = if follows_number { beyond == '>' && mark == '-' } else { mark == '>' && beyond == '-' };
    let is_escape = follows_number && mark == '\\' && matches!(beyond, 'n' | 'r' | 't');
    let usage = Usage { mark: u8::try_from(mark).ok()?, follows_number, is_spaced: beyond == ' ' };
    (!separates && !is_arrow && !is_escape).then_some(usage)
}

fn mark_before(mut place: Characters) -> Option<(Usage, usize)> {
    let mark = place.back();
    Some((usage(mark, place.peek_back(), false)?, place.at))
}

/// A decimal point counts, in `3.` and in `3.0`.
fn mark_after(mut place: Characters) -> Option<(Usage, usize)> {
    let mut point = place;
    while point.peek_back() == '0' {
        point.back();
    }
    if point.back() == '.' {
        return Some((Usage { mark: b'.', follows_number: true, is_spaced: false }, point.at));
    }
    let at = place.at;
    Some((usage(place.next(), place.next(), true)?, at))
}

/// Whether a text has an odd number of a quotation mark, apostrophes aside.
fn is_unpaired(text: &str, quote: u8) -> bool {
    let mut rest = Characters::new(text, 0);
    let mut is_odd = false;
    while !rest.is_done() {
        let before = rest;
        if rest.next() == char::from(quote) {
            is_odd ^= !(before.peek_back().is_ascii_alphabetic() && rest.peek().is_ascii_alphabetic());
        }
    }
    is_odd
}
