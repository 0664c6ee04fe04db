//! Each edit does what it says, and is refused exactly when it should be.

mod common;

use bfs_board::text;
use bfs_board::{Board, Cell, Code, Edit};
use common::for_boards;
use fastrand::Rng;

fn random_edit(board: &Board, rng: &mut Rng) -> Edit {
    let [a, b] = [(); 2].map(|()| Cell::from_index(rng.u32(..board.grid().cell_count())));
    let edits = [
        Edit::Link(a, b),
        Edit::MoveEnd(a, b),
        Edit::Unlink(a),
        Edit::Build(vec![a, b]),
        Edit::Erase(vec![a, b]),
        Edit::Exit(a),
        Edit::Start(rng.choice([None, Some(a), Some(Cell::OFF_BOARD)]).unwrap()),
        Edit::Resize(rng.i64(0..9), rng.i64(0..9)),
        Edit::Random(rng.i64(0..9), rng.i64(0..9), rng.u32(..)),
        Edit::Clear,
    ];
    rng.choice(edits).unwrap()
}

/// Whether the rules allow an edit, worked out without making it.
fn is_allowed(board: &Board, edit: &Edit) -> bool {
    let links = board.links();
    let maze = if let Board::Maze(maze) = board { Some(maze) } else { None };
    let is_open = |cell| maze.is_none_or(|maze| !maze.is_wall(cell));
    let is_linked = |cell| links.iter().any(|&(a, b)| a == cell || b == cell);
    let may_link = |(a, b), replaced: Option<usize>| {
        let is_repeat = match maze {
            Some(_) => links.contains(&(a, b)) || links.contains(&(b, a)),
            None => links.iter().enumerate().any(|(n, link)| link.0 == a && Some(n) != replaced),
        };
        a != b && is_open(a) && is_open(b) && !is_repeat
    };
    match *edit {
        Edit::Link(a, b) => may_link((a, b), None),
        Edit::MoveEnd(from, to) => board.link_at(from).is_some_and(|held| {
            let (a, b) = links[held];
            from == to || may_link(if a == from { (to, b) } else { (a, to) }, Some(held))
        }),
        Edit::Unlink(cell) => is_linked(cell),
        Edit::Build(ref stroke) => maze.is_some_and(|maze| {
            stroke.iter().any(|&cell| !is_linked(cell) && cell != maze.exit() && Some(cell) != maze.start())
        }),
        Edit::Erase(_) => maze.is_some(),
        Edit::Exit(cell) => maze.is_some() && is_open(cell),
        Edit::Start(Some(cell)) => (cell == Cell::OFF_BOARD) == maze.is_none() && is_open(cell),
        Edit::Resize(rows, columns) | Edit::Random(rows, columns, _) => {
            rows * columns > i64::from(maze.is_none())
        }
        _ => true,
    }
}

fn assert_was_made(edit: &Edit, before: &Board, after: &Board) {
    let added = after.links().len() as i64 - before.links().len() as i64;
    match (edit, after) {
        (&Edit::Link(a, b), _) => assert!(added == 1 && after.links().contains(&(a, b))),
        (&Edit::MoveEnd(_, to), _) => assert!(added == 0 && after.link_at(to).is_some()),
        (Edit::Unlink(_), _) => assert_eq!(added, -1),
        (Edit::Build(stroke), Board::Maze(maze)) => assert!(stroke.iter().any(|&cell| maze.is_wall(cell))),
        (Edit::Erase(stroke), Board::Maze(maze)) => assert!(stroke.iter().all(|&cell| !maze.is_wall(cell))),
        (&Edit::Exit(cell), Board::Maze(maze)) => assert_eq!(maze.exit(), cell),
        (&Edit::Start(start), Board::Maze(maze)) => assert_eq!(maze.start(), start),
        (Edit::Start(start), Board::Snakes(snakes)) => assert_eq!(snakes.starts_off_board(), start.is_some()),
        (&Edit::Resize(rows, columns) | &Edit::Random(rows, columns, _), _) => {
            assert_eq!((i64::from(after.grid().rows()), i64::from(after.grid().columns())), (rows, columns));
        }
        (Edit::Clear, _) => assert!(after.links().is_empty()),
        _ => panic!("{edit:?} should have been refused"),
    }
}

#[test]
fn an_allowed_edit_is_made_and_can_be_saved_and_any_other_is_refused() {
    for_boards(|board, rng| {
        let mut board = board.clone();
        for _ in 0..20 {
            let edit = random_edit(&board, rng);
            let result = board.edited(&edit);
            assert_eq!(result.is_ok(), is_allowed(&board, &edit), "{edit:?} on {board:?}");
            let Ok(edited) = result else { continue };
            assert_was_made(&edit, &board, &edited);
            assert_eq!(text::read_one(&text::to_json(&edited)).as_ref(), Ok(&edited));
            board = edited;
        }
    });
}

#[test]
fn an_edit_of_a_cell_that_is_not_on_the_board_is_refused() {
    let maze = text::read_one("2 1\n1 1 2 2").unwrap();
    let snakes = text::read_one("[[-1,-1],[-1,3]]").unwrap();
    for outside in [Cell::from_index(99), Cell::OFF_BOARD] {
        let link = Edit::Link(Cell::FIRST, outside);
        assert_eq!(snakes.edited(&link).unwrap_err().code(), Code::SquareOffBoard);
        let edits = [
            link,
            Edit::MoveEnd(Cell::FIRST, outside),
            Edit::Build(vec![outside]),
            Edit::Erase(vec![outside]),
            Edit::Exit(outside),
            Edit::Start(Some(outside)),
        ];
        for edit in edits {
            assert_eq!(maze.edited(&edit).unwrap_err().code(), Code::CellOffBoard, "{edit:?}");
        }
    }
}
