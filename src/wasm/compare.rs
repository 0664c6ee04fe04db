//! `compare`, and what the page shows of a comparison.

use super::board::BoardHandle;
use super::memory::check_room;
use super::typed;
use crate::Result;
use crate::compare::{self, Compared, FirstDifference, Note, TableChoice, TableReading};
use crate::mistakes::Mistake;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct TableReport {
    /// How many marks there are to a row.
    columns: u32,
    differing: usize,
    first: Option<FirstDifference>,
    reading: Option<TableReading>,
    notes: Vec<Note>,
}

#[derive(Serialize, Tsify)]
pub struct MistakeList(Vec<Mistake>);

/// Lets JavaScript refuse a long table before copying it in.
#[wasm_bindgen(js_name = tableLimit)]
pub fn table_limit() -> u32 {
    compare::TABLE_BYTES
}

#[wasm_bindgen]
pub struct ComparedHandle(Compared);

#[wasm_bindgen]
impl ComparedHandle {
    #[wasm_bindgen(js_name = ofText)]
    pub fn of_text(board: &BoardHandle, printed: &str, choice: Ts<TableChoice>) -> Result<ComparedHandle> {
        check_room(&board.0, 4)?;
        compare::compare_as(&board.0, printed, choice.to_rust().unwrap_or_default()).map(Self)
    }

    #[wasm_bindgen(js_name = ofMistake)]
    pub fn of_mistake(board: &BoardHandle, id: &str) -> Option<ComparedHandle> {
        Compared::of_mistake(&board.0, Mistake::named(id)?).map(Self)
    }

    pub fn report(&self, board: &BoardHandle) -> Ts<TableReport> {
        let Compared { differing, first, reading, notes, .. } = &self.0;
        let (first, reading, notes) = (first.clone(), reading.clone(), notes.clone());
        typed(&TableReport {
            columns: board.0.grid().columns(),
            differing: *differing,
            first,
            reading,
            notes,
        })
    }

    pub fn mistakes(&self, board: &BoardHandle) -> Ts<MistakeList> {
        typed(&MistakeList(self.0.mistakes(&board.0)))
    }

    /// For each cell in reading order: 0 if it agrees, 1 if the table wrongly leaves it unreached, or else 2 more
    /// than its wrong distance.
    pub fn marks(&self, board: &BoardHandle) -> Vec<u32> {
        let grid = board.0.grid();
        let mut marks = vec![0; grid.cell_count() as usize];
        for (cell, given) in self.0.differences() {
            let spot = grid.spot(cell);
            if let Some(mark) = marks.get_mut((spot.row * grid.columns() + spot.column) as usize) {
                *mark = given.map_or(1, |distance| distance + 2);
            }
        }
        marks
    }
}
