//! The widget's image of small cells, in which each layer has a colour of its own.

use super::{Scene, Window};
use crate::Cell;
use crate::timeline::NEVER;

/// The queue is cut into at most this many bands, so that most pixels need no search for their layer.
const MAX_BANDS: u32 = 8192;

/// Colours as little-endian RGBA.
pub(crate) struct Flood {
    pub step: u32,
    pub unseen: u32,
    pub wall: u32,
    /// None once the search is over: cells still in the queue then take their layer's colour.
    pub frontier: Option<u32>,
    /// One colour for every `stride` layers.
    pub layers: Vec<u32>,
    pub stride: u32,
}

impl Scene {
    /// Fills an image of a window, `width` pixels wide and with no more pixels than cells.
    pub(crate) fn flood(&self, flood: &Flood, window: Window, pixels: &mut [[u8; 4]], width: u32) {
        let timeline = &self.timeline;
        let cursor = timeline.seek(flood.step);
        let coloured = if flood.frontier.is_some() { cursor.head } else { cursor.tail };
        let entry_at = |position: u32| (timeline.distance_at(position) / flood.stride) as usize;

        // A band holds two to the power `shift` positions, and has a colour if they all share it.
        let shift = (coloured / MAX_BANDS + 1).next_power_of_two().trailing_zeros();
        let entries: Vec<usize> = (0..=(coloured >> shift) + 1).map(|band| entry_at(band << shift)).collect();
        let bands: Vec<Option<u32>> =
            entries.windows(2).map(|ends| (ends[0] == ends[1]).then(|| flood.layers[ends[0]])).collect();

        let colour_of = |cell: Cell| match timeline.position(cell) {
            position if position < coloured => {
                bands[(position >> shift) as usize].unwrap_or_else(|| flood.layers[entry_at(position)])
            }
            NEVER if self.walls.contains(cell) => flood.wall,
            _ => flood.unseen,
        };
        window.sample(pixels, width, colour_of);
        if let Some(colour) = flood.frontier {
            self.mark_frontier(flood.step, window, pixels, width, colour);
        }
    }
}
