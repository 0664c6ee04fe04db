//! Plain lines of numbers: which lines are data, and the numbers on each.

use super::lexer::{Kind, Lexer, Number, is_cjk};
use crate::{Code, Error, Result};

/// What one line is made of.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    pub start: usize,
    pub end: usize,
    /// Whether a line end closes it, rather than the end of the text.
    pub is_closed: bool,
    /// Numbers, and mistyped numbers.
    pub numbers: u32,
    pub first_number: usize,
    /// The most numbers in a row, with no word between them.
    longest_run: u32,
    words: u32,
    symbols: u32,
    has_minus_one: bool,
    has_long_word: bool,
    /// Brackets opened, less brackets closed.
    nesting: i32,
}

impl Line {
    pub fn read(lexer: &mut Lexer) -> Option<Self> {
        let mut line = Self { start: lexer.at, ..Self::default() };
        if lexer.at >= lexer.end() {
            return None;
        }
        let mut run = 0;
        loop {
            let token = lexer.next();
            match token.kind {
                Kind::Newline | Kind::End => {
                    return Some(Self { end: lexer.at, is_closed: token.kind == Kind::Newline, ..line });
                }
                Kind::Number(_) | Kind::Broken(_) => {
                    if line.numbers == 0 {
                        line.first_number = token.at;
                    }
                    (line.numbers, run) = (line.numbers + 1, run + 1);
                    line.longest_run = line.longest_run.max(run);
                    line.has_minus_one |= token.kind == Kind::Number(-1);
                }
                Kind::Word => {
                    run = 0;
                    // A CJK word is about two letters, of three bytes each.
                    let cjk = token.text.chars().next().is_some_and(is_cjk);
                    line.words += if cjk { (token.text.len() as u32).div_ceil(6) } else { 1 };
                    line.has_long_word |= token.text.len() > 2;
                }
                Kind::Symbol => line.symbols += 1,
                Kind::Colon => run = 0,
                Kind::Open(_) => line.nesting += 1,
                Kind::Close(_) => line.nesting -= 1,
                _ => {}
            }
        }
    }

    /// A line of mostly numbers is data.
    pub fn is_data(self) -> bool {
        self.numbers > self.words
    }

    pub fn is_bare_row(self) -> bool {
        self.numbers > 1 && self.words + self.symbols == 0
    }

    /// Whether a line that is not mostly numbers may still be a matrix row of `width` values, mistyped or
    /// with a note beside it.
    fn may_be_row(self, width: u32) -> bool {
        let fits = self.numbers > 0 && self.numbers + self.words + self.symbols == width;
        (fits && (self.has_minus_one || !self.has_long_word))
            || (self.has_minus_one && (self.numbers >= self.words || self.longest_run > 1))
            || self.longest_run >= width
    }
}

/// Lines that hold only whole numbers, with the prose before and after them left out.
pub(super) struct Table<'a> {
    text: Lexer<'a>,
    pub line_count: u32,
    pub number_count: u32,
    /// The first lines, by which a format is recognised.
    pub opening: [Line; 3],
    pub has_minus_one: bool,
    /// The nearest prose before and after.
    neighbours: [Option<Lexer<'a>>; 2],
}

/// The lines of a [`Table`], one at a time.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a>(Lexer<'a>);

/// The numbers of one line.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    text: Lexer<'a>,
    pub at: usize,
    pub len: u32,
}

