//! A recorded search, for the widget to draw.

use super::board::BoardHandle;
use super::image::{JsArea, JsFlood, image};
use super::memory::check_room;
use super::step::PublicStep;
use super::{plain, typed};
use crate::view::{Inspection, Moment, PlacedLink, Route, Scene, Summary};
use crate::{Cell, Grain, Grid, Move, Result, Spot};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// Where each field of a tile lies among its numbers.
#[wasm_bindgen]
pub enum TileField {
    Row,
    Column,
    State,
    Distance,
    Position,
    Link,
    LinkCount,
    Via,
    /// How many numbers a tile has.
    Length,
}

#[wasm_bindgen]
pub struct SceneHandle {
    pub(super) scene: Scene,
    /// The last route asked for. The next one usually shares most of it.
    route: Vec<Move>,
}

impl SceneHandle {
    pub(super) fn grid(&self) -> Grid {
        self.scene.board().grid()
    }

    /// The cell with a number, or the last if there is none.
    fn cell(&self, number: u32) -> Cell {
        Cell::from_number(number.min(self.grid().cell_count()))
    }

    /// The cell nearest to a row and column.
    pub(super) fn cell_at(&self, row: u32, column: u32) -> Cell {
        let grid = self.grid();
        grid.cell_at(row.min(grid.rows - 1), column.min(grid.columns - 1))
    }
}

#[wasm_bindgen]
impl SceneHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(board: BoardHandle) -> Result<Self> {
        check_room(&board.0, 2)?;
        Ok(Self { scene: Scene::new(board.0), route: Vec::new() })
    }

    pub fn summary(&self) -> Ts<Summary> {
        typed(&self.scene.summary())
    }

    pub fn moment(&self, step: u32) -> Ts<Moment> {
        typed(&self.scene.moment(step))
    }

    /// The step that follows `step` others.
    #[wasm_bindgen(js_name = stepAfter)]
    pub fn step_after(&self, step: u32) -> Option<Ts<PublicStep>> {
        self.scene.timeline().steps_after(step).next().map(|step| typed(&PublicStep::from(step)))
    }

    /// The cells at some positions of the queue.
    pub fn queue(&self, start: usize, end: usize) -> Vec<u32> {
        self.scene.timeline().queue()[start..end].iter().map(|cell| cell.number()).collect()
    }

    /// The position of each layer's first cell, and then the length of the queue.
    #[wasm_bindgen(js_name = layerStarts)]
    pub fn layer_starts(&self) -> Vec<u32> {
        let timeline = self.scene.timeline();
        (0..=timeline.depth() + 1).map(|distance| timeline.layer(distance).start).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Hop[]")]
    pub fn hops(&self, since: u32, step: u32) -> JsValue {
        plain(&self.scene.hops(since, step))
    }

    #[wasm_bindgen(unchecked_return_type = "Hop[]")]
    pub fn discoveries(&self, cells: &[u32]) -> JsValue {
        let reached = self.scene.timeline().queue().len() as u32;
        plain(
            &cells
                .iter()
                .filter_map(|&cell| self.scene.arrival(self.cell(cell), reached))
                .collect::<Vec<_>>(),
        )
    }

    pub fn inspect(&self, cell: u32, step: u32) -> Ts<Inspection> {
        typed(&self.scene.inspect(self.cell(cell), step))
    }

    #[wasm_bindgen(js_name = hasMove)]
    pub fn has_move(&self, from: u32, to: u32) -> bool {
        self.scene.timeline().moves_from(self.cell(from)).any(|by| by.to == self.cell(to))
    }

    pub fn route(&mut self, cell: u32) -> Ts<Route> {
        let cell = self.cell(cell);
        self.scene.timeline().reroute(&mut self.route, cell);
        typed(&self.scene.abridged(&self.route))
    }

    /// The line of the last route asked for. See `Scene::route_line`.
    #[wasm_bindgen(js_name = routeLine)]
    pub fn route_line(&self) -> Vec<u32> {
        self.scene.line_of(&self.route)
    }

    pub fn histogram(&self, bins: u32) -> Vec<u32> {
        self.scene.histogram(bins)
    }

    pub fn beat(&self, step: u32, grain: Grain, count: i32) -> u32 {
        self.scene.timeline().beat(step, grain, count)
    }

    #[wasm_bindgen(js_name = spotAt)]
    pub fn spot_at(&self, row: u32, column: u32) -> Ts<Spot> {
        typed(&self.grid().spot(self.cell_at(row, column)))
    }

    pub fn spot(&self, cell: u32) -> Ts<Spot> {
        typed(&self.grid().spot(self.cell(cell)))
    }

    /// The link that an edit on this cell takes hold of.
    #[wasm_bindgen(js_name = linkAt)]
    pub fn link_at(&self, cell: u32) -> Option<Ts<PlacedLink>> {
        let board = self.scene.board();
        board.link_at(self.cell(cell)).map(|found| typed(&self.scene.placed(board.links()[found])))
    }

    /// What a link between two cells would be.
    #[wasm_bindgen(js_name = linkBetween)]
    pub fn link_between(&self, from: u32, to: u32) -> Ts<PlacedLink> {
        typed(&self.scene.placed((self.cell(from), self.cell(to))))
    }

    /// The cells of an area, in reading order.
    #[wasm_bindgen(js_name = cellsIn)]
    pub fn cells_in(&self, area: &JsArea) -> Vec<u32> {
        area.window(self.grid()).cells().map(Cell::number).collect()
    }

    /// The tiles of some cells, each as the numbers of a [`TileField`].
    pub fn tiles(&self, step: u32, cells: &[u32]) -> Vec<u32> {
        let timeline = self.scene.timeline();
        let cursor = timeline.seek(step);
        let mut numbers = Vec::new();
        for cell in cells.iter().map(|&number| self.cell(number)) {
            let tile = self.scene.tile(cell, cursor);
            let spot = self.grid().spot(cell);
            let mut fields = [0; TileField::Length as usize];
            fields[TileField::Row as usize] = spot.row;
            fields[TileField::Column as usize] = spot.column;
            fields[TileField::State as usize] = tile.state as u32;
            fields[TileField::Distance as usize] = tile.distance;
            fields[TileField::Position as usize] = timeline.position(cell);
            fields[TileField::Link as usize] = tile.link;
            fields[TileField::LinkCount as usize] = tile.link_count;
            fields[TileField::Via as usize] = tile.via as u32;
            numbers.extend_from_slice(&fields);
        }
        numbers
    }

    pub fn arrivals(&self, step: u32, area: &JsArea, limit: usize) -> Vec<u32> {
        self.scene.arrivals(step, area.window(self.grid()), limit)
    }

    pub fn image(&self, flood: &JsFlood, area: &JsArea) -> std::result::Result<ImageData, JsValue> {
        let dot = (flood.field("dot"), flood.field("dotSide"));
        let flood = flood.flood();
        image(self.grid(), area, |window, pixels, width| {
            self.scene.flood(&flood, window, pixels, width);
            self.scene.dot_portals(flood.step, window, pixels, width, dot);
        })
    }
}
