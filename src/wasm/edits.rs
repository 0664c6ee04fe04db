//! One export for each [`Edit`]. Each gives the new board.

use super::board::BoardHandle;
use super::scene::SceneHandle;
use crate::{Cell, Edit, Result};
use wasm_bindgen::prelude::*;

impl SceneHandle {
    fn edited(&self, edit: Edit) -> Result<BoardHandle> {
        self.scene.board().edited(&edit).map(BoardHandle)
    }

    fn stroke(&self, rows: &[u32], columns: &[u32]) -> Vec<Cell> {
        rows.iter().zip(columns).map(|(&row, &column)| self.cell_at(row, column)).collect()
    }
}

#[wasm_bindgen]
impl SceneHandle {
    pub fn link(&self, from: u32, to: u32) -> Result<BoardHandle> {
        self.edited(Edit::Link(Cell::from_number(from), Cell::from_number(to)))
    }

    #[wasm_bindgen(js_name = moveEnd)]
    pub fn move_end(&self, from: u32, to: u32) -> Result<BoardHandle> {
        self.edited(Edit::MoveEnd(Cell::from_number(from), Cell::from_number(to)))
    }

    pub fn unlink(&self, cell: u32) -> Result<BoardHandle> {
        self.edited(Edit::Unlink(Cell::from_number(cell)))
    }

    /// Cells come as rows and columns, so that a stroke needs no call for each.
    pub fn build(&self, rows: &[u32], columns: &[u32]) -> Result<BoardHandle> {
        self.edited(Edit::Build(self.stroke(rows, columns)))
    }

    pub fn erase(&self, rows: &[u32], columns: &[u32]) -> Result<BoardHandle> {
        self.edited(Edit::Erase(self.stroke(rows, columns)))
    }

    pub fn exit(&self, cell: u32) -> Result<BoardHandle> {
        self.edited(Edit::Exit(Cell::from_number(cell)))
    }

    pub fn start(&self, cell: Option<u32>) -> Result<BoardHandle> {
        self.edited(Edit::Start(cell.map(Cell::from_number)))
    }

    pub fn resize(&self, rows: u32, columns: u32) -> Result<BoardHandle> {
        self.edited(Edit::Resize(rows.into(), columns.into()))
    }

    pub fn clear(&self) -> Result<BoardHandle> {
        self.edited(Edit::Clear)
    }

    pub fn random(&self, rows: u32, columns: u32, seed: u32) -> Result<BoardHandle> {
        self.edited(Edit::Random(rows.into(), columns.into(), seed))
    }
}
