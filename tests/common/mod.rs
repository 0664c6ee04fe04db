//! Seeded boards for the property tests.

use bfs_board::puzzles::{Maze, Snakes};
use bfs_board::{Board, Cell};
use fastrand::Rng;

pub fn random_board(rng: &mut Rng) -> Board {
    let rows = rng.i64(1..13);
    let columns = rng.i64(2..13);
    let cells = rows * columns;
    let density = rng.f32();
    let has_start = rng.u8(..3) == 0;
    if rng.bool() {
        let starts: Vec<i64> = (1..=cells).filter(|_| rng.f32() < density * 0.8).collect();
        let jumps: Vec<(i64, i64)> = starts.into_iter().map(|from| (from, rng.i64(1..=cells))).collect();
        let mut board = Snakes::new(rows, columns, &jumps).unwrap();
        board.start_off_board(has_start);
        return Board::Snakes(board);
    }
    let mut maze = Maze::new(rows, columns).unwrap();
    let cell = |rng: &mut Rng| Cell::from_index(rng.u32(..cells as u32));
    maze.set_exit(cell(rng)).unwrap();
    let walls = (0..cells as u32).map(Cell::from_index).filter(|&wall| wall != maze.exit());
    maze = maze.with(&walls.filter(|_| rng.f32() < density * 0.4).collect::<Vec<_>>(), &[]).unwrap();
    let hub = cell(rng);
    // Now and then a hub with more portals than there are steps between checkpoints.
    for _ in 0..if rng.u8(..8) == 0 { 600 } else { rng.u32(..8) } {
        let portal = (if rng.bool() { hub } else { cell(rng) }, cell(rng));
        assert_eq!(maze.add_portal(portal).is_err(), maze.is_wall(portal.0) || maze.is_wall(portal.1));
    }
    maze.set_start(Some(cell(rng)).filter(|&start| has_start && !maze.is_wall(start))).unwrap();
    Board::Maze(maze)
}

pub fn for_boards(mut check: impl FnMut(&Board, &mut Rng)) {
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        println!("seed {seed}");
        check(&random_board(&mut rng), &mut rng);
    }
}
