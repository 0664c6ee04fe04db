//! Finds what is written in brackets: JSON boards, GeeksforGeeks' lists, rows of numbers and dictionaries.

use super::kind::Kind;
use super::program::{Likeness, belongs_to_search, likeness};
use super::rows::{Rows, assigns_row};
use super::tokens::Tokens;
use super::{Format, assignment, json, pairs, stray};
use crate::{Board, Code, Error, Result, limits};

pub(super) enum Content {
    Board(Format, Board),
    Rows(Rows),
    /// Keys and values, all numbers.
    Dictionary,
}

pub(super) struct Literal {
    /// The indexes of its first token and of the one after its last.
    pub first: usize,
    pub end: usize,
    pub content: Content,
}

/// A bracket that is still open.
struct Bracket {
    index: usize,
    /// Whether it has been read as a list of rows, and was none.
    is_tried: bool,
    /// Whether a literal starts right after it, with the same bracket.
    doubles_literal: bool,
}

struct Finder<'a> {
    tokens: &'a Tokens<'a>,
    open: Vec<Bracket>,
    found: Vec<Literal>,
}

pub(super) fn too_deep(at: usize) -> Error {
    Error::new(Code::TooDeep).with("limit", limits::NESTING).at(at)
}

pub(super) fn find(tokens: &Tokens) -> Result<Vec<Literal>> {
    let mut finder = Finder { tokens, open: Vec::new(), found: Vec::new() };
    let mut index = 0;
    while index < tokens.len() {
        index = match finder.literal_with(index)? {
            Some(literal) => finder.keep(literal)?,
            None => index + 1,
        };
    }
    // This bracket may have been typed for a minus: `[[[1, …`.
    if finder.open.iter().any(|bracket| bracket.doubles_literal) {
        return Err(tokens.unexpected(tokens.len()));
    }
    Ok(finder.found)
}

impl Finder<'_> {
    /// The literal that the token at this index shows to be one. It may have started earlier.
    fn literal_with(&mut self, index: usize) -> Result<Option<Literal>> {
        let tokens = self.tokens;
        let kind = tokens.kind(index);
        let next = tokens.kind(index + 1);
        let literal = |end, content| Ok(Some(Literal { first: index, end, content }));
        match kind {
            Kind::Object => {
                let board = json::board(tokens.text, tokens.at(index), self.open.len())?;
                return literal(index + 1, Content::Board(Format::Json, board));
            }
            Kind::Word if next.assigns() => {
                json::check_no_stray_field(tokens, index, self.open.is_empty())?;
                if let Some((board, end)) = assignment::read(tokens, index)? {
                    return literal(end, Content::Board(Format::Gfg, board));
                }
            }
            Kind::Word if assigns_row(tokens, index) => {
                let (rows, end) = Rows::assigned(tokens, index)?;
                return literal(end, Content::Rows(rows));
            }
            Kind::Number if next.assigns() || tokens.kind_before(index) == Kind::OpenRound => {
                if let Some(first) = self.innermost().map(|bracket| bracket.index)
                    && let Some(end) = pairs::dictionary(tokens, first, index)?
                {
                    return Ok(Some(Literal { first, end, content: Content::Dictionary }));
                }
            }
            _ if kind.is_open() => {
                if self.open.len() == limits::NESTING as usize {
                    return Err(too_deep(tokens.at(index)));
                }
                if let Some(literal) = self.rows_with(index)? {
                    return Ok(Some(literal));
                }
                self.open.push(Bracket { index, is_tried: false, doubles_literal: false });
            }
            _ if kind.is_close() => drop(self.open.pop()),
            _ => {}
        }
        Ok(None)
    }

    /// The innermost open bracket, unless it holds a literal already.
    fn innermost(&mut self) -> Option<&mut Bracket> {
        let previous_end = self.found.last().map_or(0, |literal| literal.end);
        self.open.last_mut().filter(|bracket| bracket.index >= previous_end)
    }

    /// The list of rows of which this bracket opens one.
    fn rows_with(&mut self, row: usize) -> Result<Option<Literal>> {
        let tokens = self.tokens;
        let Some(outer) = self.innermost() else { return Ok(None) };
        let first = outer.index;
        let (rows, end) = match likeness(tokens, first, row) {
            Likeness::Row => Rows::nested(tokens, first)?,
            Likeness::RowOrCode if !outer.is_tried => {
                outer.is_tried = true;
                let Ok(nested) = Rows::nested(tokens, first) else { return Ok(None) };
                nested
            }
            _ => return Ok(None),
        };
        let is_call = tokens.kind(first) == Kind::OpenRound && rows.count() == 1;
        if is_call && rows.has_minus_one && tokens.kind(row) != Kind::OpenRound {
            return Err(tokens.blame(row, Code::FlatMatrix));
        }
        let is_statements =
            tokens.kind(first) == Kind::OpenCurly && rows.has_constructor && rows.has_semicolon;
        if (is_call || is_statements) && !rows.has_minus_one {
            return Ok(None);
        }
        Ok(Some(Literal { first, end, content: Content::Rows(rows) }))
    }

    /// Keeps a literal that could be data, giving the index after it.
    fn keep(&mut self, literal: Literal) -> Result<usize> {
        let tokens = self.tokens;
        let Literal { first, end, .. } = literal;
        self.open.pop_if(|bracket| bracket.index == first);
        let closer =
            if tokens.kind(first) == Kind::Object { Kind::CloseCurly } else { tokens.kind_before(end) };
        let is_wrapped =
            self.open.last().is_some_and(|bracket| tokens.kind(bracket.index).closer() == closer);
        // A bracket that was typed in or over the last number leaves the rest of the literal behind it.
        let is_left_over = tokens.kind(end).is_numeric() || (tokens.kind(end) == closer && !is_wrapped);
        if !is_wrapped && closer == Kind::CloseSquare {
            stray::check_not_closed_early(tokens, end)?;
        }
        if is_left_over && closer.is_close() && tokens.touches_previous(end) {
            return Err(tokens.unexpected(end));
        }
        if let Some(outer) = self.open.last_mut() {
            outer.doubles_literal |= is_wrapped && outer.index + 1 == first;
        }
        if self.found.len() > limits::BOARDS as usize {
            return Err(Error::new(Code::TooManyBoards).with("limit", limits::BOARDS).at(tokens.at(first)));
        }
        if matches!(literal.content, Content::Board(..)) || !belongs_to_search(tokens, first, end) {
            self.found.push(literal);
        }
        Ok(end)
    }
}
