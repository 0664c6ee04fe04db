//! The Lanqiao Cup's maze: `n m`, then m portals, each `row column row column`.

use super::counted::Records;
use crate::puzzles::Maze;
use crate::text::data::Data;
use crate::text::format::Format;
use crate::text::number::Number;
use crate::text::values::Row;
use crate::{Board, Cell, Code, Error, Grid, Result};

pub(super) fn read(rows: &[Row]) -> Result<Data> {
    let mut records = Records::new(rows, Format::Lanqiao, 4)?;
    let [side, portals] = records.header;
    let mut maze = side.check(|side| Maze::new(side, side))?;
    portals.check(Maze::check_portal_count)?;
    records.check_count(Code::PortalCount, portals)?;
    let grid = maze.grid();
    while let Some((first, second)) = records.rest.next_pair().zip(records.rest.next_pair()) {
        maze.add_portal((cell(grid, first)?, cell(grid, second)?))?;
    }
    Ok(Data::of(Format::Lanqiao, Board::Maze(maze)))
}

fn cell(grid: Grid, [row, column]: [Number; 2]) -> Result<Cell> {
    let index = |coordinate: Number, code| {
        coordinate.check(|value| match Cell::numbered(value, grid.rows) {
            Some(line) => Ok(line.index() as u32),
            None if value == 0 => Err(Error::new(Code::ZeroBased).with("last", grid.rows)),
            None => Err(Error::new(code).with("value", value).with("last", grid.rows)),
        })
    };
    Ok(grid.cell_at(index(row, Code::RowOffBoard)?, index(column, Code::ColumnOffBoard)?))
}
