//! The kinds of token.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A whole number other than -1.
    Number,
    /// The number that marks a matrix.
    MinusOne,
    /// Starts like a number, but is no usable one.
    Broken,
    Word,
    /// Numbers joined into one word: `4-14`, `10x10` or a date.
    Compound,
    Symbol,
    /// Square brackets that touch a name: `to[3]`, `int[][]` or `[]int`.
    Subscript,
    /// A whole JSON board.
    Object,
    OpenSquare,
    OpenCurly,
    OpenRound,
    CloseSquare,
    CloseCurly,
    CloseRound,
    Comma,
    Semicolon,
    Bar,
    Colon,
    Equals,
    Arrow,
    Newline,
    End,
    // The scanner reports these three, and the list of tokens leaves them out.
    Quote,
    LineComment,
    BlockComment,
}

impl Kind {
    /// Whether it is a number, or was meant as one.
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Number | Self::MinusOne | Self::Broken)
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::OpenSquare | Self::OpenCurly | Self::OpenRound)
    }

    pub fn is_close(self) -> bool {
        matches!(self, Self::CloseSquare | Self::CloseCurly | Self::CloseRound)
    }

    /// Whether it stands between the items of a list.
    pub fn is_separator(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon)
    }

    /// Whether it stands between a name and its value.
    pub fn assigns(self) -> bool {
        matches!(self, Self::Colon | Self::Equals)
    }

    pub fn ends_line(self) -> bool {
        matches!(self, Self::Newline | Self::End)
    }

    /// The bracket that closes this opening one.
    pub fn closer(self) -> Self {
        match self {
            Self::OpenSquare => Self::CloseSquare,
            Self::OpenCurly => Self::CloseCurly,
            _ => Self::CloseRound,
        }
    }
}
