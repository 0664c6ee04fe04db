//! Tells what shape the data has, and gives it to the reader of that shape.

use super::kind::Kind;
use super::literals::{self, Content, Literal};
use super::table::Table;
use super::tokens::Tokens;
use super::{Assumption, Format, counted, marks, matrix, pairs, picture, stray};
use crate::{Board, Code, Error, Result, limits};

/// The boards that a reader found.
pub(super) struct Data {
    pub format: Format,
    pub boards: Vec<Board>,
    /// One bit for each [`Assumption`].
    assumptions: u32,
}

impl Data {
    /// It is boxed, since so many functions hand it on.
    pub fn new(format: Format) -> Box<Self> {
        Box::new(Self { format, boards: Vec::new(), assumptions: 0 })
    }

    pub fn push(&mut self, board: Board) -> Result<()> {
        if self.boards.len() == limits::BOARDS as usize {
            return Err(Error::new(Code::TooManyBoards).with("limit", limits::BOARDS));
        }
        self.boards.push(board);
        Ok(())
    }

    pub fn assume_if(&mut self, condition: bool, assumption: Assumption) {
        self.assumptions |= u32::from(condition) << assumption as u32;
    }

    pub fn assumes(&self, assumption: Assumption) -> bool {
        self.assumptions & 1 << assumption as u32 != 0
    }
}

/// What a reader knows besides its tokens.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub forced: Option<Format>,
    /// Whether an Input heading comes later.
    pub precedes_input: bool,
}

/// Reads the tokens from `first` to `end`, if they hold any data.
pub(super) fn read(all: &Tokens, first: usize, end: usize, context: Context) -> Result<Option<Box<Data>>> {
    let forced = context.forced;
    // A picture is read from the characters, since its walls look like comments.
    let start_byte = if first == 0 { 0 } else { all.scan(first - 1).rest.at };
    let end_byte = all.at(end - usize::from(end < all.len() && all.kind_before(end) == Kind::Newline));
    let text = all.text.get(..end_byte).unwrap_or("");
    picture::refuse_zeros_and_ones(text, start_byte)?;
    let mut found = numbers(&all.between(first, end), context);
    if !matches!(found, Ok(Some(_)))
        && let Some(picture) = picture::read(text, start_byte, found.is_err(), forced).transpose()
    {
        found = picture.map(Some);
    }
    match (found?, forced) {
        (Some(data), Some(forced)) if data.format != forced => Err(wrong_format(forced, data.format)),
        (data, _) => Ok(data),
    }
}

fn wrong_format(forced: Format, found: Format) -> Error {
    forced.error(Code::WrongFormat).quoting("found", found.name())
}

fn numbers(tokens: &Tokens, context: Context) -> Result<Option<Box<Data>>> {
    let mut literals = literals::find(tokens)?;
    // Lines that fit a judge's format are in that format, whatever their title says.
    let mut table = Ok(None);
    if literals.is_empty() {
        table = read_table(tokens, context.forced);
        if matches!(&table, Ok(Some(data)) if context.forced.is_none_or(|forced| forced == data.format)) {
            return table;
        }
    }
    if let Some(data) = pairs::read(tokens, &literals, context)? {
        return Ok(Some(data));
    }
    literals.retain(|literal| !matches!(literal.content, Content::Dictionary));
    if literals.is_empty() { table } else { bracketed(tokens, literals, context.forced).map(Some) }
}

fn read_table(tokens: &Tokens, forced: Option<Format>) -> Result<Option<Box<Data>>> {
    Table::find(tokens)?.map(|table| counted::read(&table, forced)).transpose()
}

/// Reads literals that are each a board, all in one format.
fn bracketed(tokens: &Tokens, literals: Vec<Literal>, forced: Option<Format>) -> Result<Box<Data>> {
    let mut data = Data::new(Format::Leetcode);
    stray::check(tokens, &literals)?;
    for Literal { first, end, content } in literals {
        let format = if let Content::Board(format, _) = content { format } else { Format::Leetcode };
        if let Some(forced) = forced.filter(|&forced| forced != format) {
            return Err(wrong_format(forced, format));
        }
        if !data.boards.is_empty() && format != data.format {
            return Err(tokens.unexpected(first));
        }
        let inside = tokens.between(first, end);
        let board = match content {
            Content::Board(_, board) => board,
            Content::Rows(rows) => matrix::board(&inside, &rows)?,
            Content::Dictionary => continue,
        };

        marks::check(&inside, board.grid().cell_count(), marks::IN_ROWS)?;
        data.format = format;
        data.push(board).map_err(|error| error.at(tokens.at(first)))?;
    }

    Ok(data)
}
