//! The judges' standard-input formats, which announce how much follows, and the choice between them.

use super::number::Number;
use super::shape::Data;
use super::table::{Row, Table};
use super::{Format, marks, matrix, test_lists};
use crate::puzzles::{Maze, SnakesBuilder};
use crate::{Board, Cell, Code, Error, Result};

/// Reads a table as the format that it was told to, or as the one that it fits. No table fits two: only a
/// matrix has a -1, and the others differ in their first lines or in how their counts add up.
pub(super) fn read(table: &Table, forced: Option<Format>) -> Result<Box<Data>> {
    let data = match forced {
        Some(format) => read_as(table, format)?,
        None => detect(table)?,
    };
    match data.format {
        Format::Baekjoon => table.check_no_pair_is_lost(0)?,
        Format::Lanqiao if table.number_count == 2 => table.check_no_pair_is_lost(1)?,
        // HackerRank's test without one of its counts, a 0, is one of these.
        Format::Gfg if forced.is_none() && data.boards.len() == 1 => {
            table.rows().filter(|row| row.len <= 2).try_for_each(|row| table.check_no_count_is_lost(row))?
        }
        _ => {}
    }
    let highest = |board: &Board| match data.format {
        Format::Lanqiao => board.grid().rows,
        _ => board.grid().cell_count(),
    };
    marks::check(&table.tokens, data.boards.iter().map(highest).max().unwrap_or(0), marks::IN_ROWS)?;
    Ok(data)
}

fn detect(table: &Table) -> Result<Box<Data>> {
    let formats: &[Format] = match table.has_minus_one {
        true => &[Format::Leetcode],
        false => &[Format::Lanqiao, Format::Hackerrank, Format::Baekjoon, Format::Gfg],
    };
    if let Some(data) = formats.iter().find_map(|&format| read_as(table, format).ok()) {
        return Ok(data);
    }
    table.check_no_pair_is_lost(0)?;
    match resembled(table) {
        Some(format) => read_as(table, format),
        None => Err(table
            .tokens
            .blame(table.tokens.next_numeric(0), Code::NoFormat)
            .with("count", table.number_count)),
    }
}

/// The format whose error will make most sense for a table that fits none.
fn resembled(table: &Table) -> Option<Format> {
    let failed_at = |format| read_as(table, format).err().map(|error| (error.code(), error.offset()));
    let counts_well = |format| !matches!(failed_at(format), Some((Code::PortalCount | Code::JumpCount, _)));
    match table.opening {
        _ if table.opens_with_minus_one => Some(Format::Leetcode),
        _ if table.has_minus_one && matrix::has_size_lines(table) => Some(Format::Leetcode),
        [2, 0, _] | [2, (3..), _] => Some(Format::Lanqiao),
        [(3..), 0, _] => [Format::Lanqiao, Format::Baekjoon].into_iter().find(|&format| counts_well(format)),
        [2, 2, _] if table.has_minus_one && !counts_well(Format::Baekjoon) => Some(Format::Leetcode),
        [2, 1 | 2, _] => Some(Format::Baekjoon),
        [1, 1, (3..)] | [1, (5..), 0] => Some(Format::Gfg),
        // The two begin alike. Take the one that read further, unless a square is too high for the small board.
        [1, 1, _] => match (failed_at(Format::Gfg), failed_at(Format::Hackerrank)) {
            (Some((code, gfg)), Some((_, hackerrank)))
                if code != Code::SquareOffBoard && gfg > hackerrank =>
            {
                Some(Format::Gfg)
            }
            _ => Some(Format::Hackerrank),
        },
        _ if table.has_minus_one => Some(Format::Leetcode),
        _ => test_lists::has_comma_layout(table).then_some(Format::Hackerrank),
    }
}

fn read_as(table: &Table, format: Format) -> Result<Box<Data>> {
    let board = match format {
        Format::Leetcode => return matrix::bare(table),
        Format::Hackerrank | Format::Gfg => return test_lists::read(table, format),
        Format::Lanqiao => lanqiao(table)?,
        Format::Baekjoon => baekjoon(table)?,
        Format::Json => return Err(Error::new(Code::MissingField).quoting("name", "version")),
        // The caller refuses it as being in another format.
        Format::Pairs | Format::Picture => return detect(table),
    };
    let mut data = Data::new(format);
    data.push(board)?;
    Ok(data)
}

