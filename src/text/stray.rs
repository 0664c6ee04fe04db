//! Code and prose may surround a bracketed board, but rows may not: a misplaced bracket could have cut them off.

use super::kind::Kind;
use super::line::{Line, Lines};
use super::literals::{Content, Literal};
use super::rows::Rows;
use super::tokens::Tokens;
use crate::{Code, Result};

/// Checks the lines before, between and after the literals.
pub(super) fn check(tokens: &Tokens, literals: &[Literal]) -> Result<()> {
    let mut first = 0;
    for literal in literals {
        check_gap(tokens, first, Some(literal))?;
        first = literal.end;
    }
    check_gap(tokens, first, None)
}

fn check_gap(tokens: &Tokens, first: usize, next: Option<&Literal>) -> Result<()> {
    let end = next.map_or(tokens.len(), |literal| literal.first);
    let gap = tokens.between(first, end);

    for line in Lines::of(&gap) {
        // One number may share a board's line, as in `assert solve(board) == 4`.
        let shares_line = (line.first == 0 && first > 0) || (line.end == gap.len() && next.is_some());
        let is_allowed = (shares_line && line.numbers == 1)
            || matches!(next, Some(Literal { content: Content::Rows(rows), .. }) if gives_size(&gap, &line, rows));
        if could_be_row(&gap, &line) && !is_allowed {
            return Err(gap.blame(line.first_number, Code::StrayNumbers));
        }
    }
    Ok(())
}

/// Refuses a list whose items go on after its closing bracket, from `end` to another such bracket.
pub(super) fn check_not_closed_early(tokens: &Tokens, end: usize) -> Result<()> {
    let mut depth = 0;
    let mut index = end;
    while depth >= 0 {
        match tokens.kind(index) {
            // A further list of rows is a further board.
            Kind::OpenSquare if depth == 0 => depth += 1,
            Kind::CloseSquare => depth -= 1,
            Kind::Number | Kind::MinusOne | Kind::Comma | Kind::Newline => {}
            _ => return Ok(()),
        }
        index += 1;
    }
    let first_number = tokens.next_numeric(end);
    if first_number >= index {
        return Ok(());
    }
    let is_on_its_line = Line::at(tokens, end).numbers > 0;
    Err(tokens.blame(if is_on_its_line { first_number } else { end - 1 }, Code::StrayNumbers))
}

/// A program has other lists of numbers, such as `dice = [1, 2, 3]` and `dx = [-1, 1, 0, 0]`.
fn could_be_row(tokens: &Tokens, line: &Line) -> bool {
    let has_zero =
        || (line.first..line.end).any(|index| tokens.kind(index) == Kind::Number && tokens.value(index) == 0);
    let is_code = line.has_equals || line.has_long_word(tokens);
    line.is_data() && (!is_code || (line.has_minus_one && line.longest_run > 1 && !has_zero()))
}

/// Whether a line gives a matrix's side, or its rows and columns.
fn gives_size(tokens: &Tokens, line: &Line, rows: &Rows) -> bool {
    let first = line.first_number;
    let last = if line.numbers == 2 { tokens.next_numeric(first + 1) } else { first };
    let count = i64::from(rows.count());
    line.numbers <= 2
        && tokens.value(first) == count
        && tokens.value(last).saturating_mul(count) == i64::from(rows.values)
}
