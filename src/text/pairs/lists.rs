//! Jumps in brackets: a dictionary or a list of pairs, or one for the ladders and one for the snakes.

use super::names::{self, Name};
use super::{Jump, jumps_among};
use crate::text::kind::Kind;
use crate::text::list::List;
use crate::text::literals::{Content, Literal};
use crate::text::tokens::Tokens;
use crate::{Code, Result};

/// Reads the list at `open` if the number at `key` shows it to be a dictionary, giving the index after it.
pub(in crate::text) fn dictionary(tokens: &Tokens, open: usize, key: usize) -> Result<Option<usize>> {
    let is_flat = tokens.is(open.wrapping_sub(1), "map.of immutablemap.of");
    // Square brackets are Swift's dictionary after `=`, and elsewhere a slice or a time of day.
    let is_braced = tokens.kind(open) == Kind::OpenCurly || tokens.kind_before(open) == Kind::Equals;
    let starts_item = key == open + 1 || matches!(tokens.kind(key - 1), Kind::Comma | Kind::Newline);
    let is_entry = starts_item && tokens.kind(key + 1).assigns() && tokens.kind(key + 2).is_numeric();
    if !(is_flat || (is_braced && is_entry)) {
        return Ok(None);
    }
    let mut list = List::at(tokens, open);
    while let Some(key) = list.number(tokens)? {
        if is_flat {
            list.number(tokens)?.ok_or_else(|| tokens.blame(key, Code::MissingValue))?;
        } else if tokens.kind(key + 1).assigns() {
            tokens.check_number(key + 2)?;
            list.next = key + 3;
        } else {
            return Err(tokens.unexpected(key + 1));
        }
    }
    Ok(Some(list.next))
}

/// The name that a literal is given on its line, or on the line above.
fn name_of(tokens: &Tokens, first: usize) -> Option<Name> {
    let mut has_word = false;
    for index in (first.saturating_sub(24)..first).rev() {
        match tokens.kind(index) {
            kind if kind.is_numeric() || (kind == Kind::Newline && has_word) => break,
            Kind::Word if names::at(tokens, index).is_some() => return names::at(tokens, index),
            Kind::Word => has_word = true,
            _ => {}
        }
    }
    None
}

/// Whether a literal can only be pairs. One that could be a matrix of two columns is a matrix, unless it is named.
pub(super) fn shows_pairs(tokens: &Tokens, literal: &Literal) -> bool {
    let Content::Rows(rows) = &literal.content else { return true };
    let is_beyond = |index| tokens.kind(index) == Kind::Number && tokens.value(index) > rows.values.into();
    rows.values == rows.count() * 2
        && ((literal.first..literal.end).any(is_beyond) || name_of(tokens, literal.first).is_some())
}

/// The jumps of the literals. Two lists must be the ladders and the snakes, or they could be two boards.
pub(super) fn jumps(tokens: &Tokens, literals: &[Literal]) -> Result<Vec<Jump>> {
    let is_any_named = literals.iter().any(|literal| name_of(tokens, literal.first).is_some());
    let mut all = Vec::new();
    let mut earlier = None;
    for literal in literals {
        let name = name_of(tokens, literal.first);
        if let Content::Rows(rows) = &literal.content
            && rows.columns()? != 2
        {
            // A program has other tables, such as its colours.
            if is_any_named && name.is_none() {
                continue;
            }
            return Err(tokens.blame(literal.first, Code::NotPairs));
        }
        let first = all.len();
        jumps_among(&tokens.between(literal.first, literal.end), &mut all);
        let goes = |way: Name| all.iter().skip(first).all(|[from, to]| way.suits(from.value, to.value));
        let way = name.filter(|&name| name != Name::Jump).unwrap_or(match () {
            () if goes(Name::Ladder) => Name::Ladder,
            () if goes(Name::Snake) => Name::Snake,
            () => Name::Jump,
        });
        earlier = match (earlier, way) {
            (None, _) => Some(way),
            (Some(Name::Ladder), Name::Snake) | (Some(Name::Snake), Name::Ladder) => Some(Name::Jump),
            _ => return Err(tokens.blame(literal.first, Code::ExtraList)),
        };
    }
    Ok(all)
}
