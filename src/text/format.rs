//! The formats.

use crate::{Code, Error, Result};
use serde::{Serialize, Serializer};

/// A way of writing a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// LeetCode 909's matrix.
    Leetcode,
    /// The Lanqiao Cup's maze.
    Lanqiao,
    /// HackerRank's tests of ladders and snakes.
    Hackerrank,
    /// Baekjoon 16928.
    Baekjoon,
    /// GeeksforGeeks' list of jumps.
    Gfg,
    /// Our own `Board` JSON.
    Json,
    /// Jumps alone: dictionaries, lists of pairs, or `4->14`.
    Pairs,
    /// A maze drawn with `#` and `.`.
    Picture,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 8] = [
        Self::Leetcode,
        Self::Lanqiao,
        Self::Hackerrank,
        Self::Baekjoon,
        Self::Gfg,
        Self::Json,
        Self::Pairs,
        Self::Picture,
    ];

    /// Its name in the API.
    pub fn name(self) -> &'static str {
        ["leetcode", "lanqiao", "hackerrank", "baekjoon", "gfg", "json", "pairs", "picture"][self as usize]
    }

    /// The format with this name.
    pub fn named(name: &str) -> Result<Self> {
        let known = Self::ALL.into_iter().find(|format| format.name() == name);
        known.ok_or_else(|| Error::new(Code::UnknownFormat).quoting("text", name))
    }

    /// The rows and columns of its boards, where its text does not give them.
    pub(super) fn fixed_size(self) -> Option<(u32, u32)> {
        match self {
            Self::Hackerrank | Self::Baekjoon => Some((10, 10)),
            Self::Gfg => Some((5, 6)),
            _ => None,
        }
    }

    pub(super) fn error(self, code: Code) -> Error {
        Error::new(code).quoting("format", self.name())
    }
}

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
