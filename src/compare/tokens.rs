//! A program's output as a list of values, each with the punctuation that came before it.

/// One line of output. A line break inside brackets does not end it.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// Where its values lie in [`Tokens::values`].
    pub start: u32,
    pub end: u32,
    /// A hash of its words, or 0 if it has none. Lines from one print statement share it.
    pub words: u32,
}

/// The values of a text, and how they are laid out.
#[derive(Default)]
pub(super) struct Tokens {
    pub values: Vec<u32>,
    /// For each value, a hash of the words and punctuation since the one before. White space does not count.
    pub gaps: Vec<u16>,
    /// The lines that have values or words.
    pub lines: Vec<Line>,
    /// Where the values of each outermost pair of brackets lie, for those that hold several.
    pub brackets: Vec<(u32, u32)>,
}
