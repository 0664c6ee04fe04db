//! HackerRank's and GeeksforGeeks' standard input: a count of tests, then each test's counted lists of jumps.

use super::Format;
use super::counted::{add_jump, builder_for, expect_length, miscounted};
use super::kind::Kind;
use super::number::Number;
use super::shape::Data;
use super::table::{Row, Table, TableRows};
use crate::puzzles::SnakesBuilder;
use crate::{Board, Code, Error, Result};

struct Reader<'a> {
    table: &'a Table<'a>,
    format: Format,
    rest: TableRows<'a>,
    /// The first byte of the last line read.
    at: usize,
}

/// Whether both counts are on one line, as in HackerRank's older `3,7`.
pub(super) fn has_comma_layout(table: &Table) -> bool {
    let counts = table.rows().nth(1).unwrap_or_default();
    matches!(table.opening, [1, 2, _]) && table.tokens.kind(counts.first + 1) == Kind::Comma
}

pub(super) fn read(table: &Table, format: Format) -> Result<Box<Data>> {
    let at = table.tokens.at(table.tokens.next_numeric(0));
    let mut reader = Reader { table, format, rest: table.rows(), at };
    // GeeksforGeeks shows a failed test by itself, without the test count. With fewer than three jumps,
    // that could as well be another format that has lost a number.
    let is_one_test = format == Format::Gfg && matches!(table.opening, [1, (5..), 0]);
    let announced = if is_one_test { 1 } else { reader.counts(1)?[0].value };
    let has_commas = format == Format::Hackerrank && has_comma_layout(table);
    let mut data = Data::new(format);
    while reader.peek().is_some() {
        let mut builder = builder_for(format)?;
        if has_commas {
            for count in reader.counts(2)? {
                reader.jumps(&mut builder, count, count.value)?;
            }
        } else {
            for _ in 0..if format == Format::Hackerrank { 2 } else { 1 } {
                let [count, _] = reader.counts(1)?;
                reader.jumps(&mut builder, count, i64::MAX)?;
            }
        }
        data.push(Board::Snakes(builder.finish())).map_err(|error| error.at(reader.at))?;
    }
    let given = data.boards.len() as u32;
    match (announced, given) {
        (0, 0) => Err(Error::new(Code::Empty).at(at)),
        _ if announced != i64::from(given) => Err(miscounted(Code::BoardCount, announced, given).at(at)),
        _ => Ok(data),
    }
}

impl Reader<'_> {
    fn peek(&self) -> Option<Row> {
        { self.rest }.next()
    }

    /// Takes a line that has to be of this length.
    fn line(&mut self, length: u32) -> Result<Row> {
        let row = self.rest.next().ok_or_else(|| self.format.error(Code::MissingCount).at(self.at))?;
        expect_length(self.table, row, self.format, length)?;
        self.at = self.table.tokens.at(row.first);
        Ok(row)
    }

    /// The first and the last number of a line of counts.
    fn counts(&mut self, length: u32) -> Result<[Number; 2]> {
        let row = self.line(length)?;
        Ok([self.table.tokens.known_number(row.first), self.table.tokens.known_number(row.last)])
    }

    /// Takes lines of pairs until a line has one number, or `enough` pairs are read.
    fn jumps(&mut self, builder: &mut SnakesBuilder, count: Number, enough: i64) -> Result<()> {
        let tokens = &self.table.tokens;
        let mut given = 0;
        while i64::from(given) < enough
            && let Some(row) = self.peek().filter(|row| row.len > 1)
        {
            let mut from = self.line(row.len.next_multiple_of(2))?.first;
            while from < row.last {
                let to = tokens.next_numeric(from + 1);
                add_jump(builder, [tokens.known_number(from), tokens.known_number(to)])?;
                given += 1;
                from = tokens.next_numeric(to + 1);
            }
        }
        if count.value != i64::from(given) {
            return Err(miscounted(Code::JumpCount, count.value, given).at(count.at));
        }
        Ok(())
    }
}
