//! What the judges demand of a test, beyond what their formats can spell.

use super::Format;
use crate::{Board, Cell};
use serde::Serialize;

/// A rule in a judge's statement. The judge may refuse a custom test that breaks one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Constraint {
    /// LeetCode: the board is square.
    Square,
    /// LeetCode: its side is 2 to 20.
    Side,
    /// LeetCode: no jump starts on the first or the last square.
    FreeEnds,
    /// Baekjoon and HackerRank: there are 1 to 15 ladders.
    Ladders,
    /// Baekjoon and HackerRank: there are 1 to 15 snakes.
    Snakes,
    /// Lanqiao: there is at least one portal.
    Portal,
}

/// The rules of a format's judge that a board breaks.
///
/// ```
/// use bfs_board::text::{Constraint, Format, broken_constraints, read_one};
///
/// assert_eq!(broken_constraints(&read_one("5 0")?, Format::Lanqiao), [Constraint::Portal]);
/// # Ok::<(), bfs_board::Error>(())
/// ```
pub fn broken_constraints(board: &Board, format: Format) -> Vec<Constraint> {
    let grid = board.grid();
    let links = board.links();
    let ladders = links.iter().filter(|(from, to)| to > from).count();
    let rules: &[(Constraint, bool)] = match format {
        Format::Leetcode => &[
            (Constraint::Square, grid.rows == grid.columns),
            (Constraint::Side, (2..=20).contains(&grid.rows) && (2..=20).contains(&grid.columns)),
            (Constraint::FreeEnds, links.iter().all(|&(from, _)| from != Cell::FIRST && from != grid.last())),
        ],
        Format::Baekjoon | Format::Hackerrank => &[
            (Constraint::Ladders, (1..=15).contains(&ladders)),
            (Constraint::Snakes, (1..=15).contains(&(links.len() - ladders))),
        ],
        Format::Lanqiao => &[(Constraint::Portal, !links.is_empty())],
        _ => &[],
    };
    rules.iter().filter(|(_, is_kept)| !is_kept).map(|&(rule, _)| rule).collect()
}
