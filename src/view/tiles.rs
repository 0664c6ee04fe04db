//! The cells on screen, one by one, for when they are large enough to carry text.

use super::shades::Shades;
use super::{Look, Scene, Window};
use crate::{Cell, Cursor, Via};
use serde::Serialize;

/// What the search knows of a cell at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// Not discovered.
    Unseen,
    /// In the queue.
    Frontier,
    /// Taken from the queue.
    Expanded,
    /// Blocked.
    Wall,
    /// A roll has ended here, but its jump took the token away.
    Landed,
}

/// A cell as a frame shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// The cell.
    pub cell: Cell,
    /// What the search knows of it.
    pub state: State,
    /// Its distance, or 0 if that is not known yet.
    pub distance: u32,
    /// Little-endian RGBA.
    pub colour: u32,
    /// The number of the square where its jump ends, or that of its first portal. With neither, 0.
    pub link: u32,
    /// How many jumps or portals it has.
    pub link_count: u32,
    /// How its link is taken. It means nothing without one.
    pub via: Via,
}

impl Scene {
    pub(super) fn state(&self, cell: Cell, cursor: Cursor) -> State {
        match self.timeline.position(cell) {
            position if position < cursor.head => State::Expanded,
            position if position < cursor.tail => State::Frontier,
            _ if self.walls.contains(cell) => State::Wall,
            _ if self.board.rules().was_landed_on(cell, &self.timeline, cursor) => State::Landed,
            _ => State::Unseen,
        }
    }

    /// The cells of a window, in reading order.
    pub fn each_tile(&self, look: Look, window: Window) -> impl Iterator<Item = Tile> {
        let shades = Shades::new(self, look);
        window.cells().map(move |cell| Tile { colour: shades.of(cell), ..self.tile(cell, shades.cursor) })
    }

    /// A cell's tile, without a colour.
    pub(crate) fn tile(&self, cell: Cell, cursor: Cursor) -> Tile {
        let position = self.timeline.position(cell);
        let distance = if position < cursor.tail { self.timeline.distance_at(position) } else { 0 };
        let portals = self.portals_at(cell);
        let (link, link_count, via) = match self.jump_from(cell) {
            Some(jump) => (jump.1.number(), 1, self.board.rules().via(jump)),
            None => (portals.first().map_or(0, |end| end.1 + 1), portals.len() as u32, Via::Portal),
        };
        Tile { cell, state: self.state(cell, cursor), distance, colour: 0, link, link_count, via }
    }

    /// [`each_tile`](Self::each_tile) as numbers: the first six fields of each [`Tile`], in order.
    pub fn tiles(&self, look: Look, window: Window) -> Vec<u32> {
        let numbers = |tile: Tile| {
            [tile.cell.number(), tile.state as u32, tile.distance, tile.colour, tile.link, tile.link_count]
        };
        self.each_tile(look, window).flat_map(numbers).collect()
    }

    /// The row and column of each cell in a window that a portal has brought into the newest layer, or
    /// nothing if there are more than `limit`.
    pub fn arrivals(&self, step: u32, window: Window, limit: usize) -> Vec<u32> {
        let timeline = &self.timeline;
        let tail = timeline.seek(step).tail;
        let newest_layer = timeline.layer(timeline.distance_at(tail - 1));
        let mut places = Vec::new();
        for &position in timeline.arrivals(newest_layer.start..tail) {
            let spot = self.grid.spot(timeline.queue()[position as usize]);
            if window.place(spot).is_none() {
                continue;
            }
            if places.len() == limit * 2 {
                return Vec::new();
            }
            places.extend_from_slice(&[spot.row, spot.column]);
        }
        places
    }
}
