//! The ways of joining two numbers into a pair.

use super::{Jump, names};
use crate::text::kind::Kind;
use crate::text::number::{Number, halves};
use crate::text::tokens::Tokens;

const FROM: &str = "from start head src source";
pub(super) const TO: &str = "to end tail dest destination";

/// How sure a spelling makes it that two numbers are a jump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joint {
    /// `4->14`
    Arrow,
    /// `to[3] = 17`
    Subscript,
    /// `put(4, 14)` or `{from: 4, to: 14}`
    Call,
    /// `4-14` or `4 to 14`, which may be a range.
    Range,
    /// `4 14`, `4, 14` or `4: 14`, which may be anything.
    Separator,
}

/// The two numbers that start at an index, how they are joined, and the index of the second.
pub(super) fn pair(tokens: &Tokens, index: usize) -> Option<(Jump, Joint, usize)> {
    let is_number = |index| matches!(tokens.kind(index), Kind::Number | Kind::MinusOne);
    let kind = tokens.kind(index);
    if kind == Kind::Compound {
        let at = tokens.at(index);
        return Some((
            halves(tokens.spelling(index), "-")?.map(|value| Number { value, at }),
            Joint::Range,
            index,
        ));
    }
    if kind != Kind::Number && (kind != Kind::Subscript || tokens.value(index) < 0) {
        return None;
    }
    let last = (index + 1..index + 6)
        .take_while(|&next| !tokens.kind(next).ends_line())
        .find(|&next| is_number(next))?;
    let joiner = tokens.kind(index + 1);
    let joint = match (kind, last - index - 1) {
        (Kind::Subscript, 1) if joiner == Kind::Equals => Joint::Subscript,
        (Kind::Subscript, _) => return None,
        (_, 1) if joiner == Kind::Arrow => Joint::Arrow,
        (_, 1) if joiner == Kind::Symbol && tokens.is(index + 1, "-") => Joint::Range,
        (_, 3) if tokens.kind(index.wrapping_sub(3)).is_open() && names_ends(tokens, index, last) => {
            Joint::Call
        }
        _ if says_to(tokens, index + 1, last) => Joint::Range,
        (_, 0) => Joint::Separator,
        (_, 1) if joiner.is_separator() || joiner.assigns() || joiner == Kind::Bar => {
            separated(tokens, index)?
        }
        _ => return None,
    };
    // A route such as `1 -> 2 -> 15`, or a flat list, says nothing of which numbers belong together.
    let span = last - index;
    let goes_on = tokens.kind(last + 1) == joiner && is_number(last + span) && span <= 2;
    (!goes_on).then(|| ([tokens.known_number(index), tokens.known_number(last)], joint, last))
}

fn names_ends(tokens: &Tokens, from: usize, to: usize) -> bool {
    tokens.is(from - 2, FROM) && tokens.is(to - 2, TO)
}

fn says_to(tokens: &Tokens, first: usize, end: usize) -> bool {
    (first..end).all(|index| tokens.kind(index) == Kind::Word)
        && (first..end).any(|index| tokens.is(index, "to") || tokens.contains(index, "到 至"))
}

/// Two arguments are a jump only in a call that stores one. `randint(1, 6)` does not.
fn separated(tokens: &Tokens, index: usize) -> Option<Joint> {
    let callee = index.wrapping_sub(2);
    if tokens.kind_before(index) != Kind::OpenRound || tokens.kind(callee) != Kind::Word {
        return Some(Joint::Separator);
    }
    if tokens.is(callee, "put entry map.entry") || tokens.contains(callee, ".put") {
        return Some(Joint::Call);
    }
    let stores = names::at(tokens, callee).is_some() || tokens.contains(callee, "pair add");
    stores.then_some(Joint::Separator)
}
