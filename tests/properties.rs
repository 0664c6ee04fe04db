//! Seeded properties of the search, the timeline, edits and the text formats.

use bfs_board::puzzles::{Maze, Snakes};
use bfs_board::text::{self, Format};
use bfs_board::{Board, Cell, Cursor, Edit, Grain, Move, Step, Via};
use fastrand::Rng;

fn random_board(rng: &mut Rng) -> Board {
    let (rows, columns) = (rng.i64(1..13), rng.i64(2..13));
    let (cells, density) = (rows * columns, rng.f32());
    if rng.bool() {
        let starts: Vec<i64> = (1..=cells).filter(|_| rng.f32() < density * 0.8).collect();
        let jumps: Vec<(i64, i64)> = starts.into_iter().map(|from| (from, rng.i64(1..=cells))).collect();
        return Board::Snakes(Snakes::new(rows, columns, &jumps).unwrap());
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
    Board::Maze(maze)
}

fn for_boards(mut check: impl FnMut(&Board, &mut Rng)) {
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        println!("seed {seed}");
        check(&random_board(&mut rng), &mut rng);
    }
}

/// Every legal move as a pair of cell numbers, straight from the rules.
fn legal_moves(board: &Board) -> Vec<(u32, u32)> {
    let (count, columns) = (board.grid().cell_count(), board.grid().columns());
    let links: Vec<(u32, u32)> = board.links().iter().map(|(a, b)| (a.number(), b.number())).collect();
    let pairs = (1..=count).flat_map(|from| (1..=count).map(move |to| (from, to)));
    let Board::Maze(maze) = board else {
        let end = |landed| links.iter().find(|jump| jump.0 == landed).map_or(landed, |jump| jump.1);
        return pairs
            .filter(|&(from, to)| to > from && to <= from + 6)
            .map(|(from, to)| (from, end(to)))
            .collect();
    };
    let is_open = |number: u32| !maze.is_wall(Cell::from_index(number - 1));
    let touch =
        |a: u32, b: u32| (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns) == 1;
    let walks = pairs.filter(|&(a, b)| touch(a - 1, b - 1) && is_open(a) && is_open(b));
    walks.chain(links.iter().flat_map(|&(a, b)| [(a, b), (b, a)])).collect()
}

/// Not a BFS: relaxes every move until nothing improves.
fn oracle(board: &Board) -> Vec<Option<u32>> {
    let (moves, mut distances) = (legal_moves(board), vec![None; board.grid().cell_count() as usize]);
    distances[if let Board::Maze(maze) = board { maze.exit().index() } else { 0 }] = Some(0);
    loop {
        let before = distances.clone();
        for &(from, to) in &moves {
            let through = distances[from as usize - 1].map(|distance| distance + 1);
            distances[to as usize - 1] = distances[to as usize - 1].into_iter().chain(through).min();
        }
        if distances == before {
            return distances;
        }
    }
}

#[test]
fn distances_and_answers_match_the_oracle() {
    for_boards(|board, _| {
        let expected = oracle(board);
        for step in board.steps() {
            if let Step::Discover { by: Move { to: cell, .. }, distance } | Step::Expand { cell, distance } =
                step
            {
                assert_eq!(Some(distance), expected[cell.index()]);
            }
        }
        let known: Vec<u32> = expected.iter().flatten().copied().collect();
        let answer = match board {
            Board::Snakes(_) => bfs_board::Answer::Moves(*expected.last().unwrap()),
            Board::Maze(_) => {
                bfs_board::Answer::Mean { sum: known.iter().sum::<u32>().into(), reached: known.len() as u32 }
            }
        };
        assert_eq!(board.answer(), answer);
        assert_eq!(board.steps().last(), Some(Step::Finish { answer }));
    });
}

#[test]
fn every_route_is_legal_and_as_long_as_its_distance() {
    for_boards(|board, _| {
        let (timeline, expected, legal) = (board.timeline(), oracle(board), legal_moves(board));
        for &cell in timeline.queue() {
            let route = timeline.route(cell).unwrap();
            assert_eq!(Some(route.len() as u32), expected[cell.index()]);
            let end = route.iter().fold(timeline.queue()[0], |at, by| {
                assert_eq!(by.from, at);
                assert!(legal.contains(&(by.from.number(), by.to.number())));
                assert_eq!(by.via == Via::Ladder, by.to > by.landed);
                by.to
            });
            assert_eq!(end, cell);
        }
    });
}

