//! Finds a picture's rows among the words of a text.

use super::words::{self, Word};
use crate::text::characters::Characters;

/// Where a picture may be.
pub(super) struct Block<'a> {
    /// Its characters, and no more.
    pub rows: Characters<'a>,
    /// Whether it can be nothing but a picture, so that a fault in it is the error to give.
    pub is_certain: bool,
}

/// What all the words of a text have in common, and the one that is most plainly a row.
#[derive(Default)]
struct Survey {
    best: Word,
    words: u32,
    drawn: u32,
    numbers: u32,
    /// Whether the words differ in length, or have a character that is no cell.
    is_uneven: bool,
    has_end: bool,
    has_dot: bool,
    has_letter: bool,
}

fn survey(mut rest: Characters) -> Survey {
    let weight = |word: &Word| (word.is_drawn(), word.is_mixed(), word.walls + word.dots);
    let mut survey = Survey::default();
    while let Some(word) = words::next(&mut rest) {
        survey.is_uneven |= word.foreign > 0 || (survey.words > 0 && word.length != survey.best.length);
        if survey.words == 0 || weight(&word) > weight(&survey.best) {
            survey.best = word;
        }
        survey.words += 1;
        survey.numbers += u32::from(2 * word.digits > word.length && word.walls + word.dots == 0);
        survey.drawn += u32::from(word.is_drawn());
        survey.has_end |= word.ends > 0;
        survey.has_dot |= word.dots > 0;
        survey.has_letter |= word.letters > 0;
    }
    survey
}

/// `has_numbers` says that the text has numbers with a fault in them, so that an ellipsis is likely just that.
/// `with_words` takes even a word such as "Maze" for a row, if it lies beside the rows and is as long.
pub(super) fn block(
    all: Characters<'_>,
    has_numbers: bool,
    is_forced: bool,
    with_words: bool,
) -> Option<Block<'_>> {
    let survey = survey(all);
    if survey.numbers >= 2 * survey.drawn && 2 * survey.numbers >= survey.words && !is_forced {
        return None;
    }
    let is_marked = survey.has_end || (survey.has_dot && (survey.has_letter || survey.drawn > 0));
    let is_walled = survey.best.walls > 0 && survey.has_letter;
    if with_words && survey.words > 0 && !survey.is_uneven && (is_marked || is_walled || is_forced) {
        return Some(Block { rows: all, is_certain: is_forced || survey.drawn > 0 });
    }
    if !survey.best.is_drawn() {
        return None;
    }
    let (rows, adjacent) = around(all, survey.best.length, with_words);
    let is_certain =
        is_forced || (adjacent && (survey.best.is_mixed() || (survey.best.dots > 0 && !has_numbers)));
    let is_one_row = survey.best.ends > 0 && survey.best.walls + survey.best.dots > 1;
    let is_spaced = survey.best.length == 1 && adjacent && survey.has_end;
    (is_certain || is_one_row || is_spaced).then_some(Block { rows, is_certain })
}

/// The text from the first to the last drawn word of this width, with the words on either side that could be rows
/// too, and whether two drawn words are neighbours.
fn around(all: Characters<'_>, width: u32, with_words: bool) -> (Characters<'_>, bool) {
    let mut rest = all;
    let mut span: Option<(usize, usize)> = None;
    // Where the latest unbroken run of possible rows started, and how many of them are drawn.
    let mut run_start = None;
    let mut drawn = 0;
    let mut has_row = false;
    let mut adjacent = false;
    while let Some(word) = words::next(&mut rest) {
        let fits = word.length == width && word.foreign == 0;
        if !word.is_drawn() && !(fits && (with_words || !word.is_spelt())) {
            run_start = None;
            drawn = 0;
            has_row = false;
            continue;
        }
        let start = *run_start.get_or_insert(word.start);
        drawn += u32::from(word.is_drawn());
        has_row |= word.is_drawn() && word.length == width;
        if has_row {
            span = Some((span.map_or(start, |(start, _)| start), word.end));
            adjacent |= drawn > 1;
        }
    }
    let (start, end) = span.unwrap_or_default();
    (Characters::new(all.text.get(..end).unwrap_or(""), start), adjacent)
}
