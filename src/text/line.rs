//! What one line is made of, by which data is told from prose.

use super::kind::Kind;
use super::tokens::Tokens;

#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// The indexes of its first token and of its line end.
    pub first: usize,
    pub end: usize,
    /// Numbers, and mistyped numbers.
    pub numbers: u32,
    pub first_number: usize,
    /// The most numbers in a row, with no word between them.
    pub longest_run: u32,
    /// An arrow counts as a word, and so does a compound.
    pub words: u32,
    pub symbols: u32,
    pub arrows: u32,
    pub compounds: u32,
    pub has_minus_one: bool,
    pub has_equals: bool,
    /// Brackets opened, less brackets closed.
    pub nesting: i32,
}

impl Line {
    /// The line that starts at a token.
    pub fn at(tokens: &Tokens, first: usize) -> Self {
        let mut line = Self { first, end: first, ..Self::default() };
        let mut run = 0;
        loop {
            let kind = tokens.kind(line.end);
            match kind {
                Kind::Newline | Kind::End => return line,
                Kind::Number | Kind::MinusOne | Kind::Broken => {
                    if line.numbers == 0 {
                        line.first_number = line.end;
                    }
                    line.numbers += 1;
                    run += 1;
                    line.longest_run = line.longest_run.max(run);
                    line.has_minus_one |= kind == Kind::MinusOne;
                }
                Kind::Word | Kind::Compound | Kind::Arrow => {
                    run = 0;
                    line.words += words_in(tokens, line.end);
                    line.arrows += u32::from(kind == Kind::Arrow);
                    line.compounds += u32::from(kind == Kind::Compound);
                }
                Kind::Symbol => line.symbols += 1,
                Kind::Colon => run = 0,
                Kind::Equals => line.has_equals = true,
                _ => line.nesting += i32::from(kind.is_open()) - i32::from(kind.is_close()),
            }
            line.end += 1;
        }
    }

    /// A line of mostly numbers is data.
    pub fn is_data(&self) -> bool {
        self.numbers > self.words
    }

    /// The numbers, with the two of each compound.
    pub fn all_numbers(&self) -> u32 {
        self.numbers + 2 * self.compounds
    }

    /// The words that are neither arrows nor compounds.
    pub fn plain_words(&self) -> u32 {
        self.words - self.arrows - self.compounds
    }

    pub fn is_bare_row(&self) -> bool {
        self.numbers > 1 && self.words + self.symbols == 0
    }

    /// Whether it has a word that no slip of the finger could have made of a number.
    pub fn has_long_word(&self, tokens: &Tokens) -> bool {
        (self.first..self.end).any(|index| is_long_word(tokens, index))
    }
}

/// A CJK word is about two letters, of three bytes each.
fn words_in(tokens: &Tokens, index: usize) -> u32 {
    if tokens.is_cjk(index) { (tokens.spelling(index).len() as u32).div_ceil(6) } else { 1 }
}

pub(super) fn is_long_word(tokens: &Tokens, index: usize) -> bool {
    tokens.kind(index) == Kind::Word
        && tokens.characters(index).peek() != '.'
        && tokens.spelling(index).bytes().filter(|byte| !byte.is_ascii_digit()).count() > 2
}

/// The lines of some tokens, in order.
pub(super) struct Lines<'a> {
    tokens: &'a Tokens<'a>,
    next: usize,
}

impl<'a> Lines<'a> {
    pub fn of(tokens: &'a Tokens) -> Self {
        Self { tokens, next: 0 }
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let first = self.tokens.across_lines(self.next);
        let line = (first < self.tokens.len()).then(|| Line::at(self.tokens, first))?;
        self.next = line.end;
        Some(line)
    }
}
