//! The parts of an output that might be the table, among headings, answers and other prints.

use super::tokens::{Line, Tokens};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// How many line widths, long lines and runs of lines are tried.
const TRIED: usize = 3;
/// The most values in one cell's record, as in `step 9: from 7 roll 3 to 10, distance 2`.
pub(super) const WIDEST_RECORD: usize = 6;

/// Values in rows of one width.
pub(super) struct Block<'a> {
    pub values: Cow<'a, [u32]>,
    pub width: usize,
    /// How unusual it is for this to be the table.
    pub doubt: u32,
    /// Whether its rows may be records that name their cells. Only most of an output may be: a few stray
    /// records would look like a search that stopped early.
    pub may_be_records: bool,
    /// Whether each row was printed on a line of its own.
    pub rows_are_lines: bool,
}

impl<'a> Block<'a> {
    fn positional(values: impl Into<Cow<'a, [u32]>>, width: usize, doubt: u32) -> Self {
        Self { values: values.into(), width, doubt, may_be_records: false, rows_are_lines: false }
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }
}

impl Line {
    fn width(&self) -> usize {
        (self.end - self.start) as usize
    }
}

/// Every likely block.
pub(super) fn blocks(tokens: &Tokens) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for width in main_widths(tokens) {
        add_lines(tokens, width, &mut blocks);
    }
    let is_alone = tokens.lines.iter().filter(|line| line.width() > 1).count() == 1;
    let long_lines = tokens.lines.iter().rev().filter(|line| line.width() > if is_alone { 1 } else { 3 });
    for line in long_lines.take(TRIED) {
        add_line(tokens, line, is_alone, &mut blocks);
    }
    // A list that was wrapped at some width, with a shorter last line.
    let bare: Vec<&Line> = tokens.lines.iter().filter(|line| line.words == 0).collect();
    if bare.iter().any(|line| line.width() != bare[0].width()) {
        add_list(joined(tokens, &bare).into(), 3, &mut blocks);
    }
    blocks
}

fn joined(tokens: &Tokens, lines: &[&Line]) -> Vec<u32> {
    lines.iter().flat_map(|line| &tokens.values[line.start as usize..line.end as usize]).copied().collect()
}

/// The keys with the highest totals, highest first.
fn commonest<Key: Ord>(counts: impl Iterator<Item = (Key, usize)>) -> impl Iterator<Item = Key> {
    let mut totals = BTreeMap::new();
    for (key, count) in counts {
        *totals.entry(key).or_insert(0) += count;
    }
    let mut totals: Vec<(Key, usize)> = totals.into_iter().collect();
    totals.sort_by_key(|&(_, total)| std::cmp::Reverse(total));
    totals.into_iter().map(|(key, _)| key)
}

/// The line widths that hold the most values.
fn main_widths(tokens: &Tokens) -> impl Iterator<Item = usize> {
    let widths = tokens.lines.iter().map(Line::width).filter(|&width| width > 0);
    commonest(widths.map(|width| (width, width))).take(TRIED)
}

/// A list with no brackets, whose last value may be the program's answer.
fn add_list<'a>(values: Cow<'a, [u32]>, doubt: u32, blocks: &mut Vec<Block<'a>>) {
    let shorter = values[..values.len().saturating_sub(1)].to_vec();
    blocks.push(Block::positional(values, 1, doubt));
    blocks.push(Block::positional(shorter, 1, doubt + 1));
}

/// The lines of one width: all of them, those with the commonest labels, and the last unbroken runs.
fn add_lines<'a>(tokens: &'a Tokens, width: usize, blocks: &mut Vec<Block<'a>>) {
    let all: Vec<&Line> = tokens.lines.iter().filter(|line| line.width() == width).collect();
    let words = commonest(all.iter().map(|line| (line.words, 1))).next();
    let alike: Vec<&Line> = all.iter().copied().filter(|line| Some(line.words) == words).collect();
    let is_main = all.len() * width * 4 >= tokens.values.len();
    let mut add = |lines: &[&Line], may_be_records: bool| match width {
        _ if lines.len() < 2 => {}
        1 => add_list(joined(tokens, lines).into(), 0, blocks),
        _ => blocks.push(Block {
            values: joined(tokens, lines).into(),
            width,
            doubt: 0,
            may_be_records,
            rows_are_lines: true,
        }),
    };
    add(&all, is_main);
    if alike.len() < all.len() {
        add(&alike, is_main && alike.len() * 2 > all.len());
    }
    let runs = tokens.lines.split(|line| line.width() != width).filter(|run| run.len() > 1);
    for run in runs.rev().take(TRIED).filter(|run| run.len() < all.len()) {
        add(&run.iter().collect::<Vec<_>>(), false);
    }
    blocks.extend(without_row_numbers(tokens, &alike));
}

/// A matrix whose lines begin with their own numbers, as in `row 0: …`.
fn without_row_numbers<'a>(tokens: &Tokens, lines: &[&Line]) -> Option<Block<'a>> {
    let row = |line: &Line| &tokens.values[line.start as usize..line.end as usize];
    let top = row(lines.first()?);
    let is_numbered = top[0] <= 1 && (top[0]..).zip(lines).all(|(number, line)| row(line)[0] == number);
    let values = || lines.iter().flat_map(|line| &row(line)[1..]).copied().collect::<Vec<u32>>();
    (is_numbered && top.len() > 3).then(|| Block::positional(values(), top.len() - 1, 1))
}

/// A table on one line: what its largest brackets hold, if that is most of it, or else all of it.
fn add_line<'a>(tokens: &'a Tokens, line: &Line, is_alone: bool, blocks: &mut Vec<Block<'a>>) {
    let inside = tokens.brackets.iter().filter(|&&(start, end)| line.start <= start && end <= line.end);
    let largest = inside.max_by_key(|&&(start, end)| end - start);
    let bracketed = largest.filter(|&&(start, end)| (end - start) as usize * 2 > line.width());
    let (start, end) = bracketed.copied().unwrap_or((line.start, line.end));
    let span = start as usize..end as usize;
    let values = &tokens.values[span.clone()];
    let is_main = is_alone || (bracketed.is_some() && values.len() * 4 >= tokens.values.len());
    let mut add = |width: usize, doubt: u32| {
        let values = values[..values.len() / width * width].into();
        blocks.push(Block { values, width, doubt, may_be_records: is_main, rows_are_lines: false });
    };
    let width = period(&tokens.gaps[span][1..]);
    if width > 1 {
        add(width, 0);
    } else if values.len() <= 3 {
        add(values.len(), 0);
    } else if bracketed.is_none() {
        // Records that were printed without line breaks.
        add(2, 3);
        add(3, 3);
    }
    match bracketed {
        Some(_) => blocks.push(Block::positional(values, 1, if width > 1 { 3 } else { 0 })),
        None => add_list(values.into(), if width > 1 { 3 } else { 0 }, blocks),
    }
}

/// After how many values the punctuation repeats: 1 in a list, 2 in a dictionary, a row's length in a matrix.
/// It is 1 if it never does.
fn period(gaps: &[u16]) -> usize {
    // The last row has no gap after it, and an answer may follow on the same line.
    let fits = |width: &usize| (gaps.len() + 1) % width <= 1;
    let repeats = |width: &usize| gaps.iter().zip(&gaps[*width..]).all(|(gap, later)| gap == later);
    let first_change = gaps.iter().position(|gap| *gap != gaps[0]).map_or(1, |at| at + 1);
    let widths = (1..=WIDEST_RECORD).chain([first_change]);
    widths.filter(|width| width * 2 <= gaps.len() + 1).filter(fits).find(repeats).unwrap_or(1)
}
