//! The judges' standard-input formats, which announce how much follows, and the choice between them.

use super::lexer::Number;
use super::lines::{Row, Rows, Table};
use super::{Format, matrix, push_board};
use crate::puzzles::{Maze, SnakesBuilder};
use crate::{Board, Cell, Code, Error, Result};

/// Reads a table as the one format that it fits, or as the one that it was told to.
pub(super) fn detect(table: &Table, forced: Option<Format>) -> Result<(Format, Vec<Board>)> {
    if let Some(format) = forced {
        return Ok((format, read(table, format)?));
    }
    let at = table.opening[0].first_number;
    let mut fit: Option<(Format, Vec<Board>)> = None;
    for format in Format::ALL.into_iter().filter(|&format| format != Format::Leetcode || table.has_minus_one)
    {
        if let Ok(boards) = read(table, format) {
            if let Some((first, _)) = fit {
                return Err(first.error(Code::Ambiguous).quoting("other", format.name()).at(at));
            }
            fit = Some((format, boards));
        }
    }
    match (fit, resembled(table)) {
        (Some(fit), _) => Ok(fit),
        (None, Some(format)) => detect(table, Some(format)),
        (None, None) => Err(Error::new(Code::NoFormat).with("count", table.number_count).at(at)),
    }
}

/// The format whose error will make most sense for a table that fits none.
fn resembled(table: &Table) -> Option<Format> {
    let failed_at = |format| read(table, format).err().map(|error| (error.code(), error.offset()));
    let counts_well = |format| !matches!(failed_at(format), Some((Code::PortalCount | Code::JumpCount, _)));
    match table.opening.map(|line| line.numbers) {
        _ if table.opens_with_minus_one() => Some(Format::Leetcode),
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
        _ => table.has_minus_one.then_some(Format::Leetcode),
    }
}

fn read(table: &Table, format: Format) -> Result<Vec<Board>> {
    match format {
        Format::Leetcode => Ok(vec![matrix::bare(table)?]),
        Format::Lanqiao => Ok(vec![lanqiao(table)?]),
        Format::Baekjoon => Ok(vec![baekjoon(table)?]),
        Format::Hackerrank => tests(table, format, 2),
        Format::Gfg => tests(table, format, 1),
        Format::Json => Err(Error::new(Code::MissingField).quoting("name", "version")),
    }
}

fn expect_length(row: Row, format: Format, expected: u32) -> Result<Row> {
    if row.len == expected {
        return Ok(row);
    }
    Err(format.error(Code::LineLength).with("expected", expected).with("count", row.len).at(row.at))
}

pub(super) fn miscounted(code: Code, announced: i64, given: u32) -> Error {
    Error::new(code).with("announced", announced).with("given", given)
}

/// A header of two numbers, then records of `width` numbers: one to a line, or everything on one line.
struct Records<'a> {
    header: [Number; 2],
    numbers: std::iter::Skip<std::iter::Flatten<Rows<'a>>>,
    count: u32,
    is_whole: bool,
}

impl<'a> Records<'a> {
    fn new(table: &Table<'a>, format: Format, width: u32) -> Result<Self> {
        let mut header = [Number::default(); 2];
        for (line, mut row) in table.rows().enumerate() {
            if table.line_count > 1 || row.len < 2 {
                expect_length(row, format, if line == 0 { 2 } else { width })?;
            }
            if line == 0 {
                header = row.take_array();
            }
        }
        let rest = table.number_count.saturating_sub(2);
        let numbers = table.rows().flatten().skip(2);
        Ok(Self { header, numbers, count: rest / width, is_whole: rest.is_multiple_of(width) })
    }

    fn expect_count(&self, code: Code, announced: i64) -> Result<()> {
        if self.is_whole && announced == self.count.into() {
            return Ok(());
        }
        let given = self.count + u32::from(!self.is_whole && announced == self.count.into());
        Err(miscounted(code, announced, given).at(self.header[1].at))
    }

    fn next(&mut self) -> Number {
        self.numbers.next().unwrap_or_default()
    }
}

fn lanqiao(table: &Table) -> Result<Board> {
    let mut records = Records::new(table, Format::Lanqiao, 4)?;
    let [size, portals] = records.header;
    let mut maze = size.check(|size| Maze::new(size, size))?;
    portals.check(Maze::check_portal_count)?;
    records.expect_count(Code::PortalCount, portals.value)?;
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
    let [ladders, snakes] = records.header.map(|count| count.value);
    let announced = if ladders.min(snakes) < 0 { ladders.min(snakes) } else { ladders + snakes };
    records.expect_count(Code::JumpCount, announced)?;
    let mut builder = builder_for(Format::Baekjoon)?;
    for _ in 0..announced {
        add_jump(&mut builder, [records.next(), records.next()])?;
    }
    Ok(Board::Snakes(builder.finish()))
}

/// A test count, then for each test `lists` lists of jumps, each under its own count.
fn tests(table: &Table, format: Format, lists: u32) -> Result<Vec<Board>> {
    let mut rows = table.rows();
    let count = |row| expect_length(row, format, 1).map(|mut row| row.take_array::<1>()[0]);
    // GeeksforGeeks shows a failed test by itself, without the test count. With fewer than three jumps,
    // that could as well be another format that has lost a number.
    let announced = match table.opening.map(|line| line.numbers) {
        [1, (5..), 0] if format == Format::Gfg => Number { value: 1, at: table.opening[0].first_number },
        _ => count(rows.next().ok_or_else(|| Error::new(Code::Empty))?)?,
    };
    let (mut boards, mut last) = (Vec::new(), announced.at);
    while rows.clone().next().is_some() {
        let mut builder = builder_for(format)?;
        for _ in 0..lists {
            let jumps = count(rows.next().ok_or_else(|| format.error(Code::MissingCount).at(last))?)?;
            let mut given = 0;
            last = jumps.at;
            while let Some(mut row) = rows.clone().next().filter(|row| row.len > 1) {
                rows.next();
                last = expect_length(row, format, row.len.next_multiple_of(2))?.at;
                for _ in 0..row.len / 2 {
                    add_jump(&mut builder, row.take_array())?;
                    given += 1;
                }
            }
            if jumps.value != given.into() {
                return Err(miscounted(Code::JumpCount, jumps.value, given).at(jumps.at));
            }
        }
        push_board(&mut boards, Board::Snakes(builder.finish())).map_err(|error| error.at(last))?;
    }
    if boards.is_empty() || announced.value != boards.len() as i64 {
        let code = if announced.value == 0 && boards.is_empty() { Code::Empty } else { Code::BoardCount };
        return Err(miscounted(code, announced.value, boards.len() as u32).at(announced.at));
    }
    Ok(boards)
}

pub(super) fn builder_for(format: Format) -> Result<SnakesBuilder> {
    let (rows, columns) = format.fixed_size().unwrap_or_default();
    SnakesBuilder::new(rows.into(), columns.into())
}

pub(super) fn add_jump(builder: &mut SnakesBuilder, [from, to]: [Number; 2]) -> Result<()> {
    let start = from.check(|number| builder.square(number))?;
    let end = to.check(|number| builder.square(number))?;
    from.check(|_| builder.jump(start, end))
}
