//! The words by which people say that numbers are jumps.

use crate::text::tokens::Tokens;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Ladder,
    Snake,
    Jump,
}

impl Name {
    /// Whether a jump goes the way that this name says.
    pub fn suits(self, from: i64, to: i64) -> bool {
        match self {
            Self::Ladder => from <= to,
            Self::Snake => from >= to,
            Self::Jump => true,
        }
    }
}

fn name_of(tokens: &Tokens, index: usize) -> Option<Name> {
    match (tokens.contains(index, "ladder 梯 사다리"), tokens.contains(index, "snake chute slide 蛇 뱀"))
    {
        (true, false) => Some(Name::Ladder),
        (false, true) => Some(Name::Snake),
        _ => tokens.contains(index, "jump").then_some(Name::Jump),
    }
}

/// The name at an index. The game's own title, "Snakes and Ladders", names no jump.
pub(super) fn at(tokens: &Tokens, index: usize) -> Option<Name> {
    let name = name_of(tokens, index)?;
    let joins = |first: usize| {
        let is_name = |index| name_of(tokens, index).is_some();
        tokens.is(first.wrapping_add(1), "and &") && is_name(first) && is_name(first.wrapping_add(2))
    };
    (!joins(index) && !joins(index.wrapping_sub(2))).then_some(name)
}

/// The last name among some tokens.
pub(super) fn last(tokens: &Tokens, first: usize, end: usize) -> Option<Name> {
    (first..end).rev().find_map(|index| at(tokens, index))
}
