//! `solve` and `steps`.

use super::board::BoardHandle;
use super::memory::check_room;
use super::step::PublicStep;
use super::typed;
use crate::board::PuzzleName;
use crate::{Answer, Move, Result, Solution, Step};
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
pub struct StepsHandle {
    steps: Box<dyn Iterator<Item = Step>>,
    answer: Option<Answer>,
}

#[wasm_bindgen]
impl StepsHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &BoardHandle) -> Result<Self> {
        // An iterator keeps two tables: the queue and `seen`.
        check_room(&board.0, 2)?;
        Ok(Self { steps: board.0.steps(), answer: None })
    }

    /// Up to `count` more steps, leaving out the finish. Each is five numbers: `cell`, `from`, `landed`, `via`
    /// and `distance`, with -1 for the `via` of an expansion and the `distance` of a skip.
    pub fn take(&mut self, count: usize) -> Vec<i32> {
        let mut rows = Vec::with_capacity(count);
        for step in self.steps.by_ref().take(count) {
            match step {
                Step::Expand { cell, distance } => {
                    rows.push([cell.number() as i32, 0, 0, -1, distance as i32])
                }
                Step::Discover { by, distance } => rows.push(move_row(by, distance as i32)),
                Step::Skip { by } => rows.push(move_row(by, -1)),
                Step::Finish { answer } => self.answer = Some(answer),
            }
        }
        rows.into_flattened()
    }

    /// The answer, once `take` has reached the finish.
    pub fn answer(&self) -> Option<String> {
        self.answer.map(String::from)
    }
}

fn move_row(by: Move, distance: i32) -> [i32; 5] {
    [by.to.number() as i32, by.from.number() as i32, by.landed.number() as i32, by.via as i32, distance]
}

/// A board of the same puzzle and size with seeded random links.
#[wasm_bindgen]
pub fn randomized(board: &BoardHandle, seed: u32) -> Result<BoardHandle> {
    board.0.randomized(seed).map(BoardHandle)
}
