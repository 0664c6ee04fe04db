//! LeetCode's matrix: the top row first, each value -1 or where that square's jump ends.

use super::lexer::{Kind, Lexer, Number};
use super::lines::Table;
use super::list::List;
use crate::puzzles::SnakesBuilder;
use crate::{Board, Code, Error, Result, limits};

#[derive(Default)]
struct Matrix {
    /// Each row's first byte and length.
    rows: Vec<(usize, u32)>,
    /// The values other than -1, each with its place in reading order.
    jumps: Vec<(u32, Number)>,
    count: u32,
}

impl Matrix {
    fn add_row(&mut self, at: usize) -> Result<()> {
        self.check_room(self.rows.len() as u32, at)?;
        self.rows.push((at, 0));
        Ok(())
    }

    fn add(&mut self, number: Number) -> Result<()> {
        self.check_room(self.count, number.at)?;
        if number.value != -1 {
            self.jumps.push((self.count, number));
        }
        self.count += 1;
        if let Some((_, length)) = self.rows.last_mut() {
            *length += 1;
        }
        Ok(())
    }

    fn check_room(&self, used: u32, at: usize) -> Result<()> {
        if used < limits::SQUARES { Ok(()) } else { Err(SnakesBuilder::too_many_squares().at(at)) }
    }

    /// The length that most rows have, so that the odd row is the one blamed.
    fn usual_length(&self) -> u32 {
        let (mut usual, mut lead) = (0, 0);
        for &(_, length) in &self.rows {
            usual = if lead == 0 { length } else { usual };
            lead += if length == usual { 1 } else { -1 };
        }
        usual
    }

    fn board(self, at: usize) -> Result<Board> {
        let columns = self.usual_length();
        if let Some((row, &(at, count))) = (1_u32..).zip(&self.rows).find(|(_, row)| row.1 != columns) {
            return Err(Error::new(Code::Ragged)
                .with("row", row)
                .with("count", count)
                .with("usual", columns)
                .at(at));
        }
        let mut builder =
            SnakesBuilder::new(self.rows.len() as i64, columns.into()).map_err(|error| error.at(at))?;
        for (place, number) in self.jumps {
            let to = number.check(|value| match value {
                ..1 => Err(Error::new(Code::BadMatrixValue).with("value", value).with("last", self.count)),
                _ => builder.square(value),
            })?;
            builder.jump(builder.grid.cell_at(place / columns, place % columns), to)?;
        }
        Ok(Board::Snakes(builder.finish()))
    }
}

/// Reads a list of lists, from its first bracket.
pub(super) fn bracketed(lexer: &mut Lexer) -> Result<Board> {
    let first = lexer.next();
    let (mut matrix, mut rows) = (Matrix::default(), List::opened_by(first)?);
    let (mut semicolon, mut has_comma) = (None, false);
    while let Some(start) = rows.next(lexer)? {
        // A row may begin with its constructor: `vec!`, `new int[]`, `intArrayOf`, `&`.
        let mut open = start;
        while matches!(open.kind, Kind::Word | Kind::Symbol) && !open.text.starts_with(['.', '…']) {
            open = lexer.next();
        }
        let mut row = List::opened_by(open).map_err(|_| start.unexpected())?;
        matrix.add_row(open.at)?;
        while let Some(value) = row.next(lexer)? {
            matrix.add(value.number()?)?;
        }
        semicolon = semicolon.or(row.semicolon);
        has_comma |= row.has_comma;
    }
    // Rust's `[-1; 6]` and Python's `[…] * 6` repeat a value. Read as they stand, they would be another board.
    if let Some(at) = semicolon.filter(|_| has_comma || rows.has_comma) {
        return Err(Error::new(Code::Unexpected).quoting("text", ";").at(at));
    }
    let mut after = *lexer;
    let next = after.next();
    if next.text.starts_with('*') && (next.kind == Kind::Word || after.next().is_numeric()) {
        return Err(next.unexpected());
    }
    matrix.board(first.at)
}

/// Reads one row a line.
pub(super) fn bare(table: &Table) -> Result<Board> {
    let at = table.opening[0].first_number;
    if table.line_count == 1 {
        return Err(Error::new(Code::FlatMatrix).at(at));
    }
    table.check_no_row_is_lost()?;
    let mut matrix = Matrix::default();
    for mut row in table.rows() {
        matrix.add_row(row.at)?;
        row.try_for_each(|number| matrix.add(number))?;
    }
    matrix.board(at)
}
