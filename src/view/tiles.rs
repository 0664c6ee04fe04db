//! The cells on screen, one by one, for when they are large enough to carry text.

use super::raster::Shades;
use super::{Look, Scene, Window};
use crate::{Cell, Cursor};
use serde::Serialize;

/// What the search knows of a cell at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Unseen,
    Frontier,
    Expanded,
    Wall,
    /// A roll has ended here, but its jump took the token away.
    Landed,
}

impl Scene {
    pub(super) fn state(&self, cell: Cell, cursor: Cursor) -> State {
        let has_rolled = |roll: u32| {
            let taken = self.timeline.position(cell.offset(-(roll as i32))).saturating_add(1);
            taken < cursor.head || (taken == cursor.head && roll <= cursor.tried)
        };
        match self.timeline.position(cell) {
            position if position < cursor.head => State::Expanded,
            position if position < cursor.tail => State::Frontier,
            _ if self.walls.contains(cell) => State::Wall,
            _ if self.jump_from(cell).is_some() && (1..cell.number().min(7)).any(has_rolled) => State::Landed,
            _ => State::Unseen,
        }
    }

    /// Six numbers for each cell of a window, in reading order: its number, [`State`], distance (if known),
    /// colour, link and how many links it has. The link is where its jump ends, or its first portal's number.
    pub fn tiles(&self, look: Look, window: Window) -> Vec<u32> {
        let shades = Shades::new(self, look);
        let mut tiles = Vec::with_capacity((window.rows * window.columns * 6) as usize);
        for cell in window.cells() {
            let position = self.timeline.position(cell);
            let distance =
                if position < shades.cursor.tail { self.timeline.distance_at(position) } else { 0 };
            let portals = self.portals_at(cell);
            let (link, links) = match self.jump_from(cell) {
                Some(to) => (to.number(), 1),
                None => (portals.first().map_or(0, |end| end.1 + 1), portals.len() as u32),
            };
            let state = self.state(cell, shades.cursor) as u32;
            tiles.extend_from_slice(&[cell.number(), state, distance, shades.of(cell), link, links]);
        }
        tiles
    }

    /// The row and column of each cell in a window that a portal has brought into the newest layer, or
    /// nothing if there are more than `limit`.
    pub fn arrivals(&self, step: u32, window: Window, limit: usize) -> Vec<u32> {
        let (timeline, tail) = (&self.timeline, self.timeline.seek(step).tail);
        let mut places = Vec::new();
        for &position in timeline.arrivals(timeline.layer(timeline.distance_at(tail - 1)).start..tail) {
            let spot = self.board.grid().spot(timeline.queue()[position as usize]);
            if window.place(spot).is_some() {
                if places.len() == limit * 2 {
                    return Vec::new();
                }
                places.extend_from_slice(&[spot.row, spot.column]);
            }
        }
        places
    }

    /// The route from the start to a cell, as the row, column and "reached by a jump or portal" of each bend.
    pub fn route_line(&self, cell: Cell) -> Vec<u32> {
        let (grid, mut line) = (self.board.grid(), Vec::<[u32; 3]>::new());
        let mut add = |cell: Cell, leaps: bool| {
            let spot = grid.spot(cell);
            if let [.., before, last] = line[..]
                && !leaps
                && last[2] == 0
                && ([before[0], last[0]] == [spot.row; 2] || [before[1], last[1]] == [spot.column; 2])
            {
                line.pop();
            }
            line.push([spot.row, spot.column, leaps.into()]);
        };
        add(self.timeline.queue()[0], false);
        for by in self.timeline.route(cell).unwrap_or_default() {
            add(by.landed, by.via == crate::Via::Portal);
            if by.to != by.landed {
                add(by.to, true);
            }
        }
        line.into_flattened()
    }
}
