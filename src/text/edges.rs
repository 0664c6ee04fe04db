//! Where lines of numbers meet prose: labels, interruptions, and rows that only look like prose.

use super::kind::Kind;
use super::line::Line;
use super::tokens::Tokens;
use crate::{Code, Error, Result};

/// Whether a line that is not mostly numbers may still be a row of `width` values, mistyped or with a note
/// beside it.
pub(super) fn may_be_row(tokens: &Tokens, width: u32) -> bool {
    let line = Line::at(tokens, 0);
    let fits = line.numbers > 0 && line.numbers + line.words + line.symbols == width;
    let is_label = line.has_equals || line.has_long_word(tokens);
    (fits && (line.has_minus_one || !is_label))
        || (line.has_minus_one && (line.numbers >= line.words || line.longest_run > 1))
        || line.longest_run >= width
}

pub(super) fn blame_prose(line: &Tokens) -> Error {
    match check_numbers(line) {
        Err(typo) if line.kind(0).is_numeric() => typo,
        _ => line.error(0, Code::ProseInData),
    }
}

/// Leaves out what introduces the first line, as in `Case 1: 5 2`, `text = """5 2` or `solve("5 2`.
pub(super) fn without_label(tokens: &Tokens, line: Line) -> Line {
    // "Case #1" is two words, where "Case 1" is a word and a number.
    let is_numbered = tokens.characters(line.first + 1).peek() == '#';
    let may_hold_data = line.is_data() || (line.longest_run > 1 && (line.has_minus_one || is_numbered));
    if !may_hold_data || tokens.kind(line.first) != Kind::Word {
        return line;
    }
    let mut first = line.first;
    let mut numbers = 0;
    for index in line.first..line.end {
        match tokens.kind(index) {
            Kind::Colon | Kind::Equals => first = index + 1,
            Kind::OpenRound if numbers == 0 => first = index + 1,
            Kind::Number if numbers == 0 => numbers += 1,
            kind if kind.is_numeric() => break,
            _ => {}
        }
    }
    let data = Line::at(tokens, first);
    if data.is_data() { data } else { line }
}

pub(super) fn check_numbers(line: &Tokens) -> Result<()> {
    let mut separators = 0;
    let mut follows_number = false;
    for index in 0..line.len() {
        let kind = line.kind(index);
        if kind.is_separator() {
            separators += 1;
        } else if !(kind.is_open() || kind.is_close() || kind == Kind::Bar) {
            if follows_number && separators > 1 {
                return Err(line.blame(index, Code::MissingValue));
            }
            line.check_number(index)?;
            separators = 0;
            follows_number = true;
        }
    }
    Ok(())
}
