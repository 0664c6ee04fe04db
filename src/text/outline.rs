//! Finds where the data is among the prose, and what shape it has.

use super::headings::{self, Role};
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
    pub output: Option<String>,
}

/// The data ends at an Output heading. If there was none before it, as in a statement that first describes
/// its output, the search resumes at the next Input heading.
pub(super) fn find(text: &str) -> Result<Outline<'_>> {
    let whole = Lexer::new(text);
    let mut headings = headings::all(whole);
    let (mut start, mut input, mut remark) = (Some(0), None, None);
    loop {
        let heading = headings.next();
        match heading.map(|heading| (heading.role, heading)) {
            Some((Role::Input, heading)) if input.is_none() => (input, remark) = (Some(heading), None),
            Some((Role::Input, _)) => {}
            // Only a remark that comes after the last row closes the data.
            Some((Role::Remark, heading)) => {
                if remark.is_none_or(|(_, checked)| has_rows(whole.between(checked, heading.at))) {
                    remark = Some((heading.at, heading.at));
                }
                remark = remark.map(|(at, _)| (at, heading.at));
            }
            Some((Role::Output, _)) | None => {
                let mut end = heading.map_or(text.len(), |heading| heading.at);
                if let Some((at, checked)) = remark.take()
                    && !has_rows(whole.between(checked, end))
                    && shape_of(whole.between(start.or(input.map(|input| input.at)).unwrap_or(at), at))?
                        .is_some()
                {
                    end = at;
                }
                // What precedes an Input heading is statement, unless it has rows of its own.
                let headed = input.take().filter(|input| {
                    start.is_none_or(|start| !lines(whole.between(start, input.at)).any(Line::is_bare_row))
                });
                for from in [headed.map(|input| input.body.at), start.take()].into_iter().flatten() {
                    let data = whole.between(from, end);
                    if let Some(shape) = shape_of(data)? {
                        let output = headings::program_output(whole.between(from, text.len()));
                        return Ok(Outline { shape, data, output });
                    }
                }
                if heading.is_none() {
                    return Err(Error::new(Code::Empty));
                }
            }
        }
    }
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
