//! Cell colours for Rust callers: one for expanded cells, or a heat map. The widget uses `flood.rs`.

use super::Scene;
use crate::timeline::NEVER;
use crate::{Cell, Cursor};

/// Colours as little-endian RGBA.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// A cell not discovered.
    pub unseen: u32,
    /// A blocked cell.
    pub wall: u32,
    /// A cell in the queue.
    pub frontier: u32,
    /// A cell just expanded. It cools to `expanded` over a few layers.
    pub trail: u32,
    /// A cell that left the queue some time ago.
    pub expanded: u32,
    /// From the nearest cells to the furthest.
    pub heat: [u32; 5],
}

/// What to show.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The step.
    pub step: u32,
    /// How much of the heat map has spread from the start, from 0 to 256.
    pub heat: u32,
    /// The colours.
    pub palette: Palette,
}

const MAX_BANDS: u32 = 2048;

/// The colour of each position in the queue, in bands so that a pixel costs two lookups.
pub(super) struct Shades<'a> {
    scene: &'a Scene,
    palette: Palette,
    pub cursor: Cursor,
    /// A band has two to this power positions.
    shift: u32,
    bands: Vec<u32>,
}

impl<'a> Shades<'a> {
    pub fn new(scene: &'a Scene, look: Look) -> Self {
        let cursor = scene.timeline.seek(look.step);
        let reached = scene.timeline.queue().len() as u32;
        let shift = (reached / MAX_BANDS + 1).next_power_of_two().trailing_zeros();
        let colour = |position| {
            heat_colour(scene, look, position).unwrap_or_else(|| trail_colour(look.palette, cursor, position))
        };
        let bands = (0..=cursor.head >> shift).map(|band| colour(band << shift)).collect();
        Self { scene, palette: look.palette, cursor, shift, bands }
    }

    pub fn of(&self, cell: Cell) -> u32 {
        match self.scene.timeline.position(cell) {
            position if position < self.cursor.head => self.bands[(position >> self.shift) as usize],
            position if position < self.cursor.tail => self.palette.frontier,
            NEVER if self.scene.walls.contains(cell) => self.palette.wall,
            _ => self.palette.unseen,
        }
    }
}

/// The colour of a position on the heat map, if that has spread so far.
fn heat_colour(scene: &Scene, Look { heat, palette, .. }: Look, position: u32) -> Option<u32> {
    if heat == 0 {
        return None;
    }
    // By percentile: a linear scale would put most cells in one colour.
    let layer = scene.timeline.layer(scene.timeline.distance_at(position));
    let percentile = share(layer.start, scene.last_layer_start(), 1024);
    let stop = (percentile as usize / 256).min(3);
    let colour = mix(palette.heat[stop], palette.heat[stop + 1], percentile - stop as u32 * 256);
    (percentile <= heat * 4).then_some(colour)
}

fn trail_colour(palette: Palette, cursor: Cursor, position: u32) -> u32 {
    let trail_length = (cursor.tail - cursor.head + 1) * 5;
    let age = cursor.head.saturating_sub(position);
    mix(palette.trail, palette.expanded, share(age, trail_length, 256))
}

/// `part / whole` on a scale of 0 to `scale`.
pub(super) fn share(part: u32, whole: u32, scale: u32) -> u32 {
    (u64::from(part.min(whole)) * u64::from(scale) / u64::from(whole.max(1))) as u32
}

/// `from` at 0 and `to` at 256. It mixes two channels at a time.
fn mix(from: u32, to: u32, amount: u32) -> u32 {
    const ALTERNATE_BYTES: u32 = 0x00ff_00ff;
    let channels = |shift: u32| {
        let from = from >> shift & ALTERNATE_BYTES;
        let to = to >> shift & ALTERNATE_BYTES;
        ((from * (256 - amount) + to * amount) >> 8 & ALTERNATE_BYTES) << shift
    };
    channels(0) | channels(8)
}
