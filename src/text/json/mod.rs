//! `Board` JSON: the fields that every board has. Each puzzle reads its own from an [`Object`].

mod object;
mod syntax;

pub(crate) use object::Object;

use super::kind::Kind;
use super::scanner::Scanner;
use super::tokens::Tokens;
use crate::board::PuzzleName;
use crate::{Board, Code, Error, Result};
use object::bad_field;
use syntax::says;

/// Whether a key is one of ours.
fn is_field(key: &Scanner) -> bool {
    let own = PuzzleName::ALL.iter().flat_map(|puzzle| puzzle.json_fields());
    ["version", "puzzle", "rows", "columns"].iter().chain(own).any(|name| says(key, name))
}

/// Whether a key is one of ours that people's own lists of jumps do not have as well.
fn marks_board(key: &Scanner) -> bool {
    is_field(key) && !["rows", "columns", "jumps", "start"].iter().any(|name| says(key, name))
}

/// Where the object at a byte ends, if it is meant as a board. A faulty one takes the rest of the text.
pub(super) fn end_of_board(text: &str, at: usize) -> Option<usize> {
    let mut object = Object::at(text, at);
    let end = object.scan(0).unwrap_or(text.len());
    let has_only_our_keys = object.has("rows") && object.wrong_key.is_none();
    (has_only_our_keys || object.keys().any(marks_board)).then_some(end)
}

/// Reads the object at a byte, which `depth` brackets enclose.
pub(super) fn board(text: &str, at: usize, depth: usize) -> Result<Board> {
    let mut object = Object::at(text, at);
    object.scan(depth)?;
    object.number("version")?.check(|version| match version {
        1 => Ok(()),
        2.. => Err(Error::new(Code::LaterVersion).with("version", version)),
        _ => Err(bad_field("version", "1")),
    })?;
    if let Some(error) = object.wrong_key.take() {
        return Err(error);
    }
    let name = object.required("puzzle")?.next()?;
    let Some(puzzle) = PuzzleName::ALL.iter().find(|puzzle| says(&name, puzzle.name())) else {
        return Err(bad_field("puzzle", &puzzle_names()).at(name.start));
    };
    let board = puzzle.read_json(&mut object)?;
    // A field of another puzzle.
    object.keys().next().map_or(Ok(board), |key| Err(key.error(Code::UnknownField)))
}

/// Each puzzle's name as JSON writes it, with slashes between them.
fn puzzle_names() -> String {
    let mut names = String::new();
    for puzzle in PuzzleName::ALL {
        names.push_str(if names.is_empty() { "\"" } else { " / \"" });
        names.push_str(puzzle.name());
        names.push('"');
    }
    names
}

/// Refuses a key of ours outside any board, where a misplaced brace has left it.
pub(super) fn check_no_stray_field(tokens: &Tokens, index: usize, is_outermost: bool) -> Result<()> {
    let mut previous = index.wrapping_sub(1);
    while matches!(tokens.kind(previous), Kind::Comma | Kind::Newline) {
        previous = previous.wrapping_sub(1);
    }
    let key = tokens.scan(index);
    let is_quoted = matches!(key.rest.peek(), '"' | '\'' | '\\');
    let is_key = is_quoted || tokens.kind_before(index) == Kind::Comma;
    let follows_board = is_outermost && tokens.kind(previous) == Kind::Object;
    let is_stray = (is_key && marks_board(&key)) || (follows_board && is_field(&key));
    if is_stray { Err(key.error(Code::StrayField)) } else { Ok(()) }
}
