//! LeetCode's matrix: the top row first, each value -1 or where that square's jump ends.

use super::characters::Characters;
use super::kind::Kind;
use super::lexer::Lexer;
use super::rows::Rows;
use super::shape::Data;
use super::table::{Row, Table, TableRows};
use super::tokens::Tokens;
use super::{Assumption, Format};
use crate::puzzles::SnakesBuilder;
use crate::{Board, Code, Error, Result};

/// The board whose values are the numbers among these tokens.
pub(super) fn board(tokens: &Tokens, rows: &Rows) -> Result<Board> {
    let columns = rows.columns()?;
    let builder = SnakesBuilder::new(rows.count().into(), columns.into());
    let mut builder = builder.map_err(|error| error.at(tokens.at(0)))?;
    let mut place = 0;
    for index in 0..tokens.len() {
        let kind = tokens.kind(index);
        if kind == Kind::Number {
            let to = tokens.known_number(index).check(|value| match value {
                ..1 => Err(Error::new(Code::BadMatrixValue).with("value", value).with("last", rows.values)),
                _ => builder.square(value),
            })?;
            builder.jump(builder.grid.cell_at(place / columns, place % columns), to)?;
        }
        place += u32::from(kind.is_numeric());
    }
    Ok(Board::Snakes(builder.finish()))
}

/// Reads one row a line. A line above may give the size, and a line above that the number of matrices.
pub(super) fn bare(table: &Table) -> Result<Box<Data>> {
    if table.line_count == 1 {
        return Err(table.tokens.blame(table.rows().next().unwrap_or_default().first, Code::FlatMatrix));
    }
    let mut data = Data::new(Format::Leetcode);
    if has_size_lines(table) {
        data.assume_if(true, Assumption::SizeLine);
        let (mut rest, _) = past_count(table);
        while let Some(size) = rest.next() {
            data.push(take_rows(table, &mut rest, table.tokens.value(size.first))?)?;
        }
    } else {
        table.check_no_row_is_lost()?;
        data.push(take_rows(table, &mut table.rows(), i64::MAX)?)?;
    }
    Ok(data)
}

/// The lines after the count of matrices, and that count, which is 1 if no line gives it.
fn past_count<'a>(table: &'a Table) -> (TableRows<'a>, i64) {
    let mut rest = table.rows();
    let is_counted = matches!(table.opening, [1, 1, (2..)] | [1, 2, (3..)]);
    let count = if is_counted { rest.next().map_or(0, |row| table.tokens.value(row.first)) } else { 1 };
    (rest, count)
}

/// Whether the lines are matrices, each under a line that gives its side, or its rows and columns.
pub(super) fn has_size_lines(table: &Table) -> bool {
    let (mut rest, mut count) = past_count(table);
    while let Some(size) = rest.next() {
        let rows = table.tokens.value(size.first);
        let columns = table.tokens.value(size.last);
        let fits = size.len <= 2 && rows > 0 && rest.next().is_some_and(|row| columns == i64::from(row.len));
        if !fits || rows.max(columns) < 2 || !(1..rows).all(|_| rest.next().is_some()) {
            return false;
        }
        count -= 1;
    }
    count == 0
}

fn take_rows(table: &Table, rest: &mut TableRows, most: i64) -> Result<Board> {
    let mut rows = Rows::default();
    let mut span = None;
    while i64::from(rows.count()) < most
        && let Some(Row { first, last, len }) = rest.next()
    {
        rows.add(table.tokens.at(first), len)?;
        span = Some((span.map_or(first, |(first, _)| first), last + 1));
    }
    let (first, end) = span.unwrap_or_default();
    board(&table.tokens.between(first, end), &rows)
}

/// Refuses a matrix if a comment holds the row that would make it square, or a row whose first digit is the `#`.
pub(super) fn check_no_row_is_commented(data: &Data, lexer: &Lexer) -> Result<()> {
    let (Some((at, length)), [board], Format::Leetcode) =
        (lexer.commented_row, &data.boards[..], data.format)
    else {
        return Ok(());
    };
    let grid = board.grid();
    let mut marker = Characters::new(lexer.tokens().text, at);
    let replaces_digit =
        marker.eat("# ") && length + 1 == grid.columns && !marker.peek().is_ascii_alphabetic();
    let completes_square = length == grid.columns && grid.rows + 1 == grid.columns;
    if completes_square || (replaces_digit && grid.rows != grid.columns) {
        return Err(Error::new(Code::CommentedRow).at(at));
    }
    Ok(())
}
