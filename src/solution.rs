//! An answer with its route or totals.

use crate::{Answer, Move};

/// An answer, with the route or the sum behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What the judge expects.
    pub answer: Answer,
    /// A shortest route, if the search has a goal and reaches it.
    pub route: Option<Vec<Move>>,
    /// The sum of the distances of the cells discovered, and their count, if the puzzle asks for those.
    pub totals: Option<(u64, u32)>,
}
