//! The ways of joining two numbers into a pair, outside any list.

use crate::text::find::names;
use crate::text::lexer::Kind;
use crate::text::values::{Gap, Value};

/// The most words between two numbers, as in "17 takes you all the way down to 7".
const LONGEST_JOINT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joint {
    /// `4->14`
    Arrow,
    /// `to[3] = 17`
    Subscript,
    /// `put(4, 14)`, or a table's named columns.
    Code,
    /// `4-14` or `4 to 14`, which may be a range.
    Range,
    /// `4 14`, `4, 14` or `4: 14`, which may be anything.
    Separator,
}

/// The second number of the pair that starts at a value, and how they are joined.
pub(super) fn pair(from: Value<'_>) -> Option<(Value<'_>, Joint)> {
    from.integer()?;
    let joiner = from.next();
    let (to, joint) = match joiner.kind() {
        Kind::Equals if from.kind() == Kind::Subscript => (joiner.next(), Joint::Subscript),
        Kind::Arrow if from.kind() == Kind::Number => (joiner.next(), Joint::Arrow),
        _ if from.kind() == Kind::Subscript || from.spelling().ends_with('.') => return None,
        Kind::Mark if joiner.is_spelled("-") => (joiner.next(), Joint::Range),
        Kind::Word => (past_to(joiner)?, Joint::Range),
        Kind::Colon | Kind::Equals => (joiner.next(), side_by_side(from)?),
        Kind::Number => (joiner, side_by_side(from)?),
        _ => return None,
    };
    (to.kind() == Kind::Number && !is_in_chain(from, to)).then_some((to, joint))
}

/// The value after some words, if one of them is "to".
fn past_to(first: Value) -> Option<Value> {
    let goes_on = |word: &Value| word.kind() == Kind::Word && word.gap() == Gap::None && !word.is(&["and"]);
    let end = first.onwards().take(LONGEST_JOINT + 1).find(|word| !goes_on(word))?;
    let says_to = first.until(end).any(|word| word.is(&["to"]) || word.mentions(&["到", "至"]));
    (says_to && end.gap() == Gap::None).then_some(end)
}

/// Two arguments are a jump only in a call that stores one. `randint(1, 6)` does not.
fn side_by_side(from: Value) -> Option<Joint> {
    let open = from.previous();
    let callee = open.previous();
    if !open.is_spelled("(") || callee.kind() != Kind::Word || !open.touches_previous() {
        Some(Joint::Separator)
    } else if callee.is(&["put", "entry"]) || names::name(callee).is_some() {
        Some(Joint::Code)
    } else {
        callee.mentions(&["pair", "add", "set", "insert", "emplace", "list"]).then_some(Joint::Separator)
    }
}

/// A route such as `1 -> 2 -> 15`, a date or a flat list says nothing of which numbers belong together.
fn is_in_chain(from: Value, to: Value) -> bool {
    let joins =
        |joiner: Value, other: Value| joiner.spelling() == from.next().spelling() && other.is_numeric();
    match to.index - from.index {
        1 => to.next().kind() == Kind::Number && to.next().gap() == to.gap(),
        2 => {
            joins(to.next(), to.next().next())
                || (joins(from.previous(), from.back(2)) && !from.next().assigns())
        }
        _ => false,
    }
}

/// Whether a number counts items, as in `1. 4->14`, `2) 4 14` or `Ladder 1: 4->14`.
pub(super) fn is_label(number: Value) -> bool {
    let starts_line = number.previous().ends_line();
    let item = match number.next().spelling() {
        ":" => number.next().next(),
        ")" if starts_line => number.next().next(),
        _ if starts_line && number.spelling().ends_with('.') => number.next(),
        _ => return false,
    };
    // In `4: 14, 9: 31` the colons join the pairs themselves.
    let is_pair =
        pair(item).is_some_and(|(to, joint)| joint != Joint::Separator || to.next().kind() != Kind::Colon);
    number.kind() == Kind::Number && (is_pair || matches!(item.kind(), Kind::Word | Kind::Open))
}
