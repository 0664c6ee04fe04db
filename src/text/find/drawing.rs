//! A picture among prose and code. Its rows are the pieces that are mostly `#` and `.`, and their neighbours of
//! the same width.

use crate::spelling::{rest_of, slice};
use crate::text::data::Data;
use crate::text::formats::picture::{self, Piece};
use crate::{Code, Error, Result};
use std::ops::Range;

/// How many words on either side of a picture may be as long as its rows.
const TITLE_WORDS: usize = 6;

/// Reads the picture in a text from a byte on. `has_numbers` says that the text has numbers too, so that an
/// ellipsis is likely just that.
pub(super) fn find(text: &str, start: usize, has_numbers: bool) -> Result<Option<Data>> {
    refuse_zeros_and_ones(text, start)?;
    let whole = picture::read(text, start, false);
    if let Some(Ok(data)) = whole {
        return Ok(Some(data));
    }
    if !rest_of(text, start).contains(['.', '#']) {
        return Ok(None);
    }
    let all: Vec<Piece> = picture::pieces(text, start).collect();
    let best = all.iter().filter(|piece| is_drawn(piece)).max_by_key(|piece| (is_mixed(piece), marks(piece)));
    if let Some(best) = best
        && let Some(rows) = extent(&all, best.cells.len()).map(|extent| &all[extent])
    {
        let is_block = rows.iter().filter(|row| !is_word(row)).count() > 1;
        let is_dotted = best.cells.len() > 1 && best.count(b".") > 0 && !has_numbers;
        refuse_spaces(text, rows)?;
        if is_block && (is_mixed(best) || is_dotted) {
            return without_titles(rows).map(Some).map_err(|error| several_pictures(rows).unwrap_or(error));
        }
        // It may be no picture at all, so a fault in it is no error.
        let has_end = rows.iter().any(|row| row.count(b"SE") > 0);
        let is_plausible = |data: &Data| match marks(best) {
            1 => has_end && is_block,
            _ => has_end || (!is_block && data.boards[0].grid().rows > 1),
        };
        if let Some(data) = without_titles(rows).ok().filter(is_plausible) {
            return Ok(Some(data));
        }
    }
    // One word or two may happen to be made of cells, and so may numbers.
    let fault = whole.filter(|_| all.len() > 2 && !has_numbers && all.iter().any(|row| row.count(b"E") > 0));
    mostly_portals(&all).map(Ok).or(fault).transpose()
}

/// A picture with few walls and open cells is told from words by its exit, and by its portals pairing up.
fn mostly_portals(all: &[Piece]) -> Option<Data> {
    let runs =
        all.chunk_by(|a, b| a.cells.len() == b.cells.len() && a.has_only_cells() && b.has_only_cells());
    let has = |run: &[Piece], cells| run.iter().any(|row| row.count(cells) > 0 && row.cells.len() > 1);
    let mut pictures = runs.filter(|run| run.len() > 1 && has(run, b"E") && has(run, b"#."));
    pictures.find_map(|run| without_titles(run).ok().filter(|data| data.boards[0].grid().rows > 1))
}

fn marks(piece: &Piece) -> usize {
    piece.count(b"#.")
}

/// Whether a piece is mostly `#` and `.`, as no word of prose is.
fn is_drawn(piece: &Piece) -> bool {
    marks(piece) > 0 && 2 * piece.count(b"#.SE") > piece.cells.len()
}

/// Whether it is more than a rule or an ellipsis.
fn is_mixed(piece: &Piece) -> bool {
    piece.count(b"#").max(piece.count(b".")) < piece.cells.len()
}

/// Whether it could be a word or a number in a title, perhaps with a full stop or an ellipsis.
fn is_word(piece: &Piece) -> bool {
    let before_stop = piece.cells.strip_suffix("...").or(piece.cells.strip_suffix('.'));
    let letters = before_stop.filter(|letters| letters.len() > 2).unwrap_or(piece.cells);
    !piece.is_quoted
        && letters.bytes().all(|letter| letter.is_ascii_alphanumeric())
        && !letters.ends_with(['S', 'E'])
}

