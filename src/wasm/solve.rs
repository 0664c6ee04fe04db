//! `solve` and `steps`.

use super::board::BoardHandle;
use super::memory::check_room;
use super::step::PublicStep;
use super::typed;
use crate::board::PuzzleName;
use crate::{Answer, Result, Solution, Step};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PublicSolution {
    puzzle: PuzzleName,
    answer: String,
    has_goal: bool,
    route: Option<Vec<PublicStep>>,
    /// The sum of the distances, and how many cells have one.
    totals: Option<(f64, u32)>,
}

#[wasm_bindgen]
pub fn solve(board: &BoardHandle) -> Result<Ts<PublicSolution>> {
    check_room(&board.0, 2)?;
    let Solution { answer, route, totals } = board.0.solution();
    Ok(typed(&PublicSolution {
        puzzle: board.0.rules().puzzle(),
        answer: answer.into(),
        has_goal: matches!(answer, Answer::Moves(_)),
        route: route.map(|moves| moves.into_iter().map(PublicStep::from).collect()),
        totals: totals.map(|(sum, reached)| (sum as f64, reached)),
    }))
}

#[wasm_bindgen]
pub struct StepsHandle(Box<dyn Iterator<Item = Step>>);

#[wasm_bindgen]
impl StepsHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &BoardHandle) -> Result<Self> {
        // An iterator keeps two tables: the queue and `seen`.
        check_room(&board.0, 2)?;
        Ok(Self(board.0.steps()))
    }

    /// The next step, or `undefined` after the last.
    pub fn take(&mut self) -> Option<Ts<PublicStep>> {
        self.0.next().map(|step| typed(&PublicStep::from(step)))
    }
}

/// A board of the same puzzle and size with seeded random links.
#[wasm_bindgen]
pub fn randomized(board: &BoardHandle, seed: u32) -> Result<BoardHandle> {
    board.0.randomized(seed).map(BoardHandle)
}