#[test]
fn seeking_to_a_step_equals_stepping_there() {
    for_boards(|board, _| {
        let (timeline, steps) = (board.timeline(), board.steps().collect::<Vec<_>>());
        assert_eq!(timeline.step_count() as usize, steps.len());
        let mut at = Cursor { head: 0, tried: 0, tail: 1 };
        for (k, step) in (0..).zip(&steps) {
            assert_eq!(timeline.seek(k), at);
            assert_eq!(timeline.steps_after(k).next(), Some(*step));
            match step {
                Step::Expand { .. } => at = Cursor { head: at.head + 1, tried: 0, ..at },
                Step::Discover { by, .. } => {
                    assert_eq!(timeline.discovery(by.to), Some(*by));
                    at = Cursor { tried: at.tried + 1, tail: at.tail + 1, ..at };
                }
                Step::Skip { .. } => at.tried += 1,
                Step::Finish { .. } => assert_eq!(timeline.seek(k + 1), at),
            }
        }
    });
}

#[test]
fn beats_stop_before_each_cell_or_layer() {
    for_boards(|board, rng| {
        let (timeline, steps) = (board.timeline(), board.steps().collect::<Vec<_>>());
        let count = timeline.step_count();
        for grain in [Grain::Cell, Grain::Layer] {
            let (mut stops, mut layer) = (Vec::new(), None);
            for (k, step) in (0..).zip(&steps) {
                if let Step::Expand { distance, .. } = step
                    && (layer.replace(distance) != Some(distance) || grain == Grain::Cell)
                {
                    stops.push(k);
                }
            }
            stops.extend([count - 1, count]);
            for k in (0..30).map(|_| rng.u32(0..=count)).chain([0, count - 1, count]) {
                let later = |n| stops.iter().copied().filter(|&stop| stop > k).nth(n).unwrap_or(count);
                assert_eq!(timeline.beat(k, grain, 1), later(0));
                assert_eq!(timeline.beat(k, grain, 3), later(2));
                assert_eq!(
                    timeline.beat(k, grain, -1),
                    stops.iter().copied().rfind(|&stop| stop < k).unwrap_or(0)
                );
            }
        }
    });
}

#[test]
fn an_edit_gives_a_board_that_can_be_saved_and_opened() {
    for_boards(|board, rng| {
        let mut board = board.clone();
        for _ in 0..20 {
            let [a, b] = [(); 2].map(|()| Cell::from_index(rng.u32(..board.grid().cell_count())));
            let edits = [
                Edit::Link(a, b),
                Edit::MoveEnd(a, b),
                Edit::Unlink(a),
                Edit::Build(vec![a, b]),
                Edit::Erase(vec![a, b]),
                Edit::Exit(a),
                Edit::Resize(rng.i64(0..9), rng.i64(0..9)),
                Edit::Random(rng.i64(0..9), rng.i64(0..9), rng.u32(..)),
                Edit::Clear,
            ];
            board = board.edited(&rng.choice(edits).unwrap()).unwrap_or(board);
            assert_eq!(text::read_one(&text::write(&board, Format::Json).unwrap()).as_ref(), Ok(&board));
        }
    });
}

/// Tests have overflow checks on, so this sees faults that the wasm would wrap over.
#[test]
fn mutated_text_never_panics() {
    let scraps =
        ["[", "]", "{", "}", "(", ",", ";", ":", "\n", " ", "-1", "0", "99999999999999", "Output", "输入"];
    let rarer = ["/*", "#", "\\", "\"", "é", "😀", ".", "N = 1 arr = {", "Expected\n", "Input: ", "-", "[]x"];
    for_boards(|board, rng| {
        for mut text in Format::ALL.into_iter().filter_map(|format| text::write(board, format).ok()) {
            for _ in 0..25 {
                let at = (0..=rng.usize(..=text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap();
                match rng.u8(..3) {
                    0 if at < text.len() => drop(text.remove(at)),
                    1 => text.insert_str(at, rng.choice(rarer).unwrap()),
                    _ => text.insert_str(at, rng.choice(scraps).unwrap()),
                }
                match text::read(&text, rng.choice(Format::ALL).filter(|_| rng.u8(..4) == 0)) {
                    Ok(reading) => assert!(!reading.boards.is_empty()),
                    Err(error) => assert!(error.place().is_none_or(|(line, _)| line as usize <= text.len())),
                }
            }
        }
    });
}
