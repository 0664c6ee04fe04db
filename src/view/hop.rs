//! Moves and links, placed on the board.

use super::{Scene, Window};
use crate::{Cell, Grid, Link, Move, Spot, Step, Via};
use serde::Serialize;

/// A move, placed on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Hop {
    /// Where it begins.
    pub from: Spot,
    /// Where the die put the token, before any jump.
    pub landed: Spot,
    /// Where it ends.
    pub to: Spot,
    /// How it is made.
    pub via: Via,
    /// What the die showed, if one was rolled.
    pub roll: Option<u32>,
    /// Whether it discovered `to`.
    pub fresh: bool,
    /// The distance of `to`.
    pub distance: u32,
}

/// A jump or a portal, placed on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct PlacedLink {
    /// A jump's start, or a portal's first end.
    pub from: Spot,
    /// Its other end.
    pub to: Spot,
    /// Whether it is a ladder, a snake or a portal. A jump to its own square is a plain roll.
    pub via: Via,
}

impl Hop {
    pub(crate) fn new(grid: Grid, by: Move, fresh: bool, distance: u32) -> Self {
        Self {
            from: grid.spot(by.from),
            landed: grid.spot(by.landed),
            to: grid.spot(by.to),
            via: by.via,
            roll: by.roll(),
            fresh,
            distance,
        }
    }
}

impl Scene {
    pub(super) fn hop(&self, by: Move, fresh: bool) -> Hop {
        Hop::new(self.grid, by, fresh, self.timeline.distance(by.to).unwrap_or(0))
    }

    /// A link between two cells, whether or not the board has it.
    pub fn placed(&self, link: Link) -> PlacedLink {
        PlacedLink {
            from: self.grid.spot(link.0),
            to: self.grid.spot(link.1),
            via: self.board.rules().via(link),
        }
    }

    /// The moves tried between two steps.
    pub fn hops(&self, since: u32, step: u32) -> Vec<Hop> {
        let mut hops = Vec::new();
        for step in self.timeline.steps_after(since).take(step.saturating_sub(since) as usize) {
            match step {
                Step::Discover { by, .. } => hops.push(self.hop(by, true)),
                Step::Skip { by } => hops.push(self.hop(by, false)),
                Step::Expand { .. } | Step::Finish { .. } => {}
            }
        }
        hops
    }

    /// The move that discovered each cell of a window, for the cells discovered by a step.
    pub fn tree(&self, step: u32, window: Window) -> Vec<Hop> {
        let tail = self.timeline.seek(step).tail;
        window.cells().filter_map(|cell| self.arrival(cell, tail)).collect()
    }

    /// The move that discovered a cell, if it is among the first `tail` to enter the queue.
    pub(crate) fn arrival(&self, cell: Cell, tail: u32) -> Option<Hop> {
        if self.timeline.position(cell) >= tail {
            return None;
        }
        self.timeline.discovery(cell).map(|by| self.hop(by, true))
    }
}
