//! Comparing a printed table: the causes and the choices that the JavaScript API leaves out.

use bfs_board::compare::{Cause, Compared, Habits, TableChoice, TableShape, compare, compare_as};
use bfs_board::mistakes::Mistake;
use bfs_board::puzzles::Snakes;
use bfs_board::{Board, Code, text};

/// A ladder from 2 to 15, and another from there.
fn ladders() -> Board {
    Board::Snakes(Snakes::new(6, 6, &[(2, 15), (15, 20)]).unwrap())
}

/// The first cell at fault and its cause, when the first layer is `layer` and the queue is then empty.
fn fault(layer: &[u32]) -> (u32, Cause) {
    let lines: String = layer.iter().map(|cell| format!("{cell} 1\n")).collect();
    let first = compare(&ladders(), &format!("1 0\n{lines}")).unwrap().first.unwrap();
    (first.spot.cell.number(), first.cause)
}

#[test]
fn tables_from_separate_solvers_are_cleared_or_traced() {
    for line in include_str!("fixtures/tables.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let board = text::read_one(case["input"].as_str().unwrap()).unwrap();
        let allowed = case["first"].as_array().unwrap();
        match compare(&board, case["printed"].as_str().unwrap()).unwrap().first {
            Some(first) => assert!(allowed.contains(&first.spot.cell.number().into()), "{line}"),
            None => assert!(allowed.is_empty(), "{line}"),
        }
    }
}

#[test]
fn each_kind_of_fault_has_its_cause() {
    assert!(matches!(fault(&[15, 3, 4, 5, 6]), (7, Cause::Missed { by }) if by.roll == Some(6)));
    assert!(matches!(fault(&[2, 15, 3, 4, 5, 6, 7]), (2, Cause::Stayed { by }) if by.to.cell.number() == 15));
    assert!(matches!(fault(&[20, 3, 4, 5, 6, 7]), (20, Cause::Linked { from }) if from.cell.number() == 15));
    assert!(
        matches!(fault(&[16, 3, 4, 5, 6, 7]), (16, Cause::Misplaced { by }) if by.to.cell.number() == 15)
    );
    assert!(matches!(fault(&[15, 3, 4, 5, 6, 7, 8]), (8, Cause::Unfounded)));

    let walled = r#"{"version":1,"puzzle":"maze","rows":2,"columns":2,"portals":[],"walls":[2]}"#;
    let cause = |printed| compare(&text::read_one(walled).unwrap(), printed).unwrap().first.unwrap().cause;
    assert_eq!(cause("[[2, 1], [1, 0]]"), Cause::Wall);
    assert_eq!(cause("[[2, -1], [1, 2]]"), Cause::Start);
}

#[test]
fn the_user_can_say_how_a_table_is_read() {
    let board = Board::Snakes(Snakes::new(3, 3, &[(2, 8)]).unwrap());
    let printed = "1 0\n2 1\n3 1\n4 1\n5 1\n6 1\n7 1\n8 3";
    let detected = compare(&board, printed).unwrap();
    let reading = detected.reading.unwrap();
    assert_eq!((reading.layouts[0].shape, reading.layouts[0].first), (TableShape::Cells, 1));
    assert_eq!(detected.first.unwrap().spot.cell.number(), 2);

    let habits = Some(Habits { records_landings: true, ..reading.habits });
    let first = compare_as(&board, printed, TableChoice { layout: None, habits }).unwrap().first.unwrap();
    assert_eq!((first.spot.cell.number(), first.given, first.right), (8, Some(3), Some(2)));

    let from_zero = reading.layouts.iter().position(|layout| layout.first == 0).unwrap();
    let other = compare_as(&board, printed, TableChoice { layout: Some(from_zero), habits: None }).unwrap();
    assert_eq!(other.first.unwrap().cause, Cause::Start);
    let unoffered = TableChoice { layout: Some(99), habits: None };
    assert_eq!(compare_as(&board, printed, unoffered).unwrap_err().code(), Code::BadTable);
}

#[test]
fn a_table_is_matched_with_the_mistake_that_prints_it() {
    let board = text::read_one("3 1\n1 1 3 3").unwrap();
    let compared = compare(&board, "4 3 2\n3 2 1\n2 1 0").unwrap();
    assert_eq!(compared.mistakes(&board), [Mistake::OneWayPortals]);
    let replayed = Compared::of_mistake(&board, Mistake::OneWayPortals).unwrap();
    assert!(replayed.differences().eq(compared.differences()));
    assert_eq!(compare(&board, "1 2 2\n2 2 1\n2 1 0").unwrap().mistakes(&board), []);
}
