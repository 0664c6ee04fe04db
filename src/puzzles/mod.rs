//! The puzzles. Each has a board, which is small and always valid, and a [`Puzzle`](crate::Puzzle) made from
//! it, which holds the tables that a search needs.

mod maze;
mod maze_moves;
mod snakes;

pub use maze::Maze;
pub use maze_moves::MazeMoves;
pub(crate) use snakes::SnakesBuilder;
pub use snakes::{Snakes, SnakesMoves};
