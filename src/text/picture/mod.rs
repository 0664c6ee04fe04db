//! A maze drawn with `#`, `.`, `E` for the exit, `S` for a start, and any other letter or digit twice for a portal.

mod find;
mod words;

use super::characters::Characters;
use super::rows::usual_length;
use super::shape::Data;
use super::{Assumption, Format};
use crate::puzzles::Maze;
use crate::{Board, Cell, Code, Error, Result};

/// Reads the text from a byte on as a picture, if it has one.
pub(super) fn read(
    text: &str,
    start: usize,
    has_numbers: bool,
    forced: Option<Format>,
) -> Result<Option<Box<Data>>> {
    let mut error = None;
    // A word beside the picture is a row if that completes its portals, and otherwise a title.
    for with_words in [true, false] {
        let all = Characters::new(text, start);
        let Some(block) = find::block(all, has_numbers, forced == Some(Format::Picture), with_words) else {
            break;
        };
        match maze(block.rows) {
            Ok(data) => return Ok(Some(data)),
            Err(found) => error = block.is_certain.then_some(found).or(error),
        }
    }
    error.map_or(Ok(None), Err)
}

/// Refuses rows of only 0 and 1. Programs differ in which is the wall, and as numbers they mean nothing.
pub(super) fn refuse_zeros_and_ones(text: &str, start: usize) -> Result<()> {
    let mut rest = Characters::new(text, start);
    let mut first = None;
    let mut rows = 0;
    while let Some(word) = words::next(&mut rest) {
        let first = first.get_or_insert(word);
        if word.length != first.length
            || word.length < 3
            || !word.starts_group && rows > 0
            || !rest.since(word.start).bytes().all(|byte| byte | 1 == b'1')
        {
            return Ok(());
        }
        rows += 1;
    }
    first.filter(|_| rows > 1).map_or(Ok(()), |word| Err(Error::new(Code::ZerosAndOnes).at(word.start)))
}

/// Each row's first byte and length. Where cells are spaced out or listed one by one, a line or a list is a row.
fn rows(mut rest: Characters) -> Vec<(usize, u32)> {
    let mut groups = 0;
    let mut is_spaced = true;
    let mut ahead = rest;
    while let Some(word) = words::next(&mut ahead) {
        groups += u32::from(word.starts_group || groups == 0);
        is_spaced &= word.length == 1;
    }
    let mut rows: Vec<(usize, u32)> = Vec::new();
    // A few rows past the limit are enough for the error.
    while rows.len() < 2 * crate::limits::MAZE_SIDE as usize
        && let Some(word) = words::next(&mut rest)
    {
        match rows.last_mut() {
            Some((_, length)) if is_spaced && groups > 1 && !word.starts_group => *length += 1,
            _ => rows.push((word.start, word.length)),
        }
    }
    rows
}

/// Where a letter or a digit has been seen.
struct Mark {
    character: char,
    at: usize,
    first: Cell,
    second: Option<Cell>,
}

fn maze(mut rest: Characters) -> Result<Box<Data>> {
    let rows = rows(rest);
    let columns = usual_length(&rows)?;
    let mut maze = Maze::new(rows.len() as i64, columns.into()).map_err(|error| error.at(rest.at))?;
    let mut walls = Vec::new();
    let mut marks: Vec<Mark> = Vec::new();
    let mut cell = Cell::FIRST;
    while let Some(word) = words::next(&mut rest) {
        let mut row = Characters::new(rest.text, word.start);
        while row.at < word.end {
            let at = row.at;
            let character = row.next();
            let refuse = |code| Err(Error::new(code).quoting("text", row.since(at)).at(at));
            match (character, marks.iter_mut().find(|mark| mark.character == character)) {
                ('#', _) => walls.push(cell),
                ('.', _) if row.since(at) != "…" => {}
                _ if !character.is_ascii_alphanumeric() => return refuse(Code::Unexpected),
                (_, None) => marks.push(Mark { character, at, first: cell, second: None }),
                ('S' | 'E', Some(_)) | (_, Some(Mark { second: Some(_), .. })) => {
                    return refuse(Code::RepeatedMark);
                }
                (_, Some(mark)) => mark.second = Some(cell),
            }
            Maze::check_wall_count(walls.len())?;
            cell = cell.offset(1);
        }
    }
    let mut data = Data::new(Format::Picture);
    data.assume_if(marks.iter().all(|mark| mark.character != 'E'), Assumption::ExitIsLast);
    for Mark { character, at, first, second } in marks {
        match (character, second) {
            ('E', _) => maze.set_exit(first)?,
            ('S', _) => maze.set_start(Some(first))?,
            (_, Some(second)) => maze.add_portal((first, second))?,
            (_, None) => {
                return Err(Error::new(Code::LonePortal)
                    .quoting("text", character.encode_utf8(&mut [0; 4]))
                    .at(at));
            }
        }
    }
    let last_row = rows.last().map_or(0, |row| row.0);
    data.push(Board::Maze(maze.with(&walls, maze.portals()).map_err(|error| error.at(last_row))?))?;
    Ok(data)
}
