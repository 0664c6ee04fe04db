//! Finds where the data is among the prose, and what shape it has.

use super::headings::{self, Heading, Role};
use super::lexer::{Kind, Lexer};
use super::lines::Line;
use super::{assignment, json, push_board};
use crate::{Board, Code, Error, Result, limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// `{"version": 1, …}`
    Json,
    /// `[[…], […]]`
    Matrix,
    /// `N = 8` and `arr[] = {…}`
    Assignment,
    /// Plain lines of numbers.
    Lines,
}

pub(super) struct Outline<'a> {
    pub shape: Shape,
    /// The part of the text that holds the data, with any prose around it.
    pub data: Lexer<'a>,
    /// All that follows the start of the data.
    pub rest: Lexer<'a>,
}

/// The text from one Output heading to the next.
#[derive(Default)]
struct Section<'a> {
    /// The first section may hold data anywhere. A later one may only under an Input heading.
    is_first: bool,
    input: Option<Heading<'a>>,
    /// Where the first and the last remark start, of those since the last row.
    remarks: Option<(usize, usize)>,
}

impl<'a> Section<'a> {
    fn note(&mut self, heading: Heading<'a>, whole: Lexer) {
        if heading.role == Role::Remark {
            self.remarks = Some((self.closing_remark(whole, heading.at).unwrap_or(heading.at), heading.at));
        } else if self.input.is_none() {
            (self.input, self.remarks) = (Some(heading), None);
        }
    }

    /// The first of the remarks that no row follows before `end`.
    fn closing_remark(&self, whole: Lexer, end: usize) -> Option<usize> {
        self.remarks.filter(|&(_, last)| !has_rows(whole.between(last, end))).map(|(first, _)| first)
    }

    fn outline(&self, whole: Lexer<'a>, end: usize) -> Result<Option<Outline<'a>>> {
        // What precedes an Input heading is statement, unless it has rows of its own.
        let follows_rows =
            |input: &Heading| self.is_first && lines(whole.between(0, input.at)).any(Line::is_bare_row);
        let headed = self.input.filter(|input| !follows_rows(input)).map(|input| input.body.at);
        for start in [headed, self.is_first.then_some(0)].into_iter().flatten() {
            for end in [self.closing_remark(whole, end), Some(end)].into_iter().flatten() {
                let data = whole.between(start, end);
                if let Some(shape) = shape_of(data)? {
                    return Ok(Some(Outline { shape, data, rest: whole.between(start, whole.end()) }));
                }
            }
        }
        Ok(None)
    }
}

/// The data ends at an Output heading. If there was none before it, as in a statement that first describes
/// its output, the search goes on.
pub(super) fn find(text: &str) -> Result<Outline<'_>> {
    let whole = Lexer::new(text);
    let mut section = Section { is_first: true, ..Section::default() };
    for heading in headings::all(whole) {
        if heading.role != Role::Output {
            section.note(heading, whole);
        } else if let Some(outline) = std::mem::take(&mut section).outline(whole, heading.at)? {
            return Ok(outline);
        }
    }
    section.outline(whole, text.len())?.ok_or_else(|| Error::new(Code::Empty))
}

fn lines(mut text: Lexer<'_>) -> impl Iterator<Item = Line> {
    std::iter::from_fn(move || Line::read(&mut text))
}

fn has_rows(text: Lexer) -> bool {
    lines(text).any(|line| line.is_data() && line.numbers > 1) || !matches!(next_literal(text), Ok(None))
}

fn shape_of(text: Lexer) -> Result<Option<Shape>> {
    let literal = next_literal(text)?.map(|(shape, _)| shape);
    Ok(literal.or_else(|| lines(text).any(Line::is_data).then_some(Shape::Lines)))
}

/// The shape and first byte of the first bracketed board.
fn next_literal(mut lexer: Lexer) -> Result<Option<(Shape, usize)>> {
    let mut open = [(' ', 0); limits::NESTING as usize];
    let (mut depth, mut previous) = (0_usize, Kind::Newline);
    loop {
        let token = lexer.next_across_lines();
        match token.kind {
            Kind::End => return Ok(None),
            Kind::Word if assignment::starts_at(token, lexer) => {
                return Ok(Some((Shape::Assignment, token.at)));
            }
            Kind::Word if depth > 0 && open[depth - 1].0 == '}' && json::is_field(token, lexer) => {
                return Ok(Some((Shape::Json, open[depth - 1].1)));
            }
            Kind::Open(_) if depth > 0 && starts_row(lexer, matches!(previous, Kind::Open(']' | '}'))) => {
                return Ok(Some((Shape::Matrix, open[depth - 1].1)));
            }
            Kind::Open(close) => {
                let too_deep = || Error::new(Code::TooDeep).with("limit", limits::NESTING).at(token.at);
                *open.get_mut(depth).ok_or_else(too_deep)? = (close, token.at);
                depth += 1;
            }
            Kind::Close(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        previous = token.kind;
    }
}

/// Whether a bracket inside another opens a row, rather than an aside such as "(see [1])".
fn starts_row(mut lexer: Lexer, follows_bracket: bool) -> bool {
    let (first, mut second) = (lexer.next_across_lines(), lexer.next());
    if matches!(second.kind, Kind::Comma | Kind::Semicolon) {
        second = lexer.next_across_lines();
    }
    first.is_numeric() && (follows_bracket || second.is_numeric() || first.kind == Kind::Number(-1))
}

/// Reads each bracketed board of a text. Code and prose may surround them, but numbers may not: those
/// could be rows that a misplaced bracket has cut off.
pub(super) fn each_literal(mut text: Lexer, read: fn(&mut Lexer) -> Result<Board>) -> Result<Vec<Board>> {
    let mut boards = Vec::new();
    loop {
        let next = next_literal(text)?.map(|(_, at)| at);
        let gap = text.between(text.at, next.unwrap_or(text.end()));
        for line in lines(gap) {
            // One number may share the board's line, as in `assert solve(board) == 4`.
            let shares_line = (line.start == gap.at && !boards.is_empty())
                || (next.is_some() && line.end == gap.end() && !line.is_closed);
            if line.is_data() && (line.numbers > 1 || !shares_line) {
                return Err(Error::new(Code::StrayNumbers).at(line.first_number));
            }
        }
        let Some(at) = next else { return Ok(boards) };
        text.at = at;
        let board = read(&mut text)?;
        push_board(&mut boards, board).map_err(|error| error.at(at))?;
    }
}
