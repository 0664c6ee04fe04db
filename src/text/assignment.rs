//! GeeksforGeeks' function forms: `n = 6, lad[] = […], sn[] = […]`, and the older `N = 8, arr[] = {…}`.

use super::Format;
use super::counted::{add_jump, builder_for, miscounted};
use super::kind::Kind;
use super::list::List;
use super::tokens::Tokens;
use crate::puzzles::SnakesBuilder;
use crate::{Board, Code, Result};

/// Reads a board if one starts at this `n =`, giving the index after it.
pub(super) fn read(tokens: &Tokens, name: usize) -> Result<Option<(Board, usize)>> {
    let n = tokens.across_lines(name + 2);
    if !tokens.kind(n).is_numeric() || !tokens.is(name, "n") {
        return Ok(None);
    }
    let (builder, end) = if let Some(list) = list_named(tokens, n + 1, "arr") {
        let count = tokens.number(n)?;
        let mut builder = builder_for(Format::Gfg)?;
        let (given, end) = add_jumps(&mut builder, tokens, list)?;
        if count.value != i64::from(given) {
            return Err(miscounted(Code::JumpCount, count.value, given).at(count.at));
        }
        (builder, end)
    } else if let Some(list) = list_named(tokens, n + 1, "lad sn") {
        let mut builder = tokens.number(n)?.check(|side| SnakesBuilder::new(side, side))?;
        let (_, end) = add_jumps(&mut builder, tokens, list)?;
        let Some(other) = list_named(tokens, end, "lad sn") else {
            return Err(tokens.blame(end - 1, Code::MissingList));
        };
        let (_, end) = add_jumps(&mut builder, tokens, other)?;
        (builder, end)
    } else {
        return Ok(None);
    };
    Ok(Some((Board::Snakes(builder.finish()), end)))
}

/// Where a flat list starts, if it comes next under one of these names, as in `; int arr[] = {`.
fn list_named(tokens: &Tokens, mut index: usize, names: &str) -> Option<usize> {
    index = tokens.across_lines(index + usize::from(tokens.kind(index).is_separator()));
    let is_declaration = |&index: &usize| matches!(tokens.kind(index), Kind::Word | Kind::Subscript);
    let name = (index..index + 4).take_while(is_declaration).find(|&index| tokens.is(index, names))?;
    let equals = name + 1 + usize::from(tokens.kind(name + 1) == Kind::Subscript);
    let list = tokens.across_lines(equals + 1);
    let is_flat = tokens.kind(list).is_open() && !tokens.kind(tokens.across_lines(list + 1)).is_open();
    let is_dimensions = tokens.kind(list + 2) == Kind::Equals;
    (tokens.kind(equals).assigns() && !is_dimensions && (is_flat || tokens.kind(list).is_numeric()))
        .then_some(list)
}

/// Adds the jumps of a list in brackets or on one line, giving their count and the index after them.
fn add_jumps(builder: &mut SnakesBuilder, tokens: &Tokens, first: usize) -> Result<(u32, usize)> {
    let mut end = first;
    if tokens.kind(first).is_open() {
        let mut list = List::at(tokens, first);
        while list.number(tokens)?.is_some() {}
        end = list.next;
    } else {
        while !tokens.kind(end).ends_line() {
            tokens.check_number(end)?;
            end += 1;
        }
    }
    let list = tokens.between(first, end);
    let mut given = 0;
    let mut from = list.next_numeric(0);
    while from < list.len() {
        let to = list.next_numeric(from + 1);
        if to == list.len() {
            return Err(list.blame(from, Code::MissingValue));
        }
        add_jump(builder, [list.known_number(from), list.known_number(to)])?;
        given += 1;
        from = list.next_numeric(to + 1);
    }
    Ok((given, end))
}
