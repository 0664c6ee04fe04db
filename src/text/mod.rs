//! Boards as text: the judges' formats, pairs, pictures and our JSON, however they were pasted.
//!
//! A text is tokenised once, its data is found among the prose, and the data goes to the reader of its shape.

// Text to tokens.
mod characters;
mod kind;
mod lexer;
mod number;
mod scanner;
mod signs;
mod tokens;

// Finding the data.
mod edges;
mod headings;
mod line;
mod list;
mod literals;
mod outline;
mod program;
mod rows;
mod shape;
mod table;

// One reader for each shape.
mod assignment;
mod counted;
pub(crate) mod json;
mod matrix;
mod pairs;
mod picture;
mod test_lists;

// Checks that a typo has not made another board.
mod marks;
mod stray;

mod assumption;
mod constraint;
mod format;
mod write;

pub use crate::json::to_json;
pub use assumption::Assumption;
pub(crate) use characters::{line_and_column, plain};
pub use constraint::{Constraint, broken_constraints};
pub(crate) use counted::add_jump;
pub use format::Format;
pub use write::{write, write_for_reading};

use crate::{Board, Code, Error, Result, limits};
use outline::Outline;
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
    let Outline { data, lexer, later_headings } = outline(text, format)?;
    let assumptions = Assumption::made_in(&data);
    let outputs = headings::program_output(&lexer.tokens(), &later_headings, data.boards.len());
    let truncated = headings::has_later_input(&later_headings);
    Ok((Reading { format: data.format, boards: data.boards, outputs, truncated }, assumptions))
}

/// Reads a text that holds exactly one board.
pub fn read_one(text: &str) -> Result<Board> {
    let mut boards = outline(text, None)?.data.boards;
    match boards.len() {
        1 => Ok(boards.remove(0)),
        count => Err(Error::new(Code::SeveralBoards).with("count", count as u32)),
    }
}

/// Reads JSON that a program made from an object, so errors name a field rather than a line.
pub fn from_json(json: &str) -> Result<Board> {
    json::board(json, 0, 0)
}

fn outline(text: &str, format: Option<Format>) -> Result<Outline<'_>> {
    check_length(text)?;
    outline::read(text, format).map_err(|error| error.placed_in(text))
}

fn check_length(text: &str) -> Result<()> {
    if text.len() > limits::TEXT_BYTES as usize {
        return Err(Error::new(Code::TextTooLong).with("limit", limits::TEXT_BYTES));
    }
    Ok(())
}
