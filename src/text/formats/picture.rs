//! A maze drawn with `#`, `.`, `E` for the exit, `S` for a start, and any other letter or digit twice for a portal.
//!
//! It is read from the characters and not from values, since its walls look like comments.

use crate::puzzles::Maze;
use crate::spelling::slice;
use crate::text::assumption::Assumption;
use crate::text::data::Data;
use crate::text::format::Format;
use crate::text::values::usual_length;
use crate::{Board, Cell, Code, Error, Result};

/// Characters with no space, quote, comma or bracket among them. It is a row, or one cell of a spaced-out row.
#[derive(Clone, Copy)]
pub(in crate::text) struct Piece<'a> {
    pub cells: &'a str,
    /// Its first byte.
    pub start: usize,
    /// Whether a line end or a closing bracket comes before it.
    pub starts_group: bool,
    /// Whether it is a string of its own.
    pub is_quoted: bool,
}

impl Piece<'_> {
    pub fn count(&self, cells: &[u8]) -> usize {
        self.cells.bytes().filter(|cell| cells.contains(cell)).count()
    }

    pub fn has_only_cells(&self) -> bool {
        self.cells.bytes().all(|cell| cell.is_ascii_alphanumeric() || matches!(cell, b'#' | b'.'))
    }
}

/// The pieces of a text from a byte on.
pub(in crate::text) fn pieces(text: &str, mut at: usize) -> impl Iterator<Item = Piece<'_>> {
    let is_between = |byte: u8| {
        matches!(byte, 0..=b' ' | b'"' | b'\'' | b'`' | b',' | b';' | b'|' | b'+' | b'/' | b'=' | b'\\')
            || matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'<' | b'>')
    };
    let bytes = text.as_bytes();
    let mut starts_group = true;
    std::iter::from_fn(move || {
        while is_between(*bytes.get(at)?) {
            let is_escaped_line_end = matches!(bytes[at..], [b'\\', b'n' | b'r', ..]);
            starts_group |= is_escaped_line_end || matches!(bytes[at], b'\n' | b'\r' | b']' | b'}' | b')');
            at += 1 + usize::from(is_escaped_line_end);
        }
        let start = at;
        // A colon ends a label, even with no space after it.
        while bytes.get(at).is_some_and(|&byte| !is_between(byte)) && (at == start || bytes[at - 1] != b':') {
            at += 1;
        }
        // A function's name keeps its bracket, so that it is no row.
        at += usize::from(bytes.get(at) == Some(&b'(') && bytes[at - 1].is_ascii_lowercase());
        let is_quoted = matches!(bytes[start.saturating_sub(1)..], [b'"' | b'\'', ..])
            && matches!(bytes[at..], [b'"' | b'\'', ..]);
        Some(Piece {
            cells: slice(text, start..at),
            start,
            starts_group: std::mem::take(&mut starts_group),
            is_quoted,
        })
    })
}

/// Reads a text that is just a picture. Unless the format is forced, words and numbers are not one.
pub(in crate::text) fn read(text: &str, start: usize, is_forced: bool) -> Option<Result<Data>> {
    let width = pieces(text, start).next()?.cells.len();
    if !pieces(text, start).all(|piece| piece.cells.len() == width && piece.has_only_cells()) {
        return None;
    }
    let all: Vec<Piece> = pieces(text, start).collect();
    let is_number = |piece: &Piece| {
        piece.cells.starts_with(|first: char| first.is_ascii_digit()) && piece.count(b"SE#") == 0
    };
    let is_marked = all.iter().any(|piece| piece.count(b"#.SE") > 0);
    (is_forced || (is_marked && !all.iter().all(is_number))).then(|| maze(&all))
}

/// Where a letter or a digit has been seen.
struct Mark<'a> {
    spelling: &'a str,
    at: usize,
    first: Cell,
    second: Option<Cell>,
}

pub(in crate::text) fn maze(pieces: &[Piece]) -> Result<Data> {
    let rows = rows(pieces);
    let columns = usual_length(&rows)?;
    let mut maze = Maze::new(rows.len() as i64, columns.into()).map_err(|error| error.at(pieces[0].start))?;
    let mut walls = Vec::new();
    let mut marks: Vec<Mark> = Vec::new();
    let cells = pieces.iter().flat_map(|piece| piece.cells.char_indices().map(move |cell| (piece, cell)));
    for (cell, (piece, (offset, character))) in (0..).map(Cell::from_index).zip(cells) {
        match character {
            '.' => continue,
            '#' => walls.push(cell),
            _ => {
                let spelling = slice(piece.cells, offset..offset + character.len_utf8());
                add_mark(&mut marks, Mark { spelling, at: piece.start + offset, first: cell, second: None })?;
            }
        }
        Maze::check_wall_count(walls.len())?;
    }
    let mut data = Data::new(Format::Picture);
    data.assume_if(marks.iter().all(|mark| mark.spelling != "E"), Assumption::ExitIsLast);
    for mark in marks {
        match (mark.spelling, mark.second) {
            ("E", _) => maze.set_exit(mark.first)?,
            ("S", _) => maze.set_start(Some(mark.first))?,
            (_, Some(second)) => maze.add_portal((mark.first, second))?,
            (_, None) => return Err(mark.error(Code::LonePortal)),
        }
    }
    let last_row = rows.last().map_or(0, |row| row.0);
    data.push(Board::Maze(maze.with(&walls, maze.portals()).map_err(|error| error.at(last_row))?))?;
    Ok(data)
}

impl Mark<'_> {
    fn error(&self, code: Code) -> Error {
        Error::new(code).quoting("text", self.spelling).at(self.at)
    }
}

fn add_mark<'a>(marks: &mut Vec<Mark<'a>>, mark: Mark<'a>) -> Result<()> {
    if !mark.spelling.as_bytes()[0].is_ascii_alphanumeric() {
        return Err(mark.error(Code::Unexpected));
    }
    match marks.iter_mut().find(|earlier| earlier.spelling == mark.spelling) {
        None => marks.push(mark),
        Some(Mark { spelling: "S" | "E", .. } | Mark { second: Some(_), .. }) => {
            return Err(mark.error(Code::RepeatedMark));
        }
        Some(earlier) => earlier.second = Some(mark.first),
    }
    Ok(())
}

/// Each row's first byte and length. Where cells are spaced out or listed one by one, a line or a list is a row.
fn rows(pieces: &[Piece]) -> Vec<(usize, u32)> {
    let length = |piece: &Piece| piece.cells.chars().count() as u32;
    let is_spaced =
        pieces.iter().all(|piece| length(piece) == 1) && pieces[1..].iter().any(|piece| piece.starts_group);
    let rows = pieces.chunk_by(|_, next| is_spaced && !next.starts_group);
    rows.map(|row| (row[0].start, row.iter().map(length).sum())).collect()
}
