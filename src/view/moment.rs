//! The search at one step.

use super::{Hop, Scene};
use crate::{Cell, Spot};
use serde::Serialize;

/// The most queued cells of one layer that a [`Moment`] lists.
const MAX_LISTED: usize = 12;

/// The search at one step.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    /// How many cells have left the queue.
    head: u32,
    /// How many have entered it.
    tail: u32,
    /// The cell last taken from the queue.
    current: Option<Spot>,
    /// The current cell's distance, and the positions of its layer.
    distance: u32,
    layer_start: u32,
    layer_end: u32,
    /// The last step, if it was a move.
    hop: Option<Hop>,
    /// The squares that the die can reach from the current one.
    candidates: Vec<Spot>,
    /// The first waiting cells of the current layer.
    front: Vec<Spot>,
    /// The first waiting cells of the next layer.
    back: Vec<Spot>,
}

impl Scene {
    /// The search at a step.
    pub fn moment(&self, step: u32) -> Moment {
        let timeline = &self.timeline;
        let queue = timeline.queue();
        let cursor = timeline.seek(step);
        let current = cursor.head.checked_sub(1).map(|position| queue[position as usize]);
        let distance = timeline.distance_at(cursor.head.saturating_sub(1));
        let layer = timeline.layer(distance);
        let mut candidates = Vec::new();
        if let Some(cell) = current {
            candidates.extend(timeline.moves_from(cell).map_while(|by| by.roll().map(|_| by.landed)));
        }
        Moment {
            head: cursor.head,
            tail: cursor.tail,
            current: current.map(|cell| self.grid.spot(cell)),
            distance,
            layer_start: layer.start,
            layer_end: layer.end,
            hop: self.hops(step.saturating_sub(1), step).pop(),
            candidates: self.first_spots(&candidates),
            front: self.first_spots(&queue[cursor.head as usize..layer.end as usize]),
            back: self.first_spots(&queue[layer.end as usize..cursor.tail as usize]),
        }
    }

    /// The cells in the queue at a step, front first.
    pub fn waiting(&self, step: u32) -> &[Cell] {
        let cursor = self.timeline.seek(step);
        &self.timeline.queue()[cursor.head as usize..cursor.tail as usize]
    }

    pub(super) fn first_spots(&self, cells: &[Cell]) -> Vec<Spot> {
        cells.iter().take(MAX_LISTED).map(|&cell| self.grid.spot(cell)).collect()
    }
}
