//! The portal maze (Lanqiao Cup 2022, "迷宫").

mod board;
mod edits;
mod json;
pub(crate) mod mistakes;
mod moves;
mod rules;

pub use board::Maze;
pub use moves::MazeMoves;
