//! A puzzle of your own: the fewest knight's moves across a chessboard. Run it with
//! `cargo run --example knight`.

use bfs_board::{Cell, Move, Puzzle, Timeline, Via};
use std::ops::ControlFlow;

const SIDE: i32 = 8;
const LEAPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

struct Knight;

impl Puzzle for Knight {
    fn cell_count(&self) -> u32 {
        (SIDE * SIDE) as u32
    }

    fn start(&self) -> Cell {
        Cell::FIRST
    }

    fn goal(&self) -> Option<Cell> {
        Some(Cell::from_index(self.cell_count() - 1))
    }

    fn moves(&self, from: Cell, mut visit: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        for (down, across) in LEAPS {
            let row = from.index() as i32 / SIDE + down;
            let column = from.index() as i32 % SIDE + across;
            if (0..SIDE).contains(&row) && (0..SIDE).contains(&column) {
                let to = Cell::from_index((row * SIDE + column) as u32);
                visit(Move { from, landed: to, to, via: Via::Walk })?;
            }
        }
        ControlFlow::Continue(())
    }
}

fn main() {
    let timeline = Timeline::new(Knight);
    let corner = Cell::from_index(63);
    println!("{} moves, found in {} steps", timeline.answer(), timeline.step_count());
    println!("cell 10 is at distance {:?}", timeline.distance(Cell::from_index(9)));
    for by in timeline.route(corner).unwrap_or_default() {
        println!("{} -> {}", by.from, by.to);
    }
}

#[test]
fn the_far_corner_takes_six_moves() {
    let timeline = Timeline::new(Knight);
    assert_eq!(timeline.answer().to_string(), "6");
    assert_eq!(timeline.distance(Cell::from_index(9)), Some(4));
    assert_eq!(timeline.route(Cell::from_index(63)).map(|route| route.len()), Some(6));
    assert!(timeline.steps_after(0).eq(bfs_board::Steps::new(Knight)));
}
