//! A board of either puzzle.

use crate::puzzles::{Maze, MazeMoves, Snakes, SnakesMoves};
use crate::search::search;
use crate::{Answer, Grid, Link, Result, Step, Steps, Timeline};
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// A valid board. It serializes as the canonical `Board` JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Snakes(Snakes),
    Maze(Maze),
}

impl Board {
    /// The version of the JSON format.
    pub const VERSION: u32 = 1;

    /// Its size and numbering.
    pub fn grid(&self) -> Grid {
        match self {
            Self::Snakes(snakes) => snakes.grid(),
            Self::Maze(maze) => maze.grid(),
        }
    }

    /// Its jumps or portals.
    pub fn links(&self) -> &[Link] {
        match self {
            Self::Snakes(snakes) => snakes.jumps(),
            Self::Maze(maze) => maze.portals(),
        }
    }

    /// This board with other jumps or portals.
    pub(crate) fn with_links(&self, links: &[Link]) -> Result<Self> {
        match self {
            Self::Snakes(snakes) => snakes.with_jumps(links).map(Self::Snakes),
            Self::Maze(maze) => maze.with(maze.walls(), links).map(Self::Maze),
        }
    }

    /// Searches as fast as possible, keeping nothing.
    #[inline(never)]
    pub fn answer(&self) -> Answer {
        match self {
            Self::Snakes(snakes) => search(&SnakesMoves::new(snakes), |_| {}).answer,
            Self::Maze(maze) => search(&MazeMoves::new(maze), |_| {}).answer,
        }
    }

    /// Searches lazily.
    pub fn steps(&self) -> Box<dyn Iterator<Item = Step>> {
        match self {
            Self::Snakes(snakes) => Box::new(Steps::new(SnakesMoves::new(snakes))),
            Self::Maze(maze) => Box::new(Steps::new(MazeMoves::new(maze))),
        }
    }

    /// Searches to the end, keeping enough to revisit any step.
    pub fn timeline(&self) -> Timeline {
        match self {
            Self::Snakes(snakes) => Timeline::record(SnakesMoves::new(snakes)),
            Self::Maze(maze) => Timeline::record(MazeMoves::new(maze)),
        }
    }

    /// The value of the JSON's `puzzle` field.
    pub fn puzzle_name(&self) -> &'static str {
        match self {
            Self::Snakes(_) => "snakes",
            Self::Maze(_) => "maze",
        }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Board", 7)?;
        fields.serialize_field("version", &Self::VERSION)?;
        fields.serialize_field("puzzle", self.puzzle_name())?;
        fields.serialize_field("rows", &self.grid().rows)?;
        fields.serialize_field("columns", &self.grid().columns)?;
        match self {
            Self::Snakes(snakes) => fields.serialize_field("jumps", snakes.jumps())?,
            Self::Maze(maze) => {
                fields.serialize_field("portals", maze.portals())?;
                if !maze.walls().is_empty() {
                    fields.serialize_field("walls", maze.walls())?;
                }
                if maze.exit() != maze.grid().last() {
                    fields.serialize_field("exit", &maze.exit())?;
                }
            }
        }
        fields.end()
    }
}
