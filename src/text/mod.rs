//! Boards as text: the judges' formats, pairs, pictures and our JSON, however they were pasted.
//!
//! A text goes from `lexer` to `values` to `formats`. Only one that is not just a format goes on to `find`.

mod assumption;
mod constraint;
mod data;
mod find;
mod format;
mod formats;
pub(crate) mod lexer;
pub(crate) mod number;
mod values;
mod write;

pub use crate::json::to_json;
pub use assumption::Assumption;
pub use constraint::{Constraint, broken_constraints};
pub use format::Format;
pub use write::{write, write_for_reading};

use crate::spelling::plain;
use crate::{Board, Code, Error, Result};
use find::Found;
use formats::{choice, json, picture};
use serde::Serialize;

/// What a text held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reading {
    /// The format that it was read as.
    pub format: Format,
    /// One board or more.
    pub boards: Vec<Board>,
    /// The numbers under a submission's "Output" heading, one for each board at most.
    pub outputs: Vec<String>,
    /// Whether the text goes on to another case, which was not read.
    pub truncated: bool,
}

/// Reads every board in a text, detecting the format unless one is given.
///
/// ```
/// let reading = bfs_board::text::read("Input: board = [[-1,-1],[-1,3]]\nOutput: 2", None)?;
/// assert_eq!(reading.format.name(), "leetcode");
/// assert_eq!(reading.outputs, ["2"]);
/// # Ok::<(), bfs_board::Error>(())
/// ```
pub fn read(text: &str, format: Option<Format>) -> Result<Reading> {
    read_with_assumptions(text, format).map(|(reading, _)| reading)
}

/// Like [`read`], and also tells what the text left open and was taken for granted.
///
/// ```
/// use bfs_board::text::{Assumption, read_with_assumptions};
///
/// let (reading, assumptions) = read_with_assumptions("ladders = {4: 14}", None)?;
/// assert_eq!(reading.boards[0].grid().cell_count(), 100);
/// assert_eq!(assumptions, [Assumption::DefaultSize]);
/// # Ok::<(), bfs_board::Error>(())
/// ```
pub fn read_with_assumptions(text: &str, format: Option<Format>) -> Result<(Reading, Vec<Assumption>)> {
    let Found { mut data, outputs, truncated } = found(text, format)?;
    let has_oblong = data.boards.iter().any(|board| board.grid().rows != board.grid().columns);
    data.assume_if(data.format == Format::Leetcode && has_oblong, Assumption::Oblong);
    Ok((Reading { format: data.format, boards: data.boards, outputs, truncated }, data.assumptions))
}

/// Reads a text that holds exactly one board.
pub fn read_one(text: &str) -> Result<Board> {
    let mut boards = found(text, None)?.data.boards;
    match boards.len() {
        1 => Ok(boards.remove(0)),
        count => Err(Error::new(Code::SeveralBoards).with("count", count as u32)),
    }
}

/// Reads JSON that a program made from an object, so errors name a field rather than a line.
pub fn from_json(json: &str) -> Result<Board> {
    json::board(values::parse(&plain(json), 0)?.all().first().across_lines())
}

fn found(text: &str, forced: Option<Format>) -> Result<Found> {
    data::check_length(text)?;
    let text = plain(text);
    let found = found_in_plain(&text, forced).map_err(|error| error.placed_in(&text))?;
    match forced.filter(|&forced| forced != found.data.format) {
        Some(forced) => Err(forced.error(Code::WrongFormat).quoting("found", found.data.format.name())),
        None => Ok(found),
    }
}

fn found_in_plain(text: &str, forced: Option<Format>) -> Result<Found> {
    if let Some(Ok(data)) = picture::read(text, 0, forced == Some(Format::Picture)) {
        return Ok(data.into());
    }
    let values = values::parse(text, 0)?;
    let found = match choice::whole(values.all(), forced)
        .filter(|data| forced.is_none_or(|forced| forced == data.format))
    {
        Some(data) => data.into(),
        None => find::search(&values, forced)?,
    };
    find::check_no_row_is_commented(&found.data, &values)?;
    Ok(found)
}