/// Whether a piece beside a picture is one of its rows, perhaps with a cell too many or too few.
fn is_row(piece: &Piece, width: usize) -> bool {
    let length = piece.cells.len();
    let is_mistyped =
        width > 2 && length.abs_diff(width) == 1 && piece.starts_group && 3 * marks(piece) >= length;
    is_drawn(piece) || (piece.has_only_cells() && (length == width || (is_mistyped && !is_word(piece))))
}

/// The pieces from the first run of rows to the last. A run needs a drawn piece of this width, or two of any.
fn extent(all: &[Piece], width: usize) -> Option<Range<usize>> {
    // An ellipsis or a comment mark that shares its line with words is no row.
    let is_in_prose = |index: usize| {
        let is_alone = all[index].starts_group && all.get(index + 1).is_none_or(|next| next.starts_group);
        !is_alone && !is_mixed(&all[index])
    };
    let mut found: Option<Range<usize>> = None;
    let mut end = 0;
    for run in all.chunk_by(|a, b| is_row(a, width) && is_row(b, width)) {
        let first = end;
        end += run.len();
        let drawn = || run.iter().filter(|piece| is_drawn(piece));
        let is_picture =
            drawn().any(|row| row.cells.len() == width) || drawn().filter(|row| is_mixed(row)).count() > 1;
        if is_picture && !(run.len() == 1 && is_in_prose(first)) {
            let last = &all[end - 1];
            let ends_in_prose = last.starts_group && last.cells.len() != width && is_in_prose(end - 1);
            found = Some(found.map_or(first, |found| found.start)..end - usize::from(ends_in_prose));
        }
    }
    found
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

/// The error for rows that have a size among them, or two starts and two exits.
fn several_pictures(rows: &[Piece]) -> Option<Error> {
    let is_size =
        |piece: &&Piece| piece.cells.len() < rows[0].cells.len() && piece.cells.parse::<u32>().is_ok();
    let is_repeated = |mark| rows.iter().filter(|row| row.count(mark) > 0).count() > 1;
    let blamed =
        rows.iter().find(is_size).or(rows.first().filter(|_| is_repeated(b"S") && is_repeated(b"E")))?;
    Some(Error::new(Code::SeveralPictures).at(blamed.start))
}

/// Refuses lines of one length between walls, if spaces stand for their open cells.
fn refuse_spaces(text: &str, rows: &[Piece]) -> Result<()> {
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    let drawing = slice(text, first.start..last.start + last.cells.len());
    let lines: Vec<&str> =
        drawing.lines().map(|line| line.trim_matches([' ', '\t', '"', '\'', ','])).collect();
    let is_walled = lines.len() > 1
        && lines.iter().all(|line| line.len() == lines[0].len() && line.as_bytes().contains(&b'#'));
    let has_gap = lines.iter().any(|line| line.starts_with('#') && line.as_bytes().contains(&b' '));
    if is_walled && has_gap && rows.iter().any(|row| row.cells.len() > 1) {
        return Err(Error::new(Code::SpacesInPicture).at(first.start + drawing.find(' ').unwrap_or(0)));
    }
    Ok(())
}

/// Refuses rows of only 0 and 1. Programs differ in which is the wall, and as numbers they mean nothing.
fn refuse_zeros_and_ones(text: &str, start: usize) -> Result<()> {
    let mut rows = picture::pieces(text, start).peekable();
    let Some(first) = rows.next().filter(|first| first.cells.len() > 2) else { return Ok(()) };
    let is_bits = |row: Piece| row.cells.len() == first.cells.len() && row.count(b"01") == row.cells.len();
    if is_bits(first) && rows.peek().is_some() && rows.all(is_bits) {
        return Err(Error::new(Code::ZerosAndOnes).at(first.start));
    }
    Ok(())
}
