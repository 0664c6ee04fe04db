//! What the judges' standard inputs share: counts that announce how much follows.

use crate::puzzles::SnakesBuilder;
use crate::text::assumption::Assumption;
use crate::text::data::{Data, Name, add_jump};
use crate::text::format::Format;
use crate::text::number::Number;
use crate::text::values::{Row, Span};
use crate::{Board, Code, Error, Result, limits};

pub(super) fn check_count(code: Code, announced: Number, given: u32) -> Result<()> {
    if announced.value == i64::from(given) {
        return Ok(());
    }
    Err(Error::new(code).with("announced", announced.value).with("given", given).at(announced.at))
}

fn check_length(row: &Row, format: Format, expected: u32) -> Result<()> {
    if row.length == expected {
        return Ok(());
    }
    Err(format.error(Code::LineLength).with("expected", expected).with("count", row.length).at(row.start()))
}

/// An empty board of a format's fixed size.
pub(super) fn empty_board(format: Format) -> Result<SnakesBuilder> {
    let (rows, columns) = format.fixed_size().unwrap_or_default();
    SnakesBuilder::new(rows.into(), columns.into())
}

/// A header of two numbers, then records of one width: one to a line, or everything on one line.
pub(super) struct Records<'a> {
    pub header: [Number; 2],
    pub rest: Span<'a>,
    numbers: u32,
    width: u32,
}

impl<'a> Records<'a> {
    pub fn new(rows: &[Row<'a>], format: Format, width: u32) -> Result<Self> {
        for (line, row) in rows.iter().enumerate() {
            if rows.len() > 1 || row.length < 2 {
                check_length(row, format, if line == 0 { 2 } else { width })?;
            }
        }
        let mut rest = rows[0].values.first().until(rows[rows.len() - 1].values.end());
        let header = rest.next_pair().ok_or_else(|| Error::new(Code::Empty))?;
        Ok(Self { header, rest, numbers: rows.iter().map(|row| row.length).sum::<u32>() - 2, width })
    }

    pub fn check_count(&self, code: Code, announced: Number) -> Result<()> {
        check_count(code, announced, self.numbers / self.width)?;
        check_count(code, announced, self.numbers.div_ceil(self.width))
    }
}

/// Lines of tests, each with counted lists of jumps.
pub(super) struct Tests<'a> {
    rest: &'a [Row<'a>],
    /// The first byte of the last line read.
    at: usize,
    data: Data,
}

/// Reads one test onto an empty board.
type TestReader<'a> = &'a dyn Fn(&mut Tests, &mut SnakesBuilder) -> Result<()>;

impl<'a> Tests<'a> {
    /// Reads every test. If `is_counted`, the first line says how many there are.
    pub fn read(rows: &'a [Row], format: Format, is_counted: bool, read_test: TestReader) -> Result<Data> {
        let at = rows[0].start();
        let mut tests = Self { rest: rows, at, data: Data::new(format) };
        let announced = if is_counted { tests.counts(1)?[0] } else { Number { value: 1, at } };
        tests.data.boards.reserve_exact(rows.len().min(limits::BOARDS as usize));
        while !tests.rest.is_empty() {
            let mut builder = empty_board(format)?;
            read_test(&mut tests, &mut builder)?;
            tests.data.push(Board::Snakes(builder.finish())).map_err(|error| error.at(tests.at))?;
        }
        check_count(Code::BoardCount, announced, tests.data.boards.len() as u32)?;
        if tests.data.boards.is_empty() { Err(Error::new(Code::Empty).at(at)) } else { Ok(tests.data) }
    }

    /// Takes a line that has to be of this length.
    fn line(&mut self, length: u32) -> Result<&'a Row<'a>> {
        let format = self.data.format;
        let row = self.rest.split_off_first().ok_or_else(|| format.error(Code::MissingCount).at(self.at))?;
        check_length(row, format, length)?;
        self.at = row.start();
        Ok(row)
    }

    /// Takes a line of so many counts.
    pub fn counts(&mut self, length: u32) -> Result<Vec<Number>> {
        Ok(self.line(length)?.numbers().collect())
    }

    /// Takes lines of pairs until a line has one number, or `enough` pairs are read.
    pub fn jumps(
        &mut self,
        builder: &mut SnakesBuilder,
        name: Name,
        count: Number,
        enough: i64,
    ) -> Result<()> {
        let mut given = 0;
        while i64::from(given) < enough
            && let Some(row) = self.rest.first().filter(|row| row.length > 1)
        {
            let mut numbers = self.line(row.length.next_multiple_of(2))?.values.clone();
            while let Some(jump) = numbers.next_pair() {
                add_jump(builder, jump)?;
                self.data.assume_if(!name.suits(jump), Assumption::WrongWay);
                given += 1;
            }
        }
        check_count(Code::JumpCount, count, given)
    }

    /// Takes a count on a line of its own, and the lines of pairs under it.
    pub fn counted_jumps(&mut self, builder: &mut SnakesBuilder, name: Name) -> Result<()> {
        let count = self.counts(1)?[0];
        self.jumps(builder, name, count, i64::MAX)
    }
}
