//! Rows of numbers in brackets. They may be a matrix or a list of pairs.

use super::kind::Kind;
use super::line::Line;
use super::list::List;
use super::tokens::Tokens;
use crate::puzzles::SnakesBuilder;
use crate::{Code, Error, Result, limits};

/// The size of some rows. Their values stay in the tokens.
#[derive(Default)]
pub(super) struct Rows {
    /// Each row's first byte and length.
    rows: Vec<(usize, u32)>,
    pub values: u32,
    pub has_minus_one: bool,
    /// Whether a row begins with a constructor or a call: `vec!`, `new int[]`, `intArrayOf`, `put`.
    pub has_constructor: bool,
    /// Whether semicolons separate the rows.
    pub has_semicolon: bool,
}

impl Rows {
    pub fn count(&self) -> u32 {
        self.rows.len() as u32
    }

    pub fn add(&mut self, at: usize, length: u32) -> Result<()> {
        self.values += length;
        if self.values.max(self.count()) > limits::SQUARES {
            return Err(SnakesBuilder::too_many_squares().at(at));
        }
        self.rows.push((at, length));
        Ok(())
    }

    pub fn columns(&self) -> Result<u32> {
        usual_length(&self.rows)
    }

    /// Reads one row from its constructor or its bracket, giving the list at its end.
    fn read_row(&mut self, tokens: &Tokens, first: usize) -> Result<List> {
        let open = past_constructor(tokens, first);
        if !tokens.kind(open).is_open() {
            return Err(tokens.unexpected(first));
        }
        self.has_constructor |= open > first;
        let mut row = List::at(tokens, open);
        let mut length = 0;
        while let Some(index) = row.number(tokens)? {
            length += 1;
            self.has_minus_one |= tokens.kind(index) == Kind::MinusOne;
        }
        self.add(tokens.at(open), length)?;
        Ok(row)
    }

    /// Reads a list of lists from its first bracket, giving the index after its last.
    pub fn nested(tokens: &Tokens, open: usize) -> Result<(Self, usize)> {
        let mut rows = Self::default();
        let mut list = List::at(tokens, open);
        let mut semicolon = None;
        let mut has_comma = false;
        while let Some(first) = list.item(tokens)? {
            let row = rows.read_row(tokens, first)?;
            list.next = row.next;
            semicolon = semicolon.or(row.semicolon);
            has_comma |= row.has_comma;
        }
        // Rust's `[-1; 6]` and Python's `[…] * 6` repeat a value. Read as they stand, they would be another board.
        if let Some(index) = semicolon.filter(|_| has_comma || list.has_comma) {
            return Err(tokens.unexpected(index));
        }
        let end = list.next;
        let has_factor = tokens.kind(end) == Kind::Word || tokens.kind(end + 1).is_numeric();
        if tokens.characters(end).peek() == '*' && has_factor {
            return Err(tokens.unexpected(end));
        }
        rows.has_semicolon = list.semicolon.is_some();
        Ok((rows, end))
    }

    /// Reads `grid[0] = {…}; grid[1] = {…};` from its first name, giving the index after its last bracket.
    pub fn assigned(tokens: &Tokens, first: usize) -> Result<(Self, usize)> {
        let mut rows = Self::default();
        let mut name = first;
        let mut end = first;
        while assigns_row(tokens, name) {
            if tokens.value(name + 1) != i64::from(rows.count()) {
                return Err(tokens.unexpected(name + 1));
            }
            end = rows.read_row(tokens, name + 3)?.next;
            name = tokens.across_lines(end + usize::from(tokens.kind(end).is_separator()));
        }
        // A typo in the last assignment must not lose its row.
        let next = Line::at(tokens, name);
        if next.longest_run >= rows.columns()?.max(2) {
            return Err(tokens.blame(next.first_number, Code::StrayNumbers));
        }
        Ok((rows, end))
    }
}

/// Whether `grid[0] = {-1, 3` starts here.
pub(super) fn assigns_row(tokens: &Tokens, name: usize) -> bool {
    if tokens.kind(name + 1) != Kind::Subscript || tokens.kind(name + 2) != Kind::Equals {
        return false;
    }
    let open = past_constructor(tokens, name + 3);
    let has_numbers = tokens.kind(open + 1).is_numeric() && tokens.kind(open + 3).is_numeric();
    tokens.kind(open).is_open() && has_numbers && tokens.value(name + 1) >= 0
}

fn past_constructor(tokens: &Tokens, first: usize) -> usize {
    // Dots stand for rows left out, a minus has lost its number, and a `#` was meant to hide the row.
    let is_part = |&index: &usize| match tokens.kind(index) {
        Kind::Word | Kind::Symbol => !matches!(tokens.characters(index).peek(), '.' | '-' | '#'),
        kind => matches!(kind, Kind::Subscript | Kind::Colon),
    };
    first + (first..first + 12).take_while(is_part).count()
}

/// The length of every row, given each one's first byte and length. If they differ, the odd one out is blamed.
pub(super) fn usual_length(rows: &[(usize, u32)]) -> Result<u32> {
    // Boyer and Moore's majority vote.
    let mut usual = 0;
    let mut lead = 0;
    for &(_, length) in rows {
        if lead == 0 {
            usual = length;
        }
        lead += if length == usual { 1 } else { -1 };
    }
    match (1_u32..).zip(rows).find(|(_, row)| row.1 != usual) {
        Some((row, &(at, count))) => {
            Err(Error::new(Code::Ragged).with("row", row).with("count", count).with("usual", usual).at(at))
        }
        None => Ok(usual),
    }
}
