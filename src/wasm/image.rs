//! What to draw and where, as JavaScript gives it, and the image that goes back.

use crate::Grid;
use crate::view::{Look, Palette, Window};
use std::cell::RefCell;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** The cells on screen, and the size in pixels of their image. */
export type Area = { row: number; column: number; rows: number; columns: number; width: number; height: number };

/** See `view::Look`. Colours are little-endian RGBA. */
export type Look = {
  step: number;
  heat: number;
  unseen: number;
  wall: number;
  frontier: number;
  trail: number;
  expanded: number;
  ramp: number[];
  /** The colour of the dots that stand for portals, and their width in pixels. */
  dot: number;
  dotSide: number;
};";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Area")]
    pub type JsArea;

    #[wasm_bindgen(typescript_type = "Look")]
    pub type JsLook;

    #[wasm_bindgen(method, structural, indexing_getter)]
    fn field(this: &JsArea, name: &str) -> u32;

    #[wasm_bindgen(method, structural, indexing_getter)]
    pub(super) fn field(this: &JsLook, name: &str) -> u32;

    #[wasm_bindgen(method, getter)]
    fn ramp(this: &JsLook) -> Vec<u32>;
}

impl JsArea {
    pub(super) fn window(&self, grid: Grid) -> Window {
        Window::new(grid, ["row", "column", "rows", "columns"].map(|name| self.field(name)))
    }
}

impl JsLook {
    pub(super) fn look(&self) -> Look {
        let palette = Palette {
            unseen: self.field("unseen"),
            wall: self.field("wall"),
            frontier: self.field("frontier"),
            trail: self.field("trail"),
            expanded: self.field("expanded"),
            heat: self.ramp().try_into().unwrap_or_default(),
        };
        Look { step: self.field("step"), heat: self.field("heat"), palette }
    }
}

thread_local! {
    /// One buffer serves every widget, since each image is drawn as soon as it is made.
    static PIXELS: RefCell<Vec<[u8; 4]>> = const { RefCell::new(Vec::new()) };
}

/// An image of an area, with a pixel a cell at most. It views wasm memory, so it must be drawn before the next
/// call into the module. `fill` gets the window, the pixels and their width.
pub(super) fn image(
    grid: Grid,
    area: &JsArea,
    fill: impl FnOnce(Window, &mut [[u8; 4]], u32),
) -> Result<ImageData, JsValue> {
    let window = area.window(grid);
    let width = area.field("width").min(window.columns).max(1);
    let height = area.field("height").min(window.rows).max(1);
    let mut pixels = PIXELS.take();
    pixels.resize((width * height) as usize, [0; 4]);
    fill(window, &mut pixels, width);
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width);
    PIXELS.set(pixels);
    image
}
