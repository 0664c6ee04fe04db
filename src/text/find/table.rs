//! Lines of numbers among prose. They run from the first line of nothing but numbers to the last.

use super::records::Columns;
use crate::text::data::Data;
use crate::text::format::Format;
use crate::text::formats::choice;
use crate::text::lexer::Kind;
use crate::text::values::{Line, Row, Span};
use crate::{Code, Error, Result};

/// Rows of numbers, and the nearest prose on either side.
#[derive(Default)]
struct Table<'a> {
    rows: Vec<Row<'a>>,
    above: Option<Line<'a>>,
    below: Option<Line<'a>>,
}

fn table(values: Span<'_>) -> Result<Table<'_>> {
    let mut table = Table::default();
    let mut interruption = None;
    for line in values.lines() {
        let is_started = !table.rows.is_empty();
        let has_only_marks = !line.has(|value| !matches!(value.kind(), Kind::Mark | Kind::Colon));
        let is_rule = has_only_marks && line.last().end() > line.values.first().start() + 1;
        if line.is_row() {
            if let Some(prose) = interruption {
                return Err(blame_interruption(&prose));
            }
            // Only the first line may leave a bracket open, as in `solve(5 2`.
            let unclosed = line.values.clone().find(|open| open.kind() == Kind::Open && !open.is_closed());
            if let Some(open) = unclosed.filter(|_| is_started) {
                return Err(open.next().blame(Code::Unclosed));
            }
            table.rows.push(line.row()?);
        } else if is_started {
            // A Markdown table has a rule under its first row.
            if !(is_rule && table.rows.len() == 1 && line.has(|mark| mark.spelling().starts_with('-'))) {
                interruption.get_or_insert(line.clone());
            }
            table.below = table.below.or((!is_rule).then_some(line));
        } else if !is_rule {
            table.above = Some(line);
        }
    }
    Ok(table)
}

pub(super) fn find(values: Span, forced: Option<Format>) -> Result<Option<Data>> {
    let Table { mut rows, above, below } = table(values.clone())?;
    let Some(top) = rows.first() else {
        // A line that starts with numbers would be a mistyped second row.
        let has_typo =
            values.clone().lines().any(|line| line.is_mostly_numbers() && line.values.first().is_numeric());
        return Ok(values.lines().filter(|_| !has_typo).find_map(|line| one_line(&line, forced)?.ok()));
    };
    // Under `from,to` the rows are jumps, even if they happen to fit a judge's format.
    let columns = above.as_ref().and_then(Columns::named_by);
    if columns
        .is_some_and(|columns| matches!(columns.jump(&Line::first_of(top.values.clone()), None), Some(Ok(_))))
    {
        return Ok(None);
    }
    let unlabelled = read(&rows, above.as_ref(), below.as_ref(), forced);
    let Some(first) = above.as_ref().and_then(after_label) else { return unlabelled.map(Some) };
    // `n = 4` and `f(1, 0)` may be whole statements, which have nothing to do with the lines below.
    let may_be_statement = first.numbers == 1 || first.has_kind(Kind::Close);
    if may_be_statement && unlabelled.is_ok() {
        return unlabelled.map(Some);
    }
    let labelled = first.row().and_then(|first| {
        rows.insert(0, first);
        read(&rows, None, below.as_ref(), forced)
    });
    if may_be_statement { labelled.or(unlabelled) } else { labelled }.map(Some)
}

/// Reads the rows, unless the line above or below is a mistyped one of them.
fn read(rows: &[Row], above: Option<&Line>, below: Option<&Line>, forced: Option<Format>) -> Result<Data> {
    let data = choice::lines(rows, forced);
    let format = data.as_ref().ok().map(|data| data.format);
    for line in above.into_iter().chain(below) {
        let is_code = line.has_name() && (line.has_equals || line.has_kind(Kind::Open));
        let is_row = match format {
            _ if line.is_mostly_numbers() && !is_code => true,
            // A matrix does not announce its size, so nothing else would notice a lost row.
            Some(Format::Leetcode) => may_be_row(line, rows[rows.len() - 1].length),
            // Baekjoon's jumps may happen to fit without their first line, and so may Lanqiao's first line alone.
            None | Some(Format::Baekjoon) => may_be_pair(line),
            // HackerRank's test without its last count is one of GeeksforGeeks'.
            Some(Format::Gfg)
                if rows[rows.len() - 1].length <= 2 && line.values.first().start() > rows[0].start() =>
            {
                line.numbers + line.others <= 2 && !line.has_name()
            }
            Some(_) => rows.len() == 1 && may_be_pair(line),
        };
        if is_row {
            line.row()?;
        }
    }
    data
}

fn may_be_pair(line: &Line) -> bool {
    line.numbers == 1 && line.others == 1 && !line.has_name()
}

/// Whether a line may be a matrix's row of this width, mistyped or with a note beside it.
fn may_be_row(line: &Line, width: u32) -> bool {
    let fits = line.numbers > 0 && line.numbers + line.others == width;
    // A typo for a space joins two numbers into one field.
    let parts = line.values.clone().filter(|value| value.is_numeric()).count() as u32;
    let has_joined_numbers = parts == width && line.numbers > 0 && line.others == 1;
    has_joined_numbers
        || (fits && (line.has_minus_one || !line.has_name()))
        || (line.has_minus_one && (line.numbers >= line.others || line.longest_run > 1))
        || line.longest_run >= width
}

fn blame_interruption(line: &Line) -> Error {
    match line.row() {
        Err(typo) if line.values.first().is_numeric() || line.is_mostly_numbers() => typo,
        _ => line.values.first().error(Code::ProseInData),
    }
}

/// The numbers that end a line after a label, as in `Case 1: 5 2`, `text = 5 2` or `solve(5 2`.
fn after_label<'a>(line: &Line<'a>) -> Option<Line<'a>> {
    let label = line.values.clone().rfind(|value| !value.is_numeric() && !value.is_bracket())?;
    let rest = Line::first_of(label.next().until(line.values.end()));
    let is_label = line.has_kind(Kind::Word) && (label.assigns() || label.next().kind() == Kind::Open);
    (rest.is_row() && is_label).then_some(rest)
}

/// Reads a board that is all on one line, after a label. A call's two arguments are none.
fn one_line(line: &Line, forced: Option<Format>) -> Option<Result<Data>> {
    let rest = after_label(line)?;
    let is_pair = rest.numbers == 2 && !rest.has_kind(Kind::Open) && line.is_mostly_numbers();
    (rest.numbers > 2 || is_pair).then(|| choice::lines(&[rest.row()?], forced))
}

/// When a text has no board, the fault in the first line that comes near to one.
pub(super) fn nearest_miss(values: Span, forced: Option<Format>) -> Option<Error> {
    values.lines().find_map(|line| {
        let mut lists = line.values.clone().filter(|value| value.kind() == Kind::Open);
        if let Some(open) = lists.clone().find(|open| open.is_repeated() && open.next().integer() == Some(-1))
        {
            return Some(open.after().error(Code::Unexpected));
        }
        if let Some(open) = lists.find(|open| open.row().is_ok_and(|row| row.length > 2)) {
            return Some(open.blame(Code::FlatMatrix));
        }
        let typo = || line.row().err().filter(|_| line.is_mostly_numbers());
        one_line(&line, forced).map_or_else(typo, Result::err)
    })
}
