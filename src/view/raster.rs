//! The image that shows cells too small to draw one by one.

use super::shades::{Shades, share};
use super::{Look, Scene, Window};
use crate::{Cell, Spot};

impl Scene {
    /// Fills an image of a window, `width` pixels wide and with no more pixels than cells.
    pub fn raster(&self, look: Look, window: Window, pixels: &mut [[u8; 4]], width: u32) {
        let shades = Shades::new(self, look);
        window.sample(pixels, width, |cell| shades.of(cell));
        self.mark_frontier(look.step, window, pixels, width, look.palette.frontier);
    }

    /// Sampling misses most of a frontier one cell thick, so each of its cells claims its pixel.
    pub(super) fn mark_frontier(
        &self,
        step: u32,
        window: Window,
        pixels: &mut [[u8; 4]],
        width: u32,
        colour: u32,
    ) {
        let height = pixels.len() as u32 / width;
        for &cell in self.waiting(step) {
            if let Some((x, y)) = pixel_of(self.grid.spot(cell), window, width, height) {
                pixels[(y * width + x) as usize] = colour.to_le_bytes();
            }
        }
    }

    /// Dots an image of a window with each portal end not discovered by a step. A dot is `side` pixels wide.
    pub fn dot_portals(
        &self,
        step: u32,
        window: Window,
        pixels: &mut [[u8; 4]],
        width: u32,
        (colour, side): (u32, u32),
    ) {
        let tail = self.timeline.seek(step).tail;
        let height = pixels.len() as u32 / width;
        for &(number, _) in &self.portal_ends {
            let cell = Cell::from_number(number);
            let Some((x, y)) = pixel_of(self.grid.spot(cell), window, width, height) else { continue };
            if self.timeline.position(cell) < tail {
                continue;
            }
            for y in y..height.min(y + side) {
                for x in x..width.min(x + side) {
                    pixels[(y * width + x) as usize] = colour.to_le_bytes();
                }
            }
        }
    }
}

#[inline(always)]
fn pixel_of(spot: Spot, window: Window, width: u32, height: u32) -> Option<(u32, u32)> {
    let (row, column) = window.place(spot)?;
    Some((share(column, window.columns, width), share(row, window.rows, height)))
}
