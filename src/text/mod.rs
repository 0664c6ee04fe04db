//! Boards as text: the judges' formats and our JSON, however they were pasted.
//!
//! `lexer` evens out spelling, `outline` finds the data among the prose, and one module reads each shape.

mod assignment;
mod counted;
mod headings;
pub(crate) mod json;
mod lexer;
mod lines;
mod list;
mod matrix;
mod number;
mod outline;
mod write;

pub use crate::json::to_json;
pub(crate) use lexer::line_and_column;
pub(crate) use lexer::plain;
pub use write::write;

use crate::{Board, Code, Error, Result, limits};
use lexer::Lexer;
use outline::Shape;
use serde::{Serialize, Serializer};

/// A way of writing a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// LeetCode 909's matrix.
    Leetcode,
    /// The Lanqiao Cup's maze.
    Lanqiao,
    /// HackerRank's tests of ladders and snakes.
    Hackerrank,
    /// Baekjoon 16928.
    Baekjoon,
    /// GeeksforGeeks' list of jumps.
    Gfg,
    /// Our own `Board` JSON.
    Json,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 6] =
        [Self::Leetcode, Self::Lanqiao, Self::Hackerrank, Self::Baekjoon, Self::Gfg, Self::Json];

    /// Its name in the API.
    pub fn name(self) -> &'static str {
        ["leetcode", "lanqiao", "hackerrank", "baekjoon", "gfg", "json"][self as usize]
    }

    /// The format with this name.
    pub fn named(name: &str) -> Result<Self> {
        let known = Self::ALL.into_iter().find(|format| format.name() == name);
        known.ok_or_else(|| Error::new(Code::UnknownFormat).quoting("text", name))
    }

    /// The rows and columns of its boards, if the judge fixes them.
    fn fixed_size(self) -> Option<(u32, u32)> {
        match self {
            Self::Hackerrank | Self::Baekjoon => Some((10, 10)),
            Self::Gfg => Some((5, 6)),
            _ => None,
        }
    }

    fn error(self, code: Code) -> Error {
        Error::new(code).quoting("format", self.name())
    }
}

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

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
    check_length(text)?;
    detect(text, format).map_err(|error| error.placed_in(text))
}

/// Reads a text that holds exactly one board.
pub fn read_one(text: &str) -> Result<Board> {
    let mut boards = read(text, None)?.boards;
    match boards.len() {
        1 => Ok(boards.remove(0)),
        count => Err(Error::new(Code::SeveralBoards).with("count", count as u32)),
    }
}

/// Reads JSON that a program made from an object, so errors name a field rather than a line.
pub fn from_json(json: &str) -> Result<Board> {
    json::board(&mut Lexer::new(json))
}

fn check_length(text: &str) -> Result<()> {
    if text.len() > limits::TEXT_BYTES as usize {
        return Err(Error::new(Code::TextTooLong).with("limit", limits::TEXT_BYTES));
    }
    Ok(())
}

fn detect(text: &str, forced: Option<Format>) -> Result<Reading> {
    let outline = outline::find(text)?;
    let data = outline.data;
    let only = |format: Format| match forced {
        Some(forced) if forced != format => {
            Err(forced.error(Code::WrongFormat).quoting("found", format.name()))
        }
        _ => Ok(format),
    };
    let (format, boards) = match outline.shape {
        Shape::Json => (only(Format::Json)?, outline::each_literal(data, json::board)?),
        Shape::Matrix => (only(Format::Leetcode)?, outline::each_literal(data, matrix::bracketed)?),
        Shape::Assignment => (only(Format::Gfg)?, outline::each_literal(data, assignment::board)?),
        Shape::Lines => counted::detect(&lines::Table::find(data)?, forced)?,
    };
    let outputs = headings::program_output(outline.rest, boards.len());
    Ok(Reading { format, boards, outputs, truncated: headings::has_later_input(outline.rest) })
}

fn push_board(boards: &mut Vec<Board>, board: Board) -> Result<()> {
    if boards.len() == limits::BOARDS as usize {
        return Err(Error::new(Code::TooManyBoards).with("limit", limits::BOARDS));
    }
    boards.push(board);
    Ok(())
}
