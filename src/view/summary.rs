//! What holds for a whole search.

use super::{PlacedLink, Scene};
use crate::board::PuzzleName;
use crate::{Answer, Spot};
use serde::Serialize;

/// The most links that a [`Summary`] lists. More would hide the board, however faint.
const MAX_LINKS: usize = 400;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Outcome {
    /// It found its goal.
    Solved,
    /// The queue ran out before the goal was found.
    Blocked {
        /// The cell whose moves show why, if there is one.
        dead_end: Option<Spot>,
        /// The links that turn those moves back.
        barrier: Vec<PlacedLink>,
    },
    /// It had no goal, and measured every cell that it could reach.
    Measured {
        /// The sum of their distances.
        sum: f64,
    },
}

/// What holds for a whole search.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    puzzle: PuzzleName,
    rows: u32,
    columns: u32,
    #[cfg_attr(feature = "bindings", tsify(type = "string"))]
    answer: Answer,
    outcome: Outcome,
    step_count: u32,
    /// Where the search begins.
    source: Spot,
    /// Whether that is the board's own `start`.
    has_start: bool,
    /// The last square, or the exit.
    target: Spot,
    /// The cell with the highest number.
    last: Spot,
    reached: u32,
    /// The greatest distance.
    depth: u32,
    wall_count: u32,
    link_count: u32,
    /// Every link, or none if there are too many to draw.
    links: Vec<PlacedLink>,
    /// The distances at five even stops of the heat scale.
    heat_stops: Vec<u32>,
}

impl Scene {
    /// What holds for the whole search.
    pub fn summary(&self) -> Summary {
        let Self { timeline, grid, .. } = self;
        let rules = self.board.rules();
        let links = rules.links();
        let listed = if links.len() <= MAX_LINKS { links } else { &[] };
        Summary {
            puzzle: rules.puzzle(),
            rows: grid.rows,
            columns: grid.columns,
            answer: timeline.answer(),
            outcome: self.outcome(),
            step_count: timeline.step_count(),
            source: grid.spot(timeline.queue()[0]),
            has_start: rules.start().is_some(),
            target: grid.spot(rules.target()),
            last: grid.spot(grid.last()),
            reached: timeline.queue().len() as u32,
            depth: timeline.depth(),
            wall_count: rules.walls().len() as u32,
            link_count: links.len() as u32,
            links: listed.iter().map(|&link| self.placed(link)).collect(),
            heat_stops: (0..5).map(|stop| timeline.distance_at(self.last_layer_start() * stop / 4)).collect(),
        }
    }

    /// How the search ended.
    pub fn outcome(&self) -> Outcome {
        match self.timeline.answer() {
            Answer::Moves(Some(_)) => Outcome::Solved,
            Answer::Mean { sum, .. } => Outcome::Measured { sum: sum as f64 },
            Answer::Moves(None) => {
                let dead_end = self.board.rules().dead_end(&self.timeline);
                let mut barrier = Vec::new();
                if let Some(cell) = dead_end {
                    for by in self.timeline.moves_from(cell) {
                        barrier.push(self.placed((by.landed, by.to)));
                    }
                }
                Outcome::Blocked { dead_end: dead_end.map(|cell| self.grid.spot(cell)), barrier }
            }
        }
    }

    /// The position at which the last layer starts: the top of the heat scale.
    pub(super) fn last_layer_start(&self) -> u32 {
        self.timeline.layer(self.timeline.depth()).start
    }

    /// For each of `bins` even slices of the steps, the distance and size of the layer being expanded.
    pub fn histogram(&self, bins: u32) -> Vec<u32> {
        let timeline = &self.timeline;
        let mut bars = Vec::new();
        for bin in 0..u64::from(bins) {
            let middle = (bin * 2 + 1) * u64::from(timeline.step_count()) / u64::from(bins * 2);
            let current = timeline.seek(middle as u32 + 1).head.saturating_sub(1);
            let distance = timeline.distance_at(current);
            bars.extend_from_slice(&[distance, timeline.layer(distance).len() as u32]);
        }
        bars
    }
}