pub(super) fn expect_length(table: &Table, row: Row, format: Format, expected: u32) -> Result<()> {
    if row.len == expected {
        return Ok(());
    }
    let error = format.error(Code::LineLength).with("expected", expected).with("count", row.len);
    Err(error.at(table.tokens.at(row.first)))
}

pub(super) fn miscounted(code: Code, announced: i64, given: u32) -> Error {
    Error::new(code).with("announced", announced).with("given", given)
}

/// A header of two numbers, then records of `width` numbers: one to a line, or everything on one line.
struct Records<'a> {
    table: &'a Table<'a>,
    next: usize,
    width: u32,
}

impl<'a> Records<'a> {
    fn new(table: &'a Table, format: Format, width: u32) -> Result<Self> {
        for (line, row) in table.rows().enumerate() {
            if table.line_count > 1 || row.len < 2 {
                expect_length(table, row, format, if line == 0 { 2 } else { width })?;
            }
        }
        Ok(Self { table, next: 0, width })
    }

    fn expect_count(&self, code: Code, announced: i64, at: usize) -> Result<()> {
        let numbers = self.table.number_count - 2;
        let count = numbers / self.width;
        if announced != i64::from(count) {
            return Err(miscounted(code, announced, count).at(at));
        }
        if !numbers.is_multiple_of(self.width) {
            return Err(miscounted(code, announced, count + 1).at(at));
        }
        Ok(())
    }

    fn next(&mut self) -> Number {
        let index = self.table.tokens.next_numeric(self.next);
        self.next = index + 1;
        self.table.tokens.known_number(index)
    }
}

fn lanqiao(table: &Table) -> Result<Board> {
    let mut records = Records::new(table, Format::Lanqiao, 4)?;
    let mut maze = records.next().check(|side| Maze::new(side, side))?;
    let portals = records.next();
    portals.check(Maze::check_portal_count)?;
    records.expect_count(Code::PortalCount, portals.value, portals.at)?;
    let grid = maze.grid();
    let mut coordinate = |code| {
        records.next().check(|value| match Cell::numbered(value, grid.rows) {
            Some(line) => Ok(line.index() as u32),
            None if value == 0 => Err(Error::new(Code::ZeroBased).with("last", grid.rows)),
            None => Err(Error::new(code).with("value", value).with("last", grid.rows)),
        })
    };
    let mut cell = || Ok(grid.cell_at(coordinate(Code::RowOffBoard)?, coordinate(Code::ColumnOffBoard)?));
    for _ in 0..portals.value {
        maze.add_portal((cell()?, cell()?))?;
    }
    Ok(Board::Maze(maze))
}

fn baekjoon(table: &Table) -> Result<Board> {
    let mut records = Records::new(table, Format::Baekjoon, 2)?;
    let ladders = records.next();
    let snakes = records.next();
    let lower = ladders.value.min(snakes.value);
    let announced = if lower < 0 { lower } else { ladders.value + snakes.value };
    records.expect_count(Code::JumpCount, announced, snakes.at)?;
    let mut builder = builder_for(Format::Baekjoon)?;
    for _ in 0..announced {
        add_jump(&mut builder, [records.next(), records.next()])?;
    }
    Ok(Board::Snakes(builder.finish()))
}

pub(super) fn builder_for(format: Format) -> Result<SnakesBuilder> {
    let (rows, columns) = format.fixed_size().unwrap_or_default();
    SnakesBuilder::new(rows.into(), columns.into())
}

pub(crate) fn add_jump(builder: &mut SnakesBuilder, [from, to]: [Number; 2]) -> Result<()> {
    let start = from.check(|number| builder.square(number))?;
    let end = to.check(|number| builder.square(number))?;
    from.check(|_| builder.jump(start, end))
}
