//! The size of a board of jumps, among the numbers that are no part of one.

use super::literals::Literal;
use crate::text::formats::pairs::Size;
use crate::text::lexer::Kind;
use crate::text::values::{Gap, Value};
use crate::{Code, Result};

const NAMES: &[&str] = &[
    "n",
    "size",
    "side",
    "dim",
    "boardsize",
    "gridsize",
    "goal",
    "last",
    "finish",
    "squares",
    "cells",
    "numsquares",
    "numcells",
    "totalsquares",
    "totalcells",
];
/// Parts of names that may stand for the size, or for something else.
const LIKELY_NAMES: &[&str] =
    &["total", "target", "final", "win_", "winning", "winp", "square", "tiles", "max_pos", "maxpos"];

enum Statement {
    Size(Size),
    /// In a sentence, where "move 6 squares" is no size at all.
    Squares,
    Rows,
    Columns,
}

/// The word that names a number, as in `N = 30`, `n: int = 30` or "a size of 30".
fn name_of(number: Value) -> Value {
    let mut name = number.previous();
    while name.assigns() || name.is(&["is", "of", "int"]) {
        name = name.previous();
    }
    name
}

fn statement(value: Value) -> Option<Statement> {
    let number = value.number().ok()?;
    let (before, after) = (value.previous(), value.next());
    if after.is(&["x", "by"]) {
        // A larger product is a window's pixels.
        let columns = after.next().integer().filter(|&columns| columns.max(number.value) < 100)?;
        return Some(Statement::Size(Size::Two(number, columns)));
    }
    if after.gap() == Gap::None
        && after.mentions(&["squares", "cells", "格", "칸"])
        && after.next().kind() != Kind::Equals
        && !before.mentions(&["第"])
    {
        return Some(if before.kind() == Kind::Word {
            Statement::Squares
        } else {
            Statement::Size(Size::One(number))
        });
    }
    let name = name_of(value);
    let owner = name.previous().previous();
    let is_of_other =
        name.previous().spelling() == "." && name.touches_previous() && !owner.is(&["self", "this", "board"]);
    if is_of_other
        || after.spelling().starts_with(['*', '/', '+', '-', '%', '^']) && after.next().is_numeric()
    {
        None
    } else if name.is(&["rows"]) {
        Some(Statement::Rows)
    } else if name.is(&["cols", "columns"]) {
        Some(Statement::Columns)
    } else {
        is_size_name(name).then_some(Statement::Size(Size::One(number)))
    }
}

fn is_size_name(name: Value) -> bool {
    name.is(NAMES) || name.mentions(&["大小", "格数"])
}

/// Whether a number is all or half of a size.
pub(super) fn is_stated_at(value: Value) -> bool {
    statement(value).is_some()
        || matches!(statement(value.previous().previous()), Some(Statement::Size(Size::Two(..))))
}

/// The size that the text's statements agree on. One that cannot hold the highest square is some other number,
/// unless none can.
pub(super) fn stated(unused: &[Value], highest: i64) -> Result<Option<Size>> {
    let squares = |size| match size {
        Size::One(side) if side.value < highest => side.value.saturating_mul(side.value),
        Size::One(count) => count.value,
        Size::Two(rows, columns) => rows.value.saturating_mul(columns),
    };
    let mut found = None;
    let mut rows = None;
    let mut columns = None;
    for &value in unused {
        if value.kind() == Kind::BadNumber && is_size_name(name_of(value)) {
            return Err(value.not_a_number());
        }
        let (Some(statement), Ok(number)) = (statement(value), value.number()) else { continue };
        let size = match statement {
            Statement::Size(Size::One(_)) if number.value < 2 => None,
            Statement::Size(size) => Some(size),
            Statement::Squares => (number.value >= highest).then_some(Size::One(number)),
            Statement::Rows => {
                columns.map(|columns| Size::Two(number, columns)).or_else(|| rows.replace(number).and(None))
            }
            Statement::Columns => rows
                .map(|rows| Size::Two(rows, number.value))
                .or_else(|| columns.replace(number.value).and(None)),
        };
        match (found.map(squares), size.map(squares)) {
            (Some(earlier), Some(later)) if earlier >= highest && later >= highest && earlier != later => {
                return Err(value.error(Code::UnclearSize));
            }
            (Some(earlier), _) if earlier >= highest => {}
            _ => found = size.or(found),
        }
    }
    Ok(found)
}

/// Before 100 squares are assumed, refuses a number that could be the size under a name that is not known here.
pub(super) fn check_none_is_missed(unused: &[Value], highest: i64, literals: &[Literal]) -> Result<()> {
    let first_list = literals.first().map_or(0, |literal| literal.values.first().index);
    for &value in unused {
        let Some(number) = value.integer() else { continue };
        let counts_something =
            value.next().is_long_word() && !value.next().is(&["tiles", "spaces", "fields", "boxes"]);
        let is_label = value.next().kind() == Kind::Colon
            || value.previous().ends_line() && value.spelling().ends_with('.');
        // It is the argument before the lists, or its name suggests a size.
        let is_likely = value.index + 1 == first_list
            || value.previous().assigns()
                && (name_of(value).mentions(LIKELY_NAMES) || name_of(value).is(&["board"]));
        let could_be_size = match number {
            ..=6 | 10 | 99..=101 => is_likely && (3..=6).contains(&number) && number * number >= highest,
            7..99 => number >= highest || (is_likely && number * number >= highest),
            _ => is_likely || (value.previous().assigns() && number < 256 && number.isqrt().pow(2) == number),
        };
        if could_be_size && !counts_something && !is_label {
            return Err(value.error(Code::UnclearSize));
        }
    }
    Ok(())
}
