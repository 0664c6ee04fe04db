//! Plain lines of numbers, with the prose before and after them left out.

use super::edges::{blame_prose, check_numbers, may_be_row, without_label};
use super::kind::Kind;
use super::line::{Line, Lines};
use super::tokens::Tokens;
use crate::{Code, Error, Result};

pub(super) struct Table<'a> {
    /// Its lines, in which every number is a whole one.
    pub tokens: Tokens<'a>,
    pub line_count: u32,
    pub number_count: u32,
    /// How many numbers the first lines have, by which a format is recognised.
    pub opening: [u32; 3],
    pub opens_with_minus_one: bool,
    pub has_minus_one: bool,
    /// The nearest prose before and after.
    neighbours: [Tokens<'a>; 2],
}

/// The numbers of one line: the indexes of the first and the last, and how many there are.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub first: usize,
    pub last: usize,
    pub len: u32,
}

/// The lines of a [`Table`], one at a time. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct TableRows<'a> {
    tokens: &'a Tokens<'a>,
    next: usize,
}

impl<'a> Table<'a> {
    pub fn find(all: &Tokens<'a>) -> Result<Option<Self>> {
        let none = all.between(0, 0);
        let mut table = Self {
            tokens: none,
            line_count: 0,
            number_count: 0,
            opening: [0; 3],
            opens_with_minus_one: false,
            has_minus_one: false,
            neighbours: [none; 2],
        };
        let mut first = 0;
        let mut interruption = None;
        let mut brackets = Brackets::default();
        for whole_line in Lines::of(all) {
            let is_started = table.line_count > 0;
            let line = if is_started { whole_line } else { without_label(all, whole_line) };
            let tokens = all.between(line.first, line.end);
            brackets.count(all, &whole_line, &line)?;
            if !line.is_data() {
                let is_lone_minus = !is_started && tokens.len() == 1 && tokens.is(0, "-");
                if (line.words > 0 || is_lone_minus) && (!is_started || table.neighbours[1].len() == 0) {
                    table.neighbours[usize::from(is_started)] = tokens;
                }
                // A Markdown table has a rule under its first row.
                if (line.words > 0 && is_started) || (line.symbols > 0 && table.line_count > 1) {
                    interruption.get_or_insert(tokens);
                }
                continue;
            }
            if let Some(prose) = interruption {
                return Err(blame_prose(&prose));
            }
            check_numbers(&tokens)?;
            if !is_started {
                first = line.first;
                table.opens_with_minus_one = line.has_minus_one;
            }
            if let Some(opening) = table.opening.get_mut(table.line_count as usize) {
                *opening = line.numbers;
            }
            table.tokens = all.between(first, line.end);
            table.line_count += 1;
            table.number_count += line.numbers;
            table.has_minus_one |= line.has_minus_one;
        }
        if brackets.in_data > 0
            && let Some(row) = table.rows().last()
        {
            return Err(table.tokens.blame(row.first, Code::Unclosed));
        }
        Ok((table.line_count > 0).then_some(table))
    }

    pub fn rows(&self) -> TableRows<'_> {
        TableRows { tokens: &self.tokens, next: 0 }
    }

    /// A matrix does not announce its size, so nothing else would notice a first or last row taken for prose.
    pub fn check_no_row_is_lost(&self) -> Result<()> {
        for tokens in &self.neighbours {
            if may_be_row(tokens, self.opening[0]) || (tokens.len() == 1 && tokens.is(0, "-")) {
                check_numbers(tokens)?;
            }
        }
        Ok(())
    }

    /// Refuses a mistyped pair on the line above (0) or below (1), without which the rest fits a format.
    pub fn check_no_pair_is_lost(&self, side: usize) -> Result<()> {
        let line = &self.neighbours[side];
        if line.len() == 2 && line.kind(0) != Kind::Arrow && may_be_row(line, 2) {
            check_numbers(line)
        } else {
            Ok(())
        }
    }

    /// Refuses a mistyped count on the line after a row. It may leave no token at all, as `#` and `>` do.
    pub fn check_no_count_is_lost(&self, row: Row) -> Result<()> {
        let mut line = self.tokens.characters(row.last);
        line.skip_line();
        while !line.is_done() && line.peek() == '\n' {
            line.next();
        }
        let start = line.at;
        match [line.next(), line.next(), line.next()] {
            ['0'..='9' | '\n' | ' ', '0'..='9' | '\n' | ' ', _] => Ok(()),
            [_, '\n', _] | ['0', _, '\n'] | [_, '0', '\n'] => {
                line.at = start;
                line.skip_line();
                Err(Error::new(Code::NotANumber).quoting("text", line.since(start)).at(start))
            }
            _ => Ok(()),
        }
    }
}

/// The brackets left open, since one too many or too few may have been typed for a digit.
#[derive(Default)]
struct Brackets {
    in_data: i32,
    in_all: i32,
}

impl Brackets {
    /// Takes a whole line, and the part of it after any label.
    fn count(&mut self, tokens: &Tokens, whole: &Line, line: &Line) -> Result<()> {
        self.in_all += whole.nesting;
        if line.is_data() && self.in_all < 0 {
            let closer = (line.first..line.end).rfind(|&index| tokens.kind(index).is_close());
            return Err(tokens.unexpected(closer.unwrap_or(line.first)));
        }
        self.in_all = self.in_all.max(0);
        if line.is_data() || line.words == 0 {
            self.in_data += line.nesting;
        }
        Ok(())
    }
}

impl Iterator for TableRows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        self.next = self.tokens.next_numeric(self.next);
        let mut row = Row { first: self.next, last: self.next, len: 0 };
        while !self.tokens.kind(self.next).ends_line() {
            if self.tokens.kind(self.next).is_numeric() {
                row.last = self.next;
                row.len += 1;
            }
            self.next += 1;
        }
        (row.len > 0).then_some(row)
    }
}
