//! The facts that captions and panels put into words.

use super::{Scene, State};
use crate::{Answer, Board, Cell, Grid, Move, Spot, Step, Via};
use serde::Serialize;

/// The most queued cells of one layer that a [`Moment`] lists.
const WAITING: usize = 12;
/// The most links that a [`Summary`] lists. More would hide the board, however faint.
const LINKS: usize = 400;

/// A move, placed on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hop {
    pub from: Spot,
    pub landed: Spot,
    pub to: Spot,
    pub via: Via,
    pub roll: Option<u32>,
    /// Whether it discovered `to`.
    pub fresh: bool,
    /// The distance of `to`.
    pub distance: u32,
}

/// What holds for a whole search.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    puzzle: &'static str,
    rows: u32,
    columns: u32,
    answer: Answer,
    step_count: u32,
    start: Spot,
    last: Spot,
    /// For snakes with no route, the highest square ever stood on. Every roll from it meets a snake.
    highest: Option<Cell>,
    reached: u32,
    /// The sum of all distances, for a maze.
    sum: f64,
    wall_count: u32,
    link_count: u32,
    /// Every link, or none if there are too many to draw.
    links: Vec<(Spot, Spot)>,
    /// The distances at five even stops of the heat scale.
    heat_stops: Vec<u32>,
}

/// The search at one step.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    head: u32,
    tail: u32,
    /// The cell last taken from the queue.
    current: Option<Spot>,
    /// The current cell's distance, and the positions of its layer.
    distance: u32,
    layer_start: u32,
    layer_end: u32,
    /// The last step, if it was a move.
    hop: Option<Hop>,
    /// The squares that the die can reach from the current one.
    candidates: Vec<Spot>,
    /// The queue's first cells, all of the current layer, and its last, all of the next.
    front: Vec<Spot>,
    back: Vec<Spot>,
}

/// One cell at one step.
#[derive(Debug, Serialize)]
pub struct Inspection {
    spot: Spot,
    state: State,
    distance: Option<u32>,
    /// The move that discovered it.
    arrival: Option<Hop>,
    jump: Option<Cell>,
    /// The far ends of its first few portals.
    portals: Vec<Spot>,
}

impl Hop {
    pub(crate) fn new(grid: Grid, by: Move, fresh: bool, distance: u32) -> Self {
        let [from, landed, to] = [by.from, by.landed, by.to].map(|cell| grid.spot(cell));
        Self { from, landed, to, via: by.via, roll: by.roll(), fresh, distance }
    }
}

impl Scene {
    fn hop(&self, by: Move, fresh: bool) -> Hop {
        Hop::new(self.board.grid(), by, fresh, self.timeline.distance_at(self.timeline.position(by.to)))
    }

    fn spots(&self, cells: &mut dyn Iterator<Item = Cell>) -> Vec<Spot> {
        cells.map(|cell| self.board.grid().spot(cell)).collect()
    }

    /// What holds for the whole search.
    pub fn summary(&self) -> Summary {
        let (timeline, grid, links) = (&self.timeline, self.board.grid(), self.board.links());
        let listed = if links.len() <= LINKS { links } else { &[] };
        Summary {
            puzzle: self.board.puzzle_name(),
            rows: grid.rows,
            columns: grid.columns,
            answer: timeline.answer(),
            step_count: timeline.step_count(),
            start: grid.spot(timeline.queue()[0]),
            last: grid.spot(grid.last()),
            highest: timeline
                .queue()
                .iter()
                .copied()
                .take_while(|_| timeline.answer() == Answer::Moves(None))
                .max(),
            reached: timeline.queue().len() as u32,
            sum: if let Answer::Mean { sum, .. } = timeline.answer() { sum as f64 } else { 0.0 },
            wall_count: if let Board::Maze(maze) = &self.board { maze.walls().len() as u32 } else { 0 },
            link_count: links.len() as u32,
            links: listed.iter().map(|&(a, b)| (grid.spot(a), grid.spot(b))).collect(),
            heat_stops: (0..5).map(|stop| timeline.distance_at(self.furthest() * stop / 4)).collect(),
        }
    }

    /// The search at a step.
    pub fn moment(&self, step: u32) -> Moment {
        let (timeline, cursor) = (&self.timeline, self.timeline.seek(step));
        let current = cursor.head.checked_sub(1).map(|position| timeline.queue()[position as usize]);
        let distance = timeline.distance_at(cursor.head.saturating_sub(1));
        let moves = current.into_iter().flat_map(|cell| timeline.moves_from(cell));
        let layer = timeline.layer(distance);
        let front = &timeline.queue()[cursor.head as usize..layer.end as usize];
        let back = &timeline.queue()[layer.end as usize..cursor.tail as usize];
        Moment {
            head: cursor.head,
            tail: cursor.tail,
            current: current.map(|cell| self.board.grid().spot(cell)),
            distance,
            layer_start: layer.start,
            layer_end: layer.end,
            hop: self.hops(step.saturating_sub(1), step).pop(),
            candidates: self.spots(&mut moves.map_while(|by| by.roll().map(|_| by.landed))),
            front: self.spots(&mut front.iter().copied().take(WAITING)),
            back: self.spots(&mut back[back.len().saturating_sub(WAITING)..].iter().copied()),
        }
    }

    /// The moves tried between two steps.
    pub fn hops(&self, since: u32, step: u32) -> Vec<Hop> {
        let steps = self.timeline.steps_after(since).take(step.saturating_sub(since) as usize);
        let hops = steps.filter_map(|step| match step {
            Step::Discover { by, .. } => Some(self.hop(by, true)),
            Step::Skip { by } => Some(self.hop(by, false)),
            _ => None,
        });
        hops.collect()
    }

    /// The moves from the start to a cell.
    pub fn route(&self, cell: Cell) -> Vec<Hop> {
        self.timeline.route(cell).unwrap_or_default().into_iter().map(|by| self.hop(by, true)).collect()
    }

    /// What is known of a cell at a step.
    pub fn inspect(&self, cell: Cell, step: u32) -> Inspection {
        let (timeline, cursor) = (&self.timeline, self.timeline.seek(step));
        let position = Some(timeline.position(cell)).filter(|&position| position < cursor.tail);
        let far_end = |&(_, portal): &(u32, u32)| match self.board.links()[portal as usize] {
            (near, far) if near == cell => far,
            (far, _) => far,
        };
        Inspection {
            spot: self.board.grid().spot(cell),
            state: self.state(cell, cursor),
            distance: position.map(|position| timeline.distance_at(position)),
            arrival: position.and(timeline.discovery(cell)).map(|by| self.hop(by, true)),
            jump: self.jump_from(cell),
            portals: self.spots(&mut self.portals_at(cell).iter().take(9).map(far_end)),
        }
    }

    /// For each of `bins` even slices of the steps, the distance and size of the layer being expanded.
    pub fn histogram(&self, bins: u32) -> Vec<u32> {
        let (timeline, mut bars) = (&self.timeline, Vec::new());
        for bin in 0..u64::from(bins) {
            let step = (bin * 2 + 1) * u64::from(timeline.step_count()) / u64::from(bins * 2) + 1;
            let distance = timeline.distance_at(timeline.seek(step as u32).head - 1);
            bars.extend_from_slice(&[distance, timeline.layer(distance).len() as u32]);
        }
        bars
    }
}
