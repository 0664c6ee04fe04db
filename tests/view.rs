//! What a frame is given agrees with the steps of the search.

mod common;

use bfs_board::view::{Look, Outcome, Palette, Scene, State, Window};
use bfs_board::{Board, Cell, Step, text};
use common::for_boards;
use serde_json::json;
use std::collections::HashMap;

const PALETTE: Palette = Palette { unseen: 1, wall: 2, frontier: 3, trail: 4, expanded: 4, heat: [5; 5] };

fn look(step: u32) -> Look {
    Look { step, heat: 0, palette: PALETTE }
}

fn whole(board: &Board) -> Window {
    Window::new(board.grid(), [0, 0, u32::MAX, u32::MAX])
}

fn scene_of(text: &str) -> Scene {
    Scene::new(text::read_one(text).unwrap())
}

/// Each known cell's state and distance after some steps, from the lazy search.
fn replayed(board: &Board, source: Cell, step: u32) -> HashMap<Cell, (State, u32)> {
    let mut cells = HashMap::from([(source, (State::Frontier, 0))]);
    if let Board::Maze(maze) = board {
        cells.extend(maze.walls().iter().map(|&wall| (wall, (State::Wall, 0))));
    }
    for step in board.steps().take(step as usize) {
        if let Step::Discover { by, .. } | Step::Skip { by } = step
            && by.landed != by.to
        {
            cells.entry(by.landed).or_insert((State::Landed, 0));
        }
        match step {
            Step::Expand { cell, distance } => drop(cells.insert(cell, (State::Expanded, distance))),
            Step::Discover { by, distance } => drop(cells.insert(by.to, (State::Frontier, distance))),
            _ => {}
        }
    }
    cells
}

#[test]
fn tiles_and_pixels_show_each_cell_as_the_steps_left_it() {
    for_boards(|board, rng| {
        let scene = Scene::new(board.clone());
        let step = rng.u32(..=scene.timeline().step_count());
        let expected = replayed(board, scene.timeline().queue()[0], step);
        let mut pixels = vec![[0; 4]; board.grid().cell_count() as usize];
        scene.raster(look(step), whole(board), &mut pixels, board.grid().columns());
        assert_eq!(scene.each_tile(look(step), whole(board)).count(), pixels.len());

        for (tile, pixel) in scene.each_tile(look(step), whole(board)).zip(pixels) {
            let (state, distance) = expected.get(&tile.cell).copied().unwrap_or((State::Unseen, 0));
            let colour = match state {
                State::Unseen | State::Landed => PALETTE.unseen,
                State::Wall => PALETTE.wall,
                State::Frontier => PALETTE.frontier,
                State::Expanded => PALETTE.expanded,
            };
            assert_eq!((tile.state, tile.distance, tile.colour), (state, distance, colour), "{tile:?}");
            assert_eq!(u32::from_le_bytes(pixel), colour);
        }
        let frontier = expected.values().filter(|known| known.0 == State::Frontier).count();
        assert_eq!(scene.waiting(step).len(), frontier);
    });
}

#[test]
fn the_tree_is_the_discoveries_so_far() {
    for_boards(|board, rng| {
        let scene = Scene::new(board.clone());
        let step = rng.u32(..=scene.timeline().step_count());
        let mut discoveries = scene.hops(0, step);
        discoveries.retain(|hop| hop.fresh);
        discoveries.sort_by_key(|hop| (hop.to.row, hop.to.column));
        assert_eq!(scene.tree(step, whole(board)), discoveries);
    });
}

#[test]
fn a_small_image_keeps_every_frontier_cell_and_portal() {
    let scene = scene_of("40 1\n1 1 1 40");
    let mut pixels = [[0; 4]; 16];
    scene.raster(look(0), whole(scene.board()), &mut pixels, 4);
    scene.dot_portals(0, whole(scene.board()), &mut pixels, 4, (9, 1));
    assert_eq!(pixels.map(|pixel| pixel[0]), [9, 1, 1, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3]);
}

#[test]
fn a_route_line_has_only_its_bends_and_a_long_route_only_its_ends() {
    assert_eq!(scene_of("3 0").route_line(Cell::FIRST), [2, 2, 0, 2, 0, 0, 0, 0, 0]);
    let scene = scene_of("40 0");
    let route = scene.abridged(&scene.timeline().route(Cell::FIRST).unwrap());
    assert_eq!((route.length, route.opening[0].distance, route.closing[3].to.cell), (78, 1, Cell::FIRST));
}

#[test]
fn the_outcome_says_how_the_search_ended() {
    assert_eq!(scene_of("[[-1,-1],[-1,3]]").outcome(), Outcome::Solved);
    assert_eq!(scene_of("2 0").outcome(), Outcome::Measured { sum: 4.0 });
    let Outcome::Blocked { dead_end, barrier } = scene_of("[[1,2],[-1,-1]]").outcome() else { panic!() };
    assert_eq!(dead_end.map(|spot| spot.cell.number()), Some(2));
    assert_eq!(barrier.iter().map(|snake| snake.from.cell.number()).collect::<Vec<_>>(), [3, 4]);
}

#[test]
fn an_inspection_has_the_working_from_a_number_to_its_place() {
    let inspection = scene_of("[[-1,-1,-1],[-1,-1,-1]]").inspect(Cell::from_index(3), 0);
    let fields = serde_json::to_value(inspection).unwrap();
    assert_eq!(fields["numbering"], json!({ "index": 3, "quotient": 1, "remainder": 0, "isReversed": true }));
    assert_eq!(fields["spot"], json!({ "cell": 4, "row": 0, "column": 2 }));
}
