//! `parse`, `stringify`, `solve` and `steps`.

use super::board::BoardHandle;
use super::plain;
use super::step::{PublicStep, Solution};
use crate::text::{self, Format};
use crate::{Answer, Board, Result, Step};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn read(text: &str, format: Option<String>) -> Result<JsValue> {
    let format = format.map(|name| Format::named(&name)).transpose()?;
    text::read(text, format).map(|reading| plain(&reading))
}

#[wasm_bindgen]
pub fn write(board: &BoardHandle, format: &str) -> Result<String> {
    text::write(&board.0, Format::named(format)?)
}

#[wasm_bindgen]
pub fn solve(board: &BoardHandle) -> JsValue {
    let (board, puzzle) = (&board.0, board.0.puzzle_name());
    if let Board::Maze(_) = board
        && let answer @ Answer::Mean { sum, reached } = board.answer()
    {
        return plain(&Solution::Maze { puzzle, answer, sum: sum as f64, reached });
    }
    let timeline = board.timeline();
    plain(&Solution::Snakes { puzzle, answer: timeline.answer(), route: timeline.route(board.grid().last()) })
}

#[wasm_bindgen]
pub struct StepsHandle(Box<dyn Iterator<Item = Step>>);

#[wasm_bindgen]
impl StepsHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &BoardHandle) -> Self {
        Self(board.0.steps())
    }

    /// The next step, or `undefined` after the last.
    pub fn take(&mut self) -> JsValue {
        plain(&self.0.next().map(PublicStep))
    }
}

/// A board of the same puzzle and size with seeded random links.
#[wasm_bindgen]
pub fn randomized(board: &BoardHandle, seed: u32) -> Result<BoardHandle> {
    board.0.randomized(seed).map(BoardHandle)
}