impl<'a> Table<'a> {
    pub fn find(whole: Lexer<'a>) -> Result<Self> {
        let mut table = Self {
            text: whole,
            line_count: 0,
            number_count: 0,
            opening: [Line::default(); 3],
            has_minus_one: false,
            neighbours: [None; 2],
        };
        let (mut rest, mut interruption, mut nesting) = (whole, None, 0);
        while let Some(mut line) = Line::read(&mut rest) {
            nesting += if line.is_data() || line.words == 0 { line.nesting } else { 0 };
            let mut text = whole.between(line.start, line.end);
            if table.line_count == 0 && (line.is_data() || (line.has_minus_one && line.longest_run > 1)) {
                text = without_label(text);
                line = Line::read(&mut { text }).unwrap_or(line);
                table.text.at = text.at;
            }
            if !line.is_data() {
                let side = usize::from(table.line_count > 0);
                if line.words > 0 && (side == 0 || table.neighbours[1].is_none()) {
                    table.neighbours[side] = Some(text);
                }
                // A Markdown table has a rule under its first row.
                if (line.words > 0 && side == 1) || (line.symbols > 0 && table.line_count > 1) {
                    interruption.get_or_insert(text);
                }
                continue;
            }
            if let Some(prose) = interruption {
                return Err(blame_prose(prose));
            }
            check_numbers(text)?;
            if let Some(opening) = table.opening.get_mut(table.line_count as usize) {
                *opening = line;
            }
            table.text = whole.between(table.text.at, line.end);
            table.line_count += 1;
            table.number_count += line.numbers;
            table.has_minus_one |= line.has_minus_one;
        }
        if nesting > 0 {
            return Err(Error::new(Code::Unclosed).at(table.rows().last().map_or(0, |row| row.at)));
        }
        Ok(table)
    }

    pub fn rows(&self) -> Rows<'a> {
        Rows(self.text)
    }

    pub fn opens_with_minus_one(&self) -> bool {
        self.opening[0].has_minus_one
    }

    /// A matrix does not announce its size, so nothing else would notice a first or last row taken for prose.
    pub fn check_no_row_is_lost(&self) -> Result<()> {
        let mistyped = |text: &Lexer| {
            Line::read(&mut { *text }).is_some_and(|line| line.may_be_row(self.opening[0].numbers))
        };
        self.neighbours.into_iter().flatten().filter(mistyped).try_for_each(check_numbers)
    }
}

fn blame_prose(text: Lexer) -> Error {
    let has_numbers = Line::read(&mut { text }).is_some_and(|line| line.numbers > 0);
    match check_numbers(text) {
        Err(typo) if has_numbers && text.peek().is_numeric() => typo,
        _ => text.peek().error(Code::ProseInData),
    }
}

/// Leaves out what introduces the first line, as in `Case 1: 5 2`, `text = """5 2` or `solve("5 2`.
fn without_label(line: Lexer) -> Lexer {
    let (mut lexer, mut data, mut numbers) = (line, line, 0);
    if line.peek().kind != Kind::Word {
        return line;
    }
    while numbers < 2 {
        match lexer.next().kind {
            Kind::Newline | Kind::End => break,
            Kind::Colon | Kind::Equals => data = lexer,
            Kind::Open(')') if numbers == 0 => data = lexer,
            Kind::Number(0..) => numbers += 1,
            Kind::Number(_) | Kind::Broken(_) => break,
            _ => {}
        }
    }
    if Line::read(&mut { data }).is_some_and(Line::is_data) { data } else { line }
}

fn check_numbers(mut line: Lexer) -> Result<()> {
    let (mut separators, mut any) = (0, false);
    loop {
        let token = line.next();
        match token.kind {
            Kind::Newline | Kind::End => return Ok(()),
            Kind::Comma | Kind::Semicolon => separators += 1,
            Kind::Open(_) | Kind::Close(_) => {}
            _ if any && separators > 1 => return Err(Error::new(Code::MissingValue).at(token.at)),
            _ => {
                token.number()?;
                (separators, any) = (0, true);
            }
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let line = std::iter::from_fn(|| Line::read(&mut self.0)).find(|line| line.numbers > 0)?;
        Some(Row { text: self.0.between(line.start, line.end), at: line.first_number, len: line.numbers })
    }
}

impl Row<'_> {
    /// The next `N` numbers. The caller has checked that there are enough.
    pub fn take_array<const N: usize>(&mut self) -> [Number; N] {
        std::array::from_fn(|_| self.next().unwrap_or_default())
    }
}

impl Iterator for Row<'_> {
    type Item = Number;

    fn next(&mut self) -> Option<Number> {
        loop {
            let token = self.text.next();
            match token.kind {
                Kind::End => return None,
                Kind::Number(value) => return Some(Number { value, at: token.at }),
                _ => {}
            }
        }
    }
}
