//! The thin layer that JavaScript calls. `www/engine/` wraps it and gives its plain objects their types.

#[cfg(feature = "api")]
mod api;
mod board;
#[cfg(feature = "api")]
mod mistakes;
mod scene;
#[cfg(feature = "api")]
mod step;

use crate::view::Window;
use crate::{Error, Grid};
use serde::Serialize;
use std::cell::RefCell;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

fn plain(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        plain(&error)
    }
}

/// A list of numbers from JavaScript, padded with zeros.
fn fixed<const N: usize>(numbers: &[u32]) -> [u32; N] {
    std::array::from_fn(|n| numbers.get(n).copied().unwrap_or(0))
}

thread_local! {
    /// One buffer serves every widget, since each image is drawn as soon as it is made.
    static PIXELS: RefCell<Vec<[u8; 4]>> = const { RefCell::new(Vec::new()) };
}

/// An image of `[row, column, rows, columns, width, height]`. It views wasm memory, so it must be drawn before
/// the next call into the module.
fn image(
    grid: Grid,
    view: &[u32],
    fill: impl FnOnce(Window, &mut [[u8; 4]], u32),
) -> Result<ImageData, JsValue> {
    let (window, [.., width, height]) = (Window::new(grid, fixed(view)), fixed::<6>(view));
    let (width, height) = (width.clamp(1, window.columns), height.clamp(1, window.rows));
    PIXELS.with_borrow_mut(|pixels| {
        pixels.resize((width * height) as usize, [0; 4]);
        fill(window, pixels, width);
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)
    })
}
