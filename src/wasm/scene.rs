//! A recorded search, for the widget to draw and edit.

use super::board::BoardHandle;
use super::{fixed, image, plain};
use crate::view::{Look, Palette, Scene, Window};
use crate::{Cell, Edit, Grain, Grid, Result};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen]
pub struct SceneHandle {
    scene: Scene,
}

/// `[step, heat, …colours]`, in the order of [`Palette`]'s fields.
fn look(numbers: &[u32]) -> Look {
    let [step, heat, unseen, wall, frontier, trail, expanded, ramp @ ..] = fixed::<12>(numbers);
    Look { step, heat, palette: Palette { unseen, wall, frontier, trail, expanded, heat: ramp } }
}

impl SceneHandle {
    fn grid(&self) -> Grid {
        self.scene.board().grid()
    }

    fn cell(&self, number: u32) -> Cell {
        Cell::numbered(number.into(), self.grid().cell_count()).unwrap_or(self.grid().last())
    }

    fn cell_at(&self, row: u32, column: u32) -> Cell {
        self.grid().cell_at(row.min(self.grid().rows - 1), column.min(self.grid().columns - 1))
    }
}

#[wasm_bindgen]
impl SceneHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(board: BoardHandle) -> Self {
        Self { scene: Scene::new(board.0) }
    }

    pub fn summary(&self) -> JsValue {
        plain(&self.scene.summary())
    }

    pub fn moment(&self, step: u32) -> JsValue {
        plain(&self.scene.moment(step))
    }

    pub fn hops(&self, since: u32, step: u32) -> JsValue {
        plain(&self.scene.hops(since, step))
    }

    pub fn inspect(&self, cell: u32, step: u32) -> JsValue {
        plain(&self.scene.inspect(self.cell(cell), step))
    }

    pub fn route(&self, cell: u32) -> JsValue {
        plain(&self.scene.route(self.cell(cell)))
    }

    #[wasm_bindgen(js_name = routeLine)]
    pub fn route_line(&self, cell: u32) -> Vec<u32> {
        self.scene.route_line(self.cell(cell))
    }

    pub fn histogram(&self, bins: u32) -> Vec<u32> {
        self.scene.histogram(bins)
    }

    /// `grain` is 0 for a move, 1 for a cell and 2 for a layer.
    pub fn beat(&self, step: u32, grain: usize, count: i32) -> u32 {
        self.scene.timeline().beat(step, [Grain::Move, Grain::Cell, Grain::Layer][grain.min(2)], count)
    }

    #[wasm_bindgen(js_name = spotAt)]
    pub fn spot_at(&self, row: u32, column: u32) -> JsValue {
        plain(&self.grid().spot(self.cell_at(row, column)))
    }

    pub fn spot(&self, cell: u32) -> JsValue {
        plain(&self.grid().spot(self.cell(cell)))
    }

    /// The two ends of the link that an edit on this cell takes hold of, or `undefined`.
    #[wasm_bindgen(js_name = linkAt)]
    pub fn link_at(&self, cell: u32) -> JsValue {
        let board = self.scene.board();
        let link = board.link_at(self.cell(cell)).map(|found| board.links()[found]);
        plain(&link.map(|(a, b)| (self.grid().spot(a), self.grid().spot(b))))
    }

    pub fn tiles(&self, shown: &[u32], window: &[u32]) -> Vec<u32> {
        self.scene.tiles(look(shown), Window::new(self.grid(), fixed(window)))
    }

    pub fn arrivals(&self, step: u32, window: &[u32], limit: usize) -> Vec<u32> {
        self.scene.arrivals(step, Window::new(self.grid(), fixed(window)), limit)
    }

    pub fn image(&self, shown: &[u32], view: &[u32]) -> std::result::Result<ImageData, JsValue> {
        image(self.grid(), view, |window, pixels, width| {
            self.scene.raster(look(shown), window, pixels, width);
        })
    }

    /// The board after an edit. Cells come as row and column, so that a stroke needs no call per cell.
    pub fn edited(&self, kind: &str, numbers: &[u32]) -> Result<BoardHandle> {
        let [a, b, c, d] = fixed(numbers);
        let (first, second) = (self.cell_at(a, b), self.cell_at(c, d));
        let stroke =
            || numbers.as_chunks().0.iter().map(|&[row, column]| self.cell_at(row, column)).collect();
        let edit = match kind {
            "link" => Edit::Link(first, second),
            "move" => Edit::MoveEnd(first, second),
            "unlink" => Edit::Unlink(first),
            "build" => Edit::Build(stroke()),
            "erase" => Edit::Erase(stroke()),
            "exit" => Edit::Exit(first),
            "resize" => Edit::Resize(a.into(), b.into()),
            "random" => Edit::Random(a.into(), b.into(), c),
            _ => Edit::Clear,
        };
        self.scene.board().edited(&edit).map(BoardHandle)
    }
}
