//! Mazes that are moved through wrongly.

use crate::mistakes::{Distances, distances_using};
use crate::puzzles::{Maze, MazeMoves};
use crate::{Link, Puzzle, Via};
use std::collections::VecDeque;
use std::ops::ControlFlow;

/// Walking off the end of a row, onto the start of the next, acts as a portal.
pub(super) fn wrapping(maze: &Maze) -> MazeMoves {
    let grid = maze.grid();
    let seams = (1..grid.rows).map(|row| (grid.cell_at(row - 1, grid.columns - 1), grid.cell_at(row, 0)));
    let open_seams = seams.filter(|&(a, b)| !maze.is_wall(a) && !maze.is_wall(b));
    let portals = maze.portals().iter().copied().chain(open_seams);
    let both_ways: Vec<Link> = portals.flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    MazeMoves::crossing(maze, &both_ways)
}

/// Walking up and walking left both lead to a lower number.
pub(super) fn up_and_left(maze: &Maze) -> Distances {
    distances_using(&MazeMoves::new(maze), |by| by.via == Via::Portal || by.to < by.from)
}

/// A 0-1 search: a teleport costs nothing, so its end goes to the front of the queue.
pub(super) fn free_portals(maze: &Maze) -> Distances {
    let moves = MazeMoves::new(maze);
    let mut distances = Distances::new(moves.cell_count());
    distances.set(moves.start(), Some(0));
    let mut queue = VecDeque::from([(moves.start(), 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        let _ = moves.moves(cell, |by| {
            let is_free = by.via == Via::Portal;
            let arrival = distance + u32::from(!is_free);
            if distances.get(by.to).is_none_or(|known| arrival < known) {
                distances.set(by.to, Some(arrival));
                if is_free { queue.push_front((by.to, arrival)) } else { queue.push_back((by.to, arrival)) }
            }
            ControlFlow::Continue(())
        });
    }
    distances
}
