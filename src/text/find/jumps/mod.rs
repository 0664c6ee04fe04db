//! Gathers one board's jumps from its lists and its sentences.

mod pair;
mod sentences;
mod size;
mod topic;

use super::literals::{Content, Literal};
use super::names::name_of_list;
use super::records::{self, Jump};
use crate::text::assumption::Assumption;
use crate::text::data::{Data, Name};
use crate::text::formats::pairs;
use crate::text::number::Number;
use crate::text::values::Span;
use crate::{Code, Error, Result};
use pair::Joint;
use sentences::Sentences;

pub(super) fn find(values: Span, literals: &[Literal], is_forced: bool) -> Result<Option<Data>> {
    let mut sentences = Sentences { is_forced, ..Sentences::default() };
    let mut before = values.first();
    for literal in literals {
        sentences.read(before.until(literal.values.first()));
        before = literal.values.end();
    }
    sentences.read(before.until(values.end()));

    let mut jumps = listed(literals)?;
    let has_lists = !jumps.is_empty();
    // A judge's input with a fault in it may stand beside a remark about one ladder.
    let is_outnumbered = 2 * sentences.jumps.len() <= sentences.bare_numbers;
    if !has_lists && is_outnumbered && (sentences.columns.is_none() || sentences.fault.is_none()) {
        return Ok(None);
    }
    if let Some(fault) = sentences.fault {
        return Err(fault);
    }
    if let Some(number) = sentences.loose_arrow.filter(|_| !has_lists) {
        return Err(number.number().err().unwrap_or_else(|| number.error(Code::Unpaired)));
    }
    // A sentence beside the lists may add a jump, or only speak of one.
    if let Some((jump, _)) = sentences.jumps.iter().find(|&&(_, joint)| has_lists && joint != Joint::Code) {
        return Err(Error::new(Code::StrayNumbers).at(jump.ends[0].at));
    }
    jumps.extend(sentences.jumps.iter().map(|&(jump, _)| jump));
    let mut ends: Vec<[Number; 2]> = jumps.iter().map(|jump| jump.ends).collect();
    let subscripts = sentences.jumps.iter().filter(|&&(_, joint)| joint == Joint::Subscript).count();
    let counting = (subscripts > 0).then(|| count_from_one(&mut ends, subscripts, is_forced)).transpose()?;

    let highest = pairs::highest(&ends);
    let size = size::stated(&sentences.unused, highest)?;
    let mut data = pairs::board(&ends, size)?;
    if size.is_none() {
        size::check_none_is_missed(
            &sentences.unused,
            highest,
            literals.first().map_or(0, |first| first.values.first().index),
        )?;
    }
    if let Some(counting) = counting {
        data.assume(counting);
    }
    data.assume_if(
        jumps.iter().any(|jump| jump.name.is_some_and(|name| !name.suits(jump.ends))),
        Assumption::WrongWay,
    );
    Ok(Some(data))
}

/// The jumps in brackets. Two lists must be the ladders and the snakes, or they could be two boards.
fn listed(literals: &[Literal]) -> Result<Vec<Jump>> {
    let is_any_named = literals.iter().any(|literal| name_of_list(literal.values.first()).is_some());
    let mut all = Vec::new();
    let mut earlier = None;
    for Literal { values, content } in literals {
        let open = values.first();
        match content {
            Content::Record(jump) => {
                records::check_neighbours(open)?;
                all.push(*jump);
            }
            Content::Rows(rows) if rows.iter().any(|row| row.length != 2) => {
                // A program has other tables, such as its colours.
                if !is_any_named || name_of_list(open).is_some() {
                    return Err(open.blame(Code::NotPairs));
                }
            }
            Content::Rows(_) | Content::Dictionary => {
                let name = name_of_list(open);
                let mut numbers = values.clone();
                let list: Vec<Jump> =
                    std::iter::from_fn(|| numbers.next_pair()).map(|ends| Jump { ends, name }).collect();
                let suits_all = |way: &Name| list.iter().all(|jump| way.suits(jump.ends));
                let way = name
                    .filter(|&name| name != Name::Jump)
                    .or([Name::Ladder, Name::Snake].into_iter().find(suits_all));
                earlier = match (earlier, way) {
                    (None, _) => way.or(Some(Name::Jump)),
                    (Some(Name::Ladder), Some(Name::Snake)) | (Some(Name::Snake), Some(Name::Ladder)) => {
                        Some(Name::Jump)
                    }
                    _ => return Err(open.blame(Code::ExtraList)),
                };
                all.extend(list);
            }
            Content::Board(_) | Content::OfSearch => {}
        }
    }
    Ok(all)
}

/// Subscripts count from 0 if a 0 is among them. Otherwise nothing says how they count.
fn count_from_one(jumps: &mut [[Number; 2]], subscripts: usize, is_forced: bool) -> Result<Assumption> {
    if subscripts == jumps.len() && jumps.as_flattened().iter().any(|end| end.value == 0) {
        jumps.as_flattened_mut().iter_mut().for_each(|end| end.value += 1);
        return Ok(Assumption::FromZero);
    }
    if is_forced { Ok(Assumption::FromOne) } else { Err(Error::new(Code::Ambiguous).at(jumps[0][0].at)) }
}
