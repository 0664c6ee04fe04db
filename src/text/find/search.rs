//! The order of the search.

use super::headings::{self, Heading};
use super::{drawing, jumps, literals, table};
use crate::spelling::slice;
use crate::text::assumption::Assumption;
use crate::text::data::Data;
use crate::text::format::Format;
use crate::text::values::{self, Span, Values};
use crate::{Code, Error, Result};
use std::ops::Range;

/// A text's data, and what its headings say comes after it.
pub(in crate::text) struct Found {
    pub data: Data,
    pub outputs: Vec<String>,
    pub truncated: bool,
}

impl From<Data> for Found {
    fn from(data: Data) -> Self {
        Self { data, outputs: Vec::new(), truncated: false }
    }
}

pub(in crate::text) fn search(values: &Values, forced: Option<Format>) -> Result<Found> {
    let outside = first_section(values, &|bytes| {
        let picture = |has_numbers| drawing::find(slice(values.text, 0..bytes.end), bytes.start, has_numbers);
        match numbers(values.within(bytes.clone()), forced) {
            // A sentence beside a picture may happen to have an arrow in it.
            Ok(Some(data)) if data.format == Format::Pairs && forced.is_none() => {
                Ok(picture(true).ok().flatten().or(Some(data)))
            }
            Ok(Some(data)) if forced != Some(Format::Picture) => Ok(Some(data)),
            numbers => picture(numbers.is_err())?.map(Some).map_or(numbers, Ok),
        }
    })?;
    if let Some(found) = outside {
        return Ok(found);
    }
    let text = values.comments_alone();
    let comments = values::parse(&text, 0)?;
    let inside = first_section(&comments, &|bytes| numbers(comments.within(bytes), forced));
    if let Ok(Some(mut found)) = inside {
        found.data.assume(Assumption::InComment);
        return Ok(found);
    }
    Err(table::nearest_miss(values.all(), forced).or(inside.err()).unwrap_or_else(|| Error::new(Code::Empty)))
}

/// Reads the first section that holds any data.
fn first_section(
    values: &Values,
    read: &dyn Fn(Range<usize>) -> Result<Option<Data>>,
) -> Result<Option<Found>> {
    let all: Vec<Heading> = headings::all(values);
    for section in headings::sections(values, &all) {
        match read(section.bytes.clone()) {
            Ok(Some(data)) => {
                let later = &all[all.partition_point(|heading| heading.bytes.start < section.bytes.start)..];
                let outputs = headings::program_output(values, later, data.boards.len());
                return Ok(Some(Found { data, outputs, truncated: headings::has_later_input(later) }));
            }
            Err(error) if !section.is_description => return Err(error),
            _ => {}
        }
    }
    Ok(None)
}

/// Reads the boards that some values give in numbers.
fn numbers(values: Span, forced: Option<Format>) -> Result<Option<Data>> {
    let literals = literals::find(values.clone())?;
    if literals::are_boards(&literals, forced) {
        return literals::boards(values, literals).map(Some);
    }
    // Lines that fit a judge's format are in that format, whatever their title says.
    let has_lists = literals.iter().any(|literal| literal.may_be_data());
    let table = if has_lists { Ok(None) } else { table::find(values.clone(), forced) };
    match table {
        Ok(Some(_)) if forced != Some(Format::Pairs) => table,
        _ => jumps::find(values, &literals, forced == Some(Format::Pairs))?.map(Some).map_or(table, Ok),
    }
}

/// Refuses a matrix if a comment holds the row that would make it square.
pub(in crate::text) fn check_no_row_is_commented(data: &Data, values: &Values) -> Result<()> {
    let ([board], Format::Leetcode) = (&data.boards[..], data.format) else { return Ok(()) };
    let grid = board.grid();
    if grid.rows + 1 != grid.columns || data.assumptions.contains(&Assumption::InComment) {
        return Ok(());
    }
    for comment in &values.comments {
        let inside = values.inside_comment(comment);
        if inside.all().lines().any(|line| line.has_minus_one && line.longest_run == grid.columns) {
            return Err(Error::new(Code::CommentedRow).at(comment.start));
        }
    }
    Ok(())
}
