//! A board of any puzzle. Only this file lists the puzzles; other code goes through their traits.

use crate::mistakes::Mistakes;
use crate::puzzles::{Maze, Rules, Snakes, Solver, maze, snakes};
use crate::{Answer, Grid, Link, Result, Solution, Step, Timeline};
use serde::Serialize;

/// A valid board. It serializes as the canonical `Board` JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// Snakes and Ladders.
    Snakes(Snakes),
    /// The portal maze.
    Maze(Maze),
}

/// The value of the JSON's `puzzle` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum PuzzleName {
    Snakes,
    Maze,
}

impl PuzzleName {
    pub const ALL: &[Self] = &[Self::Snakes, Self::Maze];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|puzzle| puzzle.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Snakes => "snakes",
            Self::Maze => "maze",
        }
    }

    /// The boards on which every listed mistake has its own pattern of answers.
    pub fn checkup(self, format: Option<crate::text::Format>) -> Vec<Board> {
        match self {
            Self::Snakes => snakes::mistakes::checkup(format),
            Self::Maze => maze::mistakes::checkup(),
        }
    }
}

// Three traits rather than one, so that the widget's wasm links only `Rules`.
impl Board {
    pub(crate) fn rules(&self) -> &dyn Rules {
        match self {
            Self::Snakes(snakes) => snakes,
            Self::Maze(maze) => maze,
        }
    }

    fn solver(&self) -> &dyn Solver {
        match self {
            Self::Snakes(snakes) => snakes,
            Self::Maze(maze) => maze,
        }
    }

    pub(crate) fn mistakes(&self) -> &dyn Mistakes {
        match self {
            Self::Snakes(snakes) => snakes,
            Self::Maze(maze) => maze,
        }
    }
}

impl Board {
    /// The version of the JSON format.
    pub const VERSION: u32 = 1;

    /// The value of the JSON's `puzzle` field.
    pub fn puzzle_name(&self) -> &'static str {
        self.rules().puzzle().name()
    }

    /// Its size and numbering.
    pub fn grid(&self) -> Grid {
        self.rules().grid()
    }

    /// Its jumps or portals.
    pub fn links(&self) -> &[Link] {
        self.rules().links()
    }

    /// This board with other jumps or portals.
    pub(crate) fn with_links(&self, links: &[Link]) -> Result<Self> {
        self.rules().with_links(links)
    }

    /// Searches as fast as possible, keeping nothing.
    pub fn answer(&self) -> Answer {
        self.solver().answer()
    }

    /// The answer, with the route or the sum that proves it.
    pub fn solution(&self) -> Solution {
        self.solver().solution()
    }

    /// Searches lazily.
    pub fn steps(&self) -> Box<dyn Iterator<Item = Step>> {
        self.solver().steps()
    }

    /// Searches to the end, keeping enough to revisit any step.
    pub fn timeline(&self) -> Timeline {
        self.rules().timeline()
    }
}
