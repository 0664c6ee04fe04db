//! Breadth-first search, one step at a time, for Snakes and Ladders and the portal maze.
//!
//! Start with [`mod@search`]: everything else feeds it or looks at what it did.
//!
//! ```
//! use bfs_board::{Step, text};
//!
//! let board = text::read_one("2 1\n1 1 2 2")?;
//! assert_eq!(board.answer().to_string(), "0.75");
//! assert_eq!(board.steps().filter(|step| matches!(step, Step::Discover { .. })).count(), 3);
//! # Ok::<(), bfs_board::Error>(())
//! ```

#![cfg_attr(not(target_arch = "wasm32"), forbid(unsafe_code))]

mod answer;
mod board;
mod cell;
mod edit;
mod error;
mod grid;
pub mod limits;
pub mod mistakes;
pub mod puzzles;
mod queue;
mod random;
pub mod search;
mod steps;
pub mod text;
mod timeline;
pub mod view;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use answer::Answer;
pub use board::Board;
pub use cell::{Cell, Link};
pub use edit::Edit;
pub use error::{Code, Error, Result};
pub use grid::{Grid, Spot};
pub use search::{Move, Puzzle, Step, Via};
pub use steps::Steps;
pub use timeline::{Cursor, Grain, Timeline};
