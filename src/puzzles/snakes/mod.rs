//! Snakes and Ladders (LeetCode 909).

mod board;
mod json;
pub(crate) mod mistakes;
mod moves;
mod rules;

pub use board::Snakes;
pub(crate) use board::SnakesBuilder;
pub use moves::SnakesMoves;
