//! The size of a board of pairs: what the text states, or 100 squares.

use super::sentences::is_label;
use crate::puzzles::SnakesBuilder;
use crate::text::kind::Kind;
use crate::text::line::is_long_word;
use crate::text::number::halves;
use crate::text::tokens::Tokens;
use crate::{Code, Result, limits};

const NAMES: &str = "n size side dim boardsize gridsize goal last finish squares cells numsquares numcells totalsquares totalcells";
const UNITS: &str = "squares cells 格 칸";

#[derive(Clone, Copy)]
pub(super) enum Size {
    /// The number of squares, or the side if a jump lies beyond that.
    SquaresOrSide(i64),
    /// In a sentence, where "move 6 squares" is no size at all.
    Squares(i64),
    Rows(i64),
    Columns(i64),
    Both(i64, i64),
}

/// The size that a token states: `N = 30`, `30 squares`, `rows = 5` or `5x6`.
pub(super) fn stated_at(tokens: &Tokens, index: usize) -> Option<Size> {
    // A larger product is a window's pixels.
    let both = |[rows, columns]: [i64; 2]| (rows.max(columns) < 100).then_some(Size::Both(rows, columns));
    match tokens.kind(index) {
        Kind::Compound => return both(halves(tokens.spelling(index), "x")?),
        Kind::Number => {}
        _ => return None,
    }
    let value = tokens.value(index);
    let is_times =
        |index| tokens.kind(index) == Kind::Word && matches!(tokens.spelling(index), "x" | "×" | "by");
    for first in [index, index.wrapping_sub(2)] {
        if is_times(first.wrapping_add(1)) && tokens.kind(first) == tokens.kind(first + 2) {
            return both([tokens.value(first), tokens.value(first + 2)]);
        }
    }
    if tokens.contains(index + 1, UNITS) && !tokens.contains(index.wrapping_sub(1), "第") {
        // In `1,44 squares` the number is not all of the size.
        let mut back = tokens.characters(index);
        if !matches!(back.back(), ' ' | '\n') && back.back().is_ascii_digit() {
            return None;
        }
        let is_in_sentence = tokens.kind_before(index) == Kind::Word;
        return Some(if is_in_sentence { Size::Squares(value) } else { Size::SquaresOrSide(value) });
    }
    let mut name = index.checked_sub(1)?;
    while tokens.kind(name).assigns() || tokens.is(name, "is of int") {
        name = name.checked_sub(1)?;
    }
    match () {
        () if tokens.kind(index + 1) == Kind::Symbol => None,
        () if tokens.is(name, "rows") => Some(Size::Rows(value)),
        () if tokens.is(name, "cols columns") => Some(Size::Columns(value)),
        () => (tokens.is(name, NAMES) || tokens.contains(name, "大小 格数"))
            .then_some(Size::SquaresOrSide(value)),
    }
}

/// The rows and columns of so many squares, as near to square as they go.
pub(in crate::text) fn layout(squares: i64) -> (i64, i64) {
    let mut rows = 1;
    let mut candidate = 2;
    while candidate * candidate <= squares.min(limits::SQUARES.into()) {
        if squares % candidate == 0 {
            rows = candidate;
        }
        candidate += 1;
    }
    (rows, squares / rows)
}

pub(super) struct Stated {
    pub builder: SnakesBuilder,
    pub size: Size,
}

/// The board that the text's sizes agree on. One that cannot hold the highest square is some other number, unless
/// none can.
pub(super) fn stated(tokens: &Tokens, highest: i64) -> Result<Option<Stated>> {
    let mut found: Option<((i64, i64), Size, usize)> = None;
    let mut rows = None;
    let mut columns = None;
    let squares = |(rows, columns): (i64, i64)| rows.saturating_mul(columns);
    for index in 0..tokens.len() {
        let Some(size) = stated_at(tokens, index) else { continue };
        let shape = match size {
            Size::SquaresOrSide(..2) => continue,
            Size::Squares(count) if count < highest => continue,
            Size::SquaresOrSide(side) if side < highest => (side, side),
            Size::SquaresOrSide(count) | Size::Squares(count) => layout(count),
            Size::Both(rows, columns) => (rows, columns),
            Size::Rows(count) | Size::Columns(count) => {
                *if matches!(size, Size::Rows(_)) { &mut rows } else { &mut columns } = Some(count);
                let Some(shape) = rows.zip(columns) else { continue };
                shape
            }
        };
        match found {
            Some((earlier, ..)) if squares(earlier) >= highest => {
                if squares(shape) >= highest && squares(shape) != squares(earlier) {
                    return Err(tokens.error(index, Code::UnclearSize));
                }
            }
            _ => found = Some((shape, size, index)),
        }
    }
    let Some(((rows, columns), size, index)) = found else { return Ok(None) };
    let builder = SnakesBuilder::new(rows, columns).map_err(|error| error.at(tokens.at(index)))?;
    Ok(Some(Stated { builder, size }))
}

/// Before 100 squares are assumed, refuses a number that could be a size under a name that is not known here.
pub(super) fn check_none_is_missed(tokens: &Tokens, jumps: &[super::Jump], highest: i64) -> Result<()> {
    let first_jump = jumps.first().map_or(0, |[from, _]| from.at);
    for index in 0..tokens.len() {
        let kind = tokens.kind(index);
        let at = tokens.at(index);
        let before = tokens.kind_before(index);
        let leads_jumps = at < first_jump && first_jump <= tokens.at(index + 7);
        if leads_jumps
            && index < 4
            && tokens.is(index, "squares")
            && !is_long_word(tokens, index.wrapping_sub(1))
        {
            return Err(tokens.error(0, Code::UnclearSize));
        }
        if leads_jumps && kind == Kind::Broken {
            return Err(tokens.unexpected(index));
        }
        if !matches!(kind, Kind::Number | Kind::Subscript)
            || jumps.as_flattened().iter().any(|end| end.at == at)
        {
            continue;
        }
        let value = tokens.value(index);
        let fits = value > 2 && value.saturating_mul(value) >= highest && (value != 10 || before.ends_line());
        let is_unnamed = before != Kind::Word && !is_label(tokens, index);
        if !(99..=101).contains(&value)
            && ((highest..100).contains(&value) || (leads_jumps && is_unnamed && fits))
        {
            return Err(tokens.error(index, Code::UnclearSize));
        }
    }
    Ok(())
}
