//! A snakes board given by its jumps alone, as most programs and people write it.

mod joint;
mod lists;
mod names;
mod sentences;
mod size;

pub(super) use lists::dictionary;
pub(super) use size::layout;

use super::counted::add_jump;
use super::kind::Kind;
use super::literals::{Content, Literal};
use super::number::Number;
use super::shape::{Context, Data};
use super::tokens::Tokens;
use super::{Assumption, Format, marks};
use crate::puzzles::SnakesBuilder;
use crate::{Board, Cell, Code, Error, Result};
use sentences::Sentences;
use size::{Size, Stated};

type Jump = [Number; 2];

/// Reads the data as pairs, if that is what it is.
pub(super) fn read(tokens: &Tokens, literals: &[Literal], context: Context) -> Result<Option<Box<Data>>> {
    let Context { forced, precedes_input } = context;
    let is_forced = forced == Some(Format::Pairs);
    let is_board = |literal: &Literal| match &literal.content {
        Content::Board(..) => true,
        Content::Rows(rows) => rows.has_minus_one || forced == Some(Format::Leetcode),
        Content::Dictionary => false,
    };
    let shows_pairs = match literals {
        [] => forced.is_none(),
        _ => literals.iter().any(|literal| lists::shows_pairs(tokens, literal)),
    };
    if literals.iter().any(is_board) || !(shows_pairs || is_forced) {
        return Ok(None);
    }
    let mut sentences = Sentences::default();
    let mut first = 0;
    for literal in literals {
        sentences.read(&tokens.between(first, literal.first), is_forced);
        first = literal.end;
    }
    sentences.read(&tokens.between(first, tokens.len()), is_forced);

    let mut data = Data::new(Format::Pairs);
    let mut jumps = lists::jumps(tokens, literals)?;
    if literals.is_empty() {
        // A statement may speak of "a ladder from 2 to 15" before it comes to its sample.
        let is_statement = precedes_input && !sentences.has_data_line;
        let is_outnumbered = 2 * sentences.jumps.len() <= sentences.bare_numbers;
        if (is_statement || is_outnumbered) && !is_only_size(tokens) {
            return Ok(None);
        }
        jumps = std::mem::take(&mut sentences.jumps);
    }
    if let Some(fault) = sentences.fault {
        return Err(fault);
    }
    if let Some(at) = sentences.loose_arrow.filter(|_| literals.is_empty()) {
        return Err(Error::new(Code::MissingValue).at(at));
    }
    if let Some([from, _]) = sentences.jumps.first() {
        return Err(Error::new(Code::StrayNumbers).at(from.at));
    }
    if sentences.subscripts > 0 {
        count_from_one(&mut jumps, sentences.subscripts, is_forced, &mut data)?;
    }
    let board = board(tokens, &jumps, &mut data)?;
    // Sentences and lists are punctuated freely, but a column of arrows is not.
    if sentences.lines == jumps.len() && !sentences.has_words {
        marks::check(tokens, board.grid().cell_count(), marks::AMONG_ARROWS)?;
    }
    data.push(board)?;
    Ok(Some(data))
}

/// Whether the text is just `30 squares`, which is how a board without jumps is written.
fn is_only_size(tokens: &Tokens) -> bool {
    let first = tokens.across_lines(0);
    let is_all = tokens.across_lines(first + 2) >= tokens.len() && tokens.kind(first) == Kind::Number;
    // The jumps are not gone but in a comment, if an arrow follows.
    is_all && tokens.is(first + 1, "squares") && tokens.characters(first).skip_past("->").is_none()
}

/// Adds the numbers among some tokens, two to a jump.
fn jumps_among(tokens: &Tokens, jumps: &mut Vec<Jump>) {
    let mut from = tokens.next_numeric(0);
    while from < tokens.len() {
        let to = tokens.next_numeric(from + 1);
        jumps.push([tokens.known_number(from), tokens.known_number(to)]);
        from = tokens.next_numeric(to + 1);
    }
}

/// Subscripts count from 0 if a 0 is among them. Otherwise nothing says how they count.
fn count_from_one(jumps: &mut [Jump], subscripts: usize, is_forced: bool, data: &mut Data) -> Result<()> {
    let is_from_zero = subscripts == jumps.len() && jumps.as_flattened().iter().any(|end| end.value == 0);
    if !is_from_zero && !is_forced {
        return Err(Error::new(Code::Ambiguous).at(jumps.first().map_or(0, |[from, _]| from.at)));
    }
    for end in jumps.as_flattened_mut() {
        end.value += i64::from(is_from_zero);
    }
    data.assume_if(is_from_zero, Assumption::FromZero);
    data.assume_if(!is_from_zero, Assumption::FromOne);
    Ok(())
}

fn board(tokens: &Tokens, jumps: &[Jump], data: &mut Data) -> Result<Board> {
    let highest = jumps.as_flattened().iter().fold(0, |highest, end| end.value.max(highest));
    let (mut builder, size) = match size::stated(tokens, highest)? {
        Some(Stated { builder, size }) => (builder, Some(size)),
        None => (SnakesBuilder::new(10, 10)?, None),
    };
    for &jump in jumps {
        add_jump(&mut builder, jump)?;
    }
    match size {
        None => {
            size::check_none_is_missed(tokens, jumps, highest)?;
            data.assume_if(true, Assumption::DefaultSize);
        }
        Some(Size::SquaresOrSide(number) | Size::Squares(number)) => {
            data.assume_if(number < highest, Assumption::SizeIsSide);
            data.assume_if(number >= highest, Assumption::SizeIsSquares);
        }
        Some(_) => {}
    }
    let mut snakes = builder.finish();
    snakes.start_off_board(snakes.jump_from(Cell::FIRST).is_some());
    data.assume_if(snakes.starts_off_board(), Assumption::StartOffBoard);
    Ok(Board::Snakes(snakes))
}
