//! `diagnose`, and the evidence that the page shows for it.

use super::board::BoardHandle;
use super::image::{JsArea, image};
use super::typed;
use crate::mistakes::{self, Comparison, Mistake, Routes, Shrinker};
use crate::{Board, Grid, Result};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen(unchecked_return_type = "{ correct: boolean; mistakes: string[] }")]
pub fn diagnose(board: &BoardHandle, given: &str) -> Result<JsValue> {
    mistakes::diagnose(&board.0, given).map(|diagnosis| super::plain(&diagnosis))
}

#[wasm_bindgen(js_name = mistakenAnswer)]
pub fn mistaken_answer(board: &BoardHandle, id: &str) -> Option<String> {
    Mistake::named(id)?.answer(&board.0)
}

#[wasm_bindgen(js_name = mistakenRoutes)]
pub fn mistaken_routes(board: &BoardHandle, id: &str) -> Option<Ts<Routes>> {
    let Board::Snakes(snakes) = &board.0 else { return None };
    Some(typed(&Routes::new(Mistake::named(id)?, snakes)?))
}

#[wasm_bindgen]
pub struct ComparisonHandle {
    comparison: Comparison,
    grid: Grid,
}

#[wasm_bindgen]
impl ComparisonHandle {
    pub fn of(board: &BoardHandle, id: &str) -> Option<ComparisonHandle> {
        let Board::Maze(maze) = &board.0 else { return None };
        let comparison = Comparison::new(Mistake::named(id)?, maze)?;
        Some(Self { comparison, grid: maze.grid() })
    }

    #[wasm_bindgen(js_name = changedCount)]
    pub fn changed_count(&self) -> usize {
        self.comparison.changed_count()
    }

    pub fn pairs(&self, area: &JsArea) -> Vec<u32> {
        self.comparison.pairs(area.window(self.grid))
    }

    pub fn image(&self, colour: u32, area: &JsArea) -> std::result::Result<ImageData, JsValue> {
        image(self.grid, area, |window, pixels, width| self.comparison.raster(window, pixels, width, colour))
    }
}

#[wasm_bindgen]
pub struct ShrinkerHandle(Shrinker);

#[wasm_bindgen]
impl ShrinkerHandle {
    pub fn of(board: &BoardHandle, id: &str) -> Option<ShrinkerHandle> {
        Some(Self(Shrinker::new(Mistake::named(id)?, board.0.clone())))
    }

    /// Makes one trial, and gives the links left, or `undefined` when no more can go.
    pub fn trial(&mut self) -> Option<usize> {
        self.0.next()
    }

    pub fn board(&self) -> BoardHandle {
        BoardHandle(self.0.board().clone())
    }
}
