//! GeeksforGeeks: `n = 6, lad[] = […], sn[] = […]`, the older `N = 8, arr[] = {…}`, and its standard input.

use super::counted::{Tests, check_count, empty_board};
use crate::puzzles::SnakesBuilder;
use crate::text::assumption::Assumption;
use crate::text::data::{Data, Name, add_jump};
use crate::text::format::Format;
use crate::text::lexer::Kind;
use crate::text::values::{Line, Row, Value};
use crate::{Board, Code, Error, Result};

/// Reads a test count, then for each test N and 2N numbers.
pub(super) fn read(rows: &[Row]) -> Result<Data> {
    // A failed test is shown by itself. With fewer than three jumps, it could be another format short of a number.
    let is_one_test = matches!(rows, [Row { length: 1, .. }, Row { length: 5.., .. }]);
    Tests::read(rows, Format::Gfg, !is_one_test, &|tests, builder| tests.counted_jumps(builder, Name::Jump))
}

/// Reads a board if one starts at this `n =`, giving the value after it too.
pub(in crate::text) fn assigned(name: Value) -> Result<Option<(Data, Value)>> {
    let n = name.next().next().across_lines();
    if !(name.next().assigns() && n.is_numeric() && name.is(&["n"])) {
        return Ok(None);
    }
    let mut data = Data::new(Format::Gfg);
    let mut end = n.next();
    let mut builder;
    if let Some((_, list)) = next_list(end, &["arr"]) {
        builder = empty_board(Format::Gfg)?;
        let row = jumps(list, &mut end)?;
        add_jumps(&mut builder, &row, Name::Jump, &mut data)?;
        check_count(Code::JumpCount, n.number()?, row.length / 2)?;
    } else if next_list(end, &["lad", "sn"]).is_some() {
        builder = n.number()?.check(|side| SnakesBuilder::new(side, side))?;
        for _ in 0..2 {
            let (name, list) =
                next_list(end, &["lad", "sn"]).ok_or_else(|| end.previous().blame(Code::MissingList))?;
            let name = if name.is(&["lad"]) { Name::Ladder } else { Name::Snake };
            add_jumps(&mut builder, &jumps(list, &mut end)?, name, &mut data)?;
        }
    } else {
        return Ok(None);
    }
    data.push(Board::Snakes(builder.finish()))?;
    Ok(Some((data, end)))
}

/// The name and the first value of a flat list, if one of these comes next, as in `int arr[] = {`.
fn next_list<'a>(from: Value<'a>, names: &[&str]) -> Option<(Value<'a>, Value<'a>)> {
    let first = from.across_lines();
    let end = first.past_constructor();
    let name = first.until(end).find(|value| value.is(names))?;
    let list = end.next().across_lines();
    let is_flat = list.kind() == Kind::Open && list.next().across_lines().kind() != Kind::Open;
    (end.assigns() && (is_flat || list.is_numeric())).then_some((name, list))
}

/// Reads a list in brackets or on one line, and moves `end` past it.
fn jumps<'a>(first: Value<'a>, end: &mut Value<'a>) -> Result<Row<'a>> {
    if first.kind() == Kind::Open {
        *end = first.after();
        return first.row();
    }
    *end = first.onwards().find(|value| value.ends_line()).unwrap_or(first);
    Line::first_of(first.until(*end)).row()
}

fn add_jumps(builder: &mut SnakesBuilder, row: &Row, name: Name, data: &mut Data) -> Result<()> {
    let mut numbers = row.values.clone();
    while let Some(from) = numbers.next_number() {
        let to = from.check(|_| numbers.next_number().ok_or_else(|| Error::new(Code::MissingValue)))?;
        add_jump(builder, [from, to])?;
        data.assume_if(!name.suits([from, to]), Assumption::WrongWay);
    }
    Ok(())
}
