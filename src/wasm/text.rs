//! `parse` and `stringify`.

use super::board::BoardHandle;
use super::typed;
use crate::Result;
use crate::text::{self, Format};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// See [`text::Reading`].
#[derive(Serialize, Tsify)]
pub struct TextReading {
    format: &'static str,
    /// Each board's canonical JSON.
    boards: Vec<String>,
    outputs: Vec<String>,
    truncated: bool,
}

#[wasm_bindgen]
pub fn read(text: &str, format: Option<String>) -> Result<Ts<TextReading>> {
    let format = format.map(|name| Format::named(&name)).transpose()?;
    let reading = text::read(text, format)?;
    Ok(typed(&TextReading {
        format: reading.format.name(),
        boards: reading.boards.iter().map(text::to_json).collect(),
        outputs: reading.outputs,
        truncated: reading.truncated,
    }))
}

#[wasm_bindgen]
pub fn write(board: &BoardHandle, format: &str) -> Result<String> {
    text::write(&board.0, Format::named(format)?)
}
