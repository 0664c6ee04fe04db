//! Why an input was refused, as a code with parameters. The sentences are in `www/strings/errors.ts`.

use serde::{Serialize, Serializer};
use std::fmt;

/// A value, or the reason why there is none.
pub type Result<T> = std::result::Result<T, Error>;

/// The cause of an [`Error`]. `docs/api.md` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    Ambiguous,
    BadAnswer,
    BadField,
    BadMatrixValue,
    BadSize,
    BoardCount,
    CellOffBoard,
    ColumnOffBoard,
    DuplicateField,
    DuplicateJump,
    DuplicatePortal,
    Empty,
    FlatMatrix,
    FormatPuzzle,
    FormatSize,
    FormatSquare,
    FormatWalls,
    JumpCount,
    LaterVersion,
    LineLength,
    MazeOnly,
    MazeTooLarge,
    MissingCount,
    MissingField,
    MissingValue,
    NoFormat,
    NoLink,
    NotANumber,
    NotWhole,
    NumberTooLarge,
    PortalCount,
    ProseInData,
    Ragged,
    RowOffBoard,
    SelfLink,
    SeveralBoards,
    SquareOffBoard,
    StrayNumbers,
    TextTooLong,
    TooDeep,
    TooFewSquares,
    TooManyBoards,
    TooManyPortals,
    TooManySquares,
    TooManyWalls,
    Unclosed,
    Unexpected,
    UnknownField,
    UnknownFormat,
    WallOnExit,
    WallOnPortal,
    WrongFormat,
    ZeroBased,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Param {
    Number(i64),
    Text(String),
}

/// A refusal: its cause, the values involved and, for text, the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Details {
    code: Code,
    params: Vec<(&'static str, Param)>,
    #[serde(skip)]
    offset: Option<usize>,
    place: Option<(u32, u32)>,
}

impl Error {
    /// The cause.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// The 1-based line and column in the text that was read. Columns count UTF-16 units, as browsers do.
    pub fn place(&self) -> Option<(u32, u32)> {
        self.0.place
    }

    pub(crate) fn new(code: Code) -> Self {
        Self(Box::new(Details { code, params: Vec::new(), offset: None, place: None }))
    }

    pub(crate) fn with(self, name: &'static str, number: impl Into<i64>) -> Self {
        self.param(name, Param::Number(number.into()))
    }

    /// Adds a text parameter, cut short if it is long.
    pub(crate) fn quoting(self, name: &'static str, text: &str) -> Self {
        let mut short = String::new();
        for (count, character) in text.chars().take(41).enumerate() {
            short.push(if count < 40 { character } else { '…' });
        }
        self.param(name, Param::Text(short))
    }

    #[inline(never)]
    fn param(mut self, name: &'static str, value: Param) -> Self {
        self.0.params.push((name, value));
        self
    }

    /// Blames a byte of the text, unless one is blamed already.
    pub(crate) fn at(mut self, offset: usize) -> Self {
        self.0.offset.get_or_insert(offset);
        self
    }

    pub(crate) fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    /// Turns the blamed byte into a line and column of `text`.
    pub(crate) fn placed_in(mut self, text: &str) -> Self {
        self.0.place = self.0.offset.map(|offset| crate::text::line_and_column(text, offset));
        self
    }
}

impl Serialize for Param {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => serializer.serialize_f64(*number as f64),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((line, column)) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        write!(f, "{:?}", self.code())?;
        self.0.params.iter().try_for_each(|(name, value)| match value {
            Param::Number(number) => write!(f, " {name}={number}"),
            Param::Text(text) => write!(f, " {name}={text:?}"),
        })
    }
}

impl std::error::Error for Error {}
