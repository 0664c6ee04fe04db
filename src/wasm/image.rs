//! What to draw and where, as JavaScript gives it, and the image that goes back.

use crate::Grid;
use crate::view::{Flood, Window};
use std::cell::RefCell;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** The cells on screen, and the size in pixels of their image. */
export type Area = { row: number; column: number; rows: number; columns: number; width: number; height: number };

/** See `view::Flood`. Colours are little-endian RGBA. */
export type Flood = {
  step: number;
  unseen: number;
  wall: number;
  frontier: number | undefined;
  layers: Uint32Array;
  stride: number;
  /** The colour of the dots that stand for portals, and their width in pixels. */
  dot: number;
  dotSide: number;
};";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Area")]
    pub type JsArea;

    #[wasm_bindgen(typescript_type = "Flood")]
    pub type JsFlood;

    #[wasm_bindgen(method, structural, indexing_getter)]
    fn field(this: &JsArea, name: &str) -> u32;

    #[wasm_bindgen(method, structural, indexing_getter)]
    pub(super) fn field(this: &JsFlood, name: &str) -> u32;

    #[wasm_bindgen(method, getter)]
    fn frontier(this: &JsFlood) -> Option<u32>;

    #[wasm_bindgen(method, getter)]
    fn layers(this: &JsFlood) -> Vec<u32>;
}

impl JsArea {
    pub(super) fn window(&self, grid: Grid) -> Window {
        Window::new(grid, ["row", "column", "rows", "columns"].map(|name| self.field(name)))
    }
}

impl JsFlood {
    pub(super) fn flood(&self) -> Flood {
        Flood {
            step: self.field("step"),
            unseen: self.field("unseen"),
            wall: self.field("wall"),
            frontier: self.frontier(),
            layers: self.layers(),
            stride: self.field("stride"),
        }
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
