//! LeetCode's matrix: the top row first, each value -1 or where that square's jump ends.

use crate::puzzles::SnakesBuilder;
use crate::text::assumption::Assumption;
use crate::text::data::Data;
use crate::text::format::Format;
use crate::text::values::{Row, usual_length};
use crate::{Board, Code, Error, Result};

pub(in crate::text) fn board(rows: &[Row]) -> Result<Board> {
    let lengths: Vec<_> = rows.iter().map(|row| (row.start(), row.length)).collect();
    let columns = usual_length(&lengths)?;
    let builder = SnakesBuilder::new(rows.len() as i64, columns.into());
    let mut builder = builder.map_err(|error| error.at(rows.first().map_or(0, Row::start)))?;
    let grid = builder.grid;
    for (row, values) in (0..).zip(rows) {
        for (column, number) in (0..).zip(values.numbers()).filter(|(_, number)| number.value != -1) {
            let to = number.check(|value| match value {
                ..1 => {
                    Err(Error::new(Code::BadMatrixValue).with("value", value).with("last", grid.cell_count()))
                }
                _ => builder.square(value),
            })?;
            builder.jump(grid.cell_at(row, column), to)?;
        }
    }
    Ok(Board::Snakes(builder.finish()))
}

/// Reads one row a line. A line above may give the size, and a line above that the number of matrices.
pub(super) fn read(rows: &[Row]) -> Result<Data> {
    if let [only] = rows {
        return Err(Error::new(Code::FlatMatrix).at(only.start()));
    }
    let Some(matrices) = under_size_lines(rows) else { return Ok(Data::of(Format::Leetcode, board(rows)?)) };
    let mut data = Data::new(Format::Leetcode);
    data.assume(Assumption::SizeLine);
    for matrix in matrices {
        data.push(board(matrix)?)?;
    }
    Ok(data)
}

/// The matrices, if each is under a line that gives its side, or its rows and columns.
pub(super) fn under_size_lines<'a>(rows: &'a [Row]) -> Option<Vec<&'a [Row<'a>]>> {
    let (count, mut rest) = match rows {
        [count @ Row { length: 1, .. }, size, first, ..]
            if size.length <= 2 && first.length > size.length =>
        {
            (count.numbers().next()?.value, &rows[1..])
        }
        _ => (1, rows),
    };
    let mut matrices = Vec::new();
    while let Some(size) = rest.split_off_first() {
        let height = size.numbers().next()?.value;
        let width = size.numbers().last()?.value;
        let matrix = rest.split_off(..usize::try_from(height).ok()?)?;
        if size.length > 2 || width != i64::from(matrix.first()?.length) || height.max(width) < 2 {
            return None;
        }
        matrices.push(matrix);
    }
    (matrices.len() as i64 == count).then_some(matrices)
}
