//! Cell colours, and the image that shows them where cells are too small to draw one by one.

use super::{Scene, Window};
use crate::{Cell, Cursor};

/// Colours as little-endian RGBA.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub unseen: u32,
    pub wall: u32,
    pub frontier: u32,
    /// A cell just expanded. It cools to `expanded` over a few layers.
    pub trail: u32,
    pub expanded: u32,
    /// From the nearest cells to the furthest.
    pub heat: [u32; 5],
}

/// What to show.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub step: u32,
    /// How much of the heat map has spread from the start, from 0 to 256.
    pub heat: u32,
    pub palette: Palette,
}

const BANDS: u32 = 2048;

/// The colour of each position in the queue, in bands so that a pixel costs two lookups.
pub(super) struct Shades<'a> {
    scene: &'a Scene,
    palette: Palette,
    pub cursor: Cursor,
    shift: u32,
    bands: Vec<u32>,
}

impl<'a> Shades<'a> {
    pub fn new(scene: &'a Scene, Look { step, heat, palette }: Look) -> Self {
        let timeline = &scene.timeline;
        let (cursor, reached) = (timeline.seek(step), timeline.queue().len() as u32);
        let shift = (reached / BANDS + 1).next_power_of_two().trailing_zeros();
        let trail_length = (cursor.tail - cursor.head + 1) * 5;
        let colour = |position: u32| {
            // By percentile: a linear scale would put most cells in one colour.
            let percentile =
                share(timeline.layer(timeline.distance_at(position)).start, scene.furthest(), 1024);
            if heat > 0 && percentile <= heat * 4 {
                let stop = (percentile as usize / 256).min(3);
                return mix(palette.heat[stop], palette.heat[stop + 1], percentile - stop as u32 * 256);
            }
            mix(
                palette.trail,
                palette.expanded,
                share(cursor.head.saturating_sub(position), trail_length, 256),
            )
        };
        let bands = (0..=(reached - 1) >> shift).map(|band| colour(band << shift)).collect();
        Self { scene, palette, cursor, shift, bands }
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> u32 {
        match self.scene.timeline.position(cell) {
            position if position < self.cursor.head => self.bands[(position >> self.shift) as usize],
            position if position < self.cursor.tail => self.palette.frontier,
            u32::MAX if self.scene.walls.contains(cell) => self.palette.wall,
            _ => self.palette.unseen,
        }
    }
}

/// `part / whole` on a scale of 0 to `scale`.
fn share(part: u32, whole: u32, scale: u32) -> u32 {
    (u64::from(part.min(whole)) * u64::from(scale) / u64::from(whole.max(1))) as u32
}

/// `from` at 0 and `to` at 256.
fn mix(from: u32, to: u32, amount: u32) -> u32 {
    let channels = |shift: u32| {
        let (from, to) = (from >> shift & 0x00ff_00ff, to >> shift & 0x00ff_00ff);
        ((from * (256 - amount) + to * amount) >> 8 & 0x00ff_00ff) << shift
    };
    channels(0) | channels(8)
}

impl Scene {
    /// The position at which the last layer starts: the top of the heat scale.
    pub(super) fn furthest(&self) -> u32 {
        let timeline = &self.timeline;
        timeline.layer(timeline.distance_at(timeline.queue().len() as u32 - 1)).start
    }

    /// Fills an image of a window, `width` pixels wide and with no more pixels than cells.
    pub fn raster(&self, look: Look, window: Window, pixels: &mut [[u8; 4]], width: u32) {
        let shades = Shades::new(self, look);
        window.sample(
            pixels,
            width,
            #[inline(always)]
            |cell| shades.of(cell),
        );
        let height = pixels.len() as u32 / width;
        if (width, height) == (window.columns, window.rows) {
            return;
        }
        // Sampling misses most of a frontier one cell thick, so each of its cells also claims its pixel.
        let grid = self.board.grid();
        for &cell in &self.timeline.queue()[shades.cursor.head as usize..shades.cursor.tail as usize] {
            if let Some((row, column)) = window.place(grid.spot(cell)) {
                let (x, y) = (share(column, window.columns, width), share(row, window.rows, height));
                pixels[(y * width + x) as usize] = look.palette.frontier.to_le_bytes();
            }
        }
    }
}
