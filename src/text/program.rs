//! Tells a board's lists from the other lists that a program has.

use super::kind::Kind;
use super::tokens::Tokens;

pub(super) enum Likeness {
    /// A fault in its list is an error.
    Row,
    /// It is a row if its whole list can be read.
    RowOrCode,
    /// An aside such as "(see [1])".
    Other,
}

/// How much the bracket at `row` looks like it opens a row of the list at `outer`.
pub(super) fn likeness(tokens: &Tokens, outer: usize, row: usize) -> Likeness {
    let first = tokens.across_lines(row + 1);
    let is_separated = tokens.kind(first + 1).is_separator();
    let second = if is_separated { tokens.across_lines(first + 2) } else { first + 1 };
    if !tokens.kind(first).is_numeric() || tokens.kind(second).assigns() || tokens.kind(second) == Kind::Arrow
    {
        return Likeness::Other;
    }
    let has_second = tokens.kind(second).is_numeric();
    let has_minus_one = tokens.kind(first) == Kind::MinusOne || tokens.kind(second) == Kind::MinusOne;
    let is_first_row = tokens.across_lines(outer + 1) == row && tokens.kind(outer) != Kind::OpenRound;
    let mut previous = row - 1;
    while matches!(tokens.kind(previous), Kind::Newline | Kind::Comma) {
        previous -= 1;
    }
    let follows_row =
        tokens.kind(previous) == tokens.kind(row).closer() && tokens.kind(row) != Kind::OpenRound;
    // As in `[[0] * n for …]`, `[(1, moves)]` and `{ int dx[] = {-1, 1, 0, 0}; … }`.
    let is_code = (!has_second
        && matches!(tokens.value(first), 0 | 1)
        && tokens.kind(first + 2) != Kind::Comma
        && !tokens.kind_before(outer).ends_line())
        || tokens.kind(previous) == Kind::Equals;
    if !is_code
        && (is_first_row
            || has_minus_one
            || (follows_row && (has_second || tokens.kind(outer + 1) == tokens.kind(row))))
    {
        Likeness::Row
    } else if has_second || is_first_row {
        Likeness::RowOrCode
    } else {
        Likeness::Other
    }
}

/// Whether a literal in a program is its search's first entry or its directions: `[(1, 0)]`, `{1: 0}` or
/// `[[0, 1], [-1, 0], …]`.
pub(super) fn belongs_to_search(tokens: &Tokens, first: usize, end: usize) -> bool {
    let mut seen = [false; 3];
    for index in (first..end).filter(|&index| tokens.kind(index).is_numeric()) {
        match tokens.value(index) {
            value @ -1..=1 => seen[(value + 1) as usize] = true,
            _ => return false,
        }
    }
    let [minus_one, zero, one] = seen;
    zero && (one || !minus_one) && !tokens.kind_before(first).ends_line()
}
