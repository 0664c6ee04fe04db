//! A picture among prose and code. Its rows are the pieces that are mostly `#` and `.`, and their neighbours of
//! the same width.

use crate::text::data::Data;
use crate::text::formats::picture::{self, Piece};
use crate::{Code, Error, Result};
use std::ops::Range;

/// How many words on either side of a picture may be as long as its rows.
const TITLE_WORDS: usize = 6;

/// Reads the picture in a text from a byte on. `has_numbers` says that the text has numbers with a fault in
/// them, so that an ellipsis is likely just that.
pub(super) fn find(text: &str, start: usize, has_numbers: bool) -> Result<Option<Data>> {
    refuse_zeros_and_ones(text, start)?;
    if let Some(Ok(data)) = picture::read(text, start, false) {
        return Ok(Some(data));
    }
    let weight = |piece: &Piece| (is_mixed(piece), piece.count(b"#."));
    let Some(best) = picture::pieces(text, start).filter(is_drawn).max_by_key(weight) else {
        return Ok(None);
    };
    let all: Vec<Piece> = picture::pieces(text, start).collect();
    let Some(rows) = extent(&all, best.cells.len()).map(|extent| &all[extent]) else { return Ok(None) };
    let has_end = rows.iter().any(|row| row.count(b"SE") > 0);
    let is_block = rows.iter().filter(|row| !is_word(row)).count() > 1;
    let is_dotted = best.cells.len() > 1 && best.count(b".") > 0 && !has_numbers;
    let is_certain = is_block && (is_mixed(&best) || is_dotted);
    let is_plausible =
        |height| (has_end && is_block) || (best.count(b"#.") > 1 && (has_end || (height > 1 && !is_block)));
    refuse_spaces(text, rows)?;
    match without_titles(rows) {
        Ok(data) if is_certain || is_plausible(data.boards[0].grid().rows) => Ok(Some(data)),
        Err(error) if is_certain => Err(several_pictures(rows).unwrap_or(error)),
        _ => Ok(None),
    }
}

/// Whether a piece is mostly `#` and `.`, as no word of prose is.
fn is_drawn(piece: &Piece) -> bool {
    piece.count(b"#.") > 0 && 2 * piece.count(b"#.SE") > piece.cells.len()
}

/// Whether it is more than a rule or an ellipsis.
fn is_mixed(piece: &Piece) -> bool {
    piece.count(b"#").max(piece.count(b".")) < piece.cells.len()
}

/// Whether it could be a word or a number in a title, perhaps with a full stop or an ellipsis.
fn is_word(piece: &Piece) -> bool {
    let letters = piece.cells.strip_suffix("...").or(piece.cells.strip_suffix('.')).unwrap_or(piece.cells);
    let is_long_enough = letters.len() > 2 || letters.len() == piece.cells.len();
    is_long_enough
        && letters.bytes().all(|letter| letter.is_ascii_alphanumeric())
        && !matches!(letters, "S" | "E")
        && !letters.ends_with(['S', 'E'])
}

/// The pieces from the first run of rows to the last. A run needs a drawn piece of this width, or two of any.
fn extent(all: &[Piece], width: usize) -> Option<Range<usize>> {
    let is_row = |piece: &Piece| {
        let is_slightly_off = piece.cells.len().abs_diff(width) == 1
            && piece.starts_group
            && 3 * piece.count(b"#.") >= piece.cells.len()
            && !is_word(piece)
            && width > 2;
        is_drawn(piece) || (piece.has_only_cells() && (piece.cells.len() == width || is_slightly_off))
    };
    let mut found: Option<Range<usize>> = None;
    let mut end = 0;
    for run in all.chunk_by(|a, b| is_row(a) && is_row(b)) {
        end += run.len();
        let drawn = || run.iter().filter(|piece| is_drawn(piece));
        // An ellipsis or a comment mark that shares its line with words is no row.
        let is_in_prose = run.len() == 1
            && !is_mixed(&run[0])
            && !(run[0].starts_group && all.get(end).is_none_or(|next| next.starts_group));
        if !is_in_prose
            && (drawn().any(|piece| piece.cells.len() == width)
                || drawn().filter(|piece| is_mixed(piece)).count() > 1)
        {
            found = Some(found.map_or(end - run.len(), |found| found.start)..end);
        }
    }
    // A comment mark or a Markdown heading below the picture is no row either.
    let mut found = found?;
    let last = &all[found.end - 1];
    let leads_words = last.starts_group && all.get(found.end).is_some_and(|next| !next.starts_group);
    found.end -= usize::from(leads_words && last.cells.len() != width && !is_mixed(last) && found.len() > 1);
    Some(found)
}

/// A word beside the picture is a row if that completes its portals, and otherwise a title.
fn without_titles(rows: &[Piece]) -> Result<Data> {
    let words_above = rows.iter().take(TITLE_WORDS).take_while(|row| is_word(row)).count();
    let words_below = rows.iter().rev().take(TITLE_WORDS).take_while(|row| is_word(row)).count();
    let mut fault = Error::new(Code::Empty);
    for first in 0..=words_above {
        for end in (rows.len() - words_below..=rows.len()).rev().filter(|&end| end > first) {
            match picture::maze(&rows[first..end]) {
                Ok(data) => return Ok(data),
                Err(error) => fault = error,
            }
        }
    }
    Err(fault)
}

/// The error for rows that have a line of numbers among them, or a second exit after a blank line.
fn several_pictures(rows: &[Piece]) -> Option<Error> {
    let is_size = |piece: &&Piece| {
        piece.cells.len() < rows[0].cells.len() && piece.cells.bytes().all(|digit| digit.is_ascii_digit())
    };
    let exits = rows.iter().filter(|row| row.count(b"E") > 0).count();
    let starts = rows.iter().filter(|row| row.count(b"S") > 0).count();
    let size = rows.iter().find(is_size);
    (size.is_some() || (exits > 1 && starts > 1))
        .then(|| Error::new(Code::SeveralPictures).at(size.unwrap_or(&rows[0]).start))
}

/// Refuses lines of one length between walls, if spaces stand for their open cells.
fn refuse_spaces(text: &str, rows: &[Piece]) -> Result<()> {
    let last = rows[rows.len() - 1];
    let drawing = &text[rows[0].start..last.start + last.cells.len()];
    let mut lines = drawing.lines().map(|line| line.trim_matches([' ', '\t', '"', '\'', ',']));
    let width = lines.clone().next().map_or(0, str::len);
    let is_walled =
        lines.clone().count() > 1 && lines.clone().all(|line| line.len() == width && line.contains('#'));
    let is_spaced_out = |line: &str| line.split(' ').all(|cell| cell.len() == 1);
    if is_walled
        && !lines.clone().all(is_spaced_out)
        && let Some(line) = lines.find(|line| line.starts_with('#') && line.contains(' '))
    {
        let at = line.as_ptr().addr() - text.as_ptr().addr() + line.find(' ').unwrap_or(0);
        return Err(Error::new(Code::SpacesInPicture).at(at));
    }
    Ok(())
}

/// Refuses rows of only 0 and 1. Programs differ in which is the wall, and as numbers they mean nothing.
fn refuse_zeros_and_ones(text: &str, start: usize) -> Result<()> {
    let rows = || picture::pieces(text, start);
    match rows().nth(1) {
        Some(Piece { cells, .. })
            if cells.len() > 2
                && rows().all(|row| row.cells.len() == cells.len() && row.count(b"01") == cells.len()) =>
        {
            Err(Error::new(Code::ZerosAndOnes).at(rows().next().map_or(start, |row| row.start)))
        }
        _ => Ok(()),
    }
}
