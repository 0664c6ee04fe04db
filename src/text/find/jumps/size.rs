//! The size of a board of jumps, among the numbers that are no part of one.

use super::pair::is_label;
use crate::text::formats::pairs::Size;
use crate::text::lexer::Kind;
use crate::text::values::{Gap, Value};
use crate::{Code, Result};

const NAMES: &[&str] = &["n", "size", "side", "dim", "goal", "last", "finish", "squares", "cells"];
const LONGER_NAMES: &[&str] =
    &["boardsize", "gridsize", "numsquares", "numcells", "totalsquares", "totalcells"];
/// Parts of names that may stand for the size, or for something else.
const LIKELY_NAMES: &[&str] = &["total", "target", "final", "win_", "winning", "square", "tiles", "board"];

enum Statement {
    Size(Size),
    /// In a sentence, where "move 6 squares" is no size at all.
    Squares,
    Rows,
    Columns,
}

/// The word that names a number, as in `N = 30`, `n: int = 30` or "a size of 30".
fn name_of(number: Value) -> Value {
    number
        .previous()
        .backwards()
        .find(|name| !name.assigns() && !name.is(&["is", "of", "int"]))
        .unwrap_or(number)
}

fn is_size_name(name: Value) -> bool {
    // `font.size` is something else's.
    let is_member = name.previous().is_spelled(".") && name.touches_previous();
    let is_ours = !is_member || name.back(2).is(&["self", "this", "board"]);
    is_ours && (name.is(NAMES) || name.is(LONGER_NAMES) || name.mentions(&["大小", "格数"]))
}

fn statement(value: Value) -> Option<Statement> {
    let number = value.number_if_any()?;
    let (before, after) = (value.previous(), value.next());
    let has_unit = after.gap() == Gap::None && after.mentions(&["squares", "cells", "格", "칸"]);
    let name = name_of(value);
    Some(if after.is(&["x", "by"]) {
        // A larger product is a window's pixels.
        Statement::Size(Size::Two(
            number,
            after.next().integer().filter(|&other| other.max(number.value) < 100)?,
        ))
    } else if has_unit && after.next().kind() != Kind::Equals && !before.mentions(&["第"]) {
        if before.kind() == Kind::Word { Statement::Squares } else { Statement::Size(Size::One(number)) }
    } else if after.spelling().starts_with(['*', '/', '+', '-', '%', '^']) && after.next().is_numeric() {
        return None;
    } else if name.is(&["rows"]) {
        Statement::Rows
    } else if name.is(&["cols", "columns"]) {
        Statement::Columns
    } else {
        return is_size_name(name).then_some(Statement::Size(Size::One(number)));
    })
}

/// Whether a number is all or half of a size.
pub(super) fn is_stated_at(value: Value) -> bool {
    statement(value).is_some() || matches!(statement(value.back(2)), Some(Statement::Size(Size::Two(..))))
}

/// The size that the text's statements agree on. One that cannot hold the highest square is some other number,
/// unless none can.
pub(super) fn stated(unused: &[Value], highest: i64) -> Result<Option<Size>> {
    let mut found: Option<Size> = None;
    let mut rows = None;
    let mut columns = None;
    for &value in unused {
        if value.kind() == Kind::BadNumber && is_size_name(name_of(value)) {
            return Err(value.not_a_number());
        }
        let Some((statement, number)) = statement(value).zip(value.number_if_any()) else { continue };
        let size = match statement {
            Statement::Size(Size::One(_)) if number.value < 2 => None,
            Statement::Size(size) => Some(size),
            Statement::Squares => (number.value >= highest).then_some(Size::One(number)),
            Statement::Rows | Statement::Columns => {
                *if matches!(statement, Statement::Rows) { &mut rows } else { &mut columns } = Some(number);
                rows.zip(columns).map(|(rows, columns)| Size::Two(rows, columns.value))
            }
        };
        let [earlier, later] = [found, size].map(|size| size.map_or(0, |size| size.squares(highest)));
        if earlier < highest {
            found = size.or(found);
        } else if later >= highest && later != earlier {
            return Err(value.error(Code::UnclearSize));
        }
    }
    Ok(found)
}

/// Before 100 squares are assumed, refuses a number that could be the size under a name that is not known here.
/// `first_list` is the index at which the first list of jumps opens.
pub(super) fn check_none_is_missed(unused: &[Value], highest: i64, first_list: usize) -> Result<()> {
    for &value in unused {
        let Some(number) = value.integer() else { continue };
        let is_assigned = value.previous().assigns();
        let is_likely =
            value.index + 1 == first_list || (is_assigned && name_of(value).mentions(LIKELY_NAMES));
        let could_be_size = match number {
            // These agree with 100 squares, or are a die's faces.
            ..=2 | 10 | 99..=101 => false,
            _ if is_likely => number.saturating_mul(number) >= highest,
            ..=6 => false,
            7..99 => number >= highest,
            _ => is_assigned && number < 256 && number.isqrt().pow(2) == number,
        };
        let counts_other_things =
            value.next().is_long_word() && !value.next().is(&["tiles", "spaces", "fields"]);
        if could_be_size && !counts_other_things && !is_label(value) {
            return Err(value.error(Code::UnclearSize));
        }
    }
    Ok(())
}
