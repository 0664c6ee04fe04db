//! Values in brackets: lists of numbers, lists of rows, and dictionaries.

use super::value::{Gap, Span, Value};
use crate::text::lexer::Kind;
use crate::text::number::Number;
use crate::{Code, Error, Result};

/// Whole numbers that stand together, in one list or on one line.
#[derive(Clone)]
pub(in crate::text) struct Row<'a> {
    pub values: Span<'a>,
    pub length: u32,
}

impl Row<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = Number> {
        let mut rest = self.values.clone();
        std::iter::from_fn(move || rest.next_number())
    }

    pub fn has_minus_one(&self) -> bool {
        self.numbers().any(|number| number.value == -1)
    }

    /// Its first byte.
    pub fn start(&self) -> usize {
        self.values.first().start()
    }
}

/// A dictionary's entry, a record's field or a call's named argument.
#[derive(Clone, Copy)]
pub(in crate::text) struct Entry<'a> {
    pub key: Value<'a>,
    pub value: Value<'a>,
}

/// The values directly inside a list, without its line ends, each with the separators before it.
#[derive(Clone)]
pub(in crate::text) struct Items<'a>(Span<'a>);

impl<'a> Iterator for Items<'a> {
    type Item = (Gap, Value<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let mut gap = Gap::None;
        loop {
            let value = self.0.next()?;
            gap = gap.followed_by(value.gap());
            match value.kind() {
                Kind::Newline | Kind::Quote => continue,
                Kind::Open => self.0.skip_to(value.after()),
                _ => {}
            }
            return Some((gap, value));
        }
    }
}

/// What an opening bracket can be read as.
impl<'a> Value<'a> {
    pub fn is_closed(self) -> bool {
        self.partner().kind() == Kind::Close && self.partner().partner().index == self.index
    }

    /// The value after this one and all that is inside it.
    pub fn after(self) -> Self {
        match self.kind() {
            Kind::Open if self.is_closed() => self.partner().next(),
            Kind::Open => self.partner(),
            _ => self.next(),
        }
    }

    pub fn inside(self) -> Span<'a> {
        self.next().until(self.partner())
    }

    pub fn items(self) -> Items<'a> {
        Items(self.inside())
    }

    /// The items that have a key, as in `rows: 4` or `4 = 14`.
    pub fn entries(self) -> impl Iterator<Item = Entry<'a>> {
        let keys =
            self.items().map(|(_, key)| key).filter(|key| key.kind() != Kind::Open && key.next().assigns());
        keys.map(|key| Entry { key, value: key.next().next().across_lines() })
    }

    /// Refuses an empty item, and a list that does not close.
    pub fn check_list(self) -> Result<()> {
        let closer = self.partner();
        let is_empty = |&(gap, item): &(Gap, Self)| {
            gap == Gap::Several || (gap != Gap::None && item.index == self.index + 1)
        };
        if let Some((_, item)) = self.items().chain([(closer.gap(), closer)]).find(is_empty) {
            return Err(Error::new(Code::MissingValue).at(item.separator_start()));
        }
        if self.is_closed() {
            return Ok(());
        }
        let last = self.until(closer).rfind(|value| !value.ends_line()).unwrap_or(self);
        Err(Error::new(Code::Unclosed).at(last.end()))
    }

    /// The byte of the last separator before it.
    pub fn separator_start(self) -> usize {
        self.text().as_bytes()[..self.start()]
            .iter()
            .rposition(|byte| matches!(byte, b',' | b';'))
            .unwrap_or(0)
    }

    /// Reads a list of nothing but numbers.
    pub fn row(self) -> Result<Row<'a>> {
        let mut length = 0;
        for (_, item) in self.items() {
            if item.kind() != Kind::Number {
                return Err(item.not_a_number());
            }
            length += 1;
        }
        self.check_list()?;
        Ok(Row { values: self.until(self.partner()), length })
    }

    /// Reads a list of rows. A constructor may lead each: `vec!`, `new int[]`, `List.of`.
    pub fn rows(self) -> Result<Vec<Row<'a>>> {
        let mut rows = Vec::new();
        let mut items = self.items();
        while let Some((_, first)) = items.next() {
            let open = first.past_constructor();
            if open.kind() != Kind::Open || (open.index > first.index && open.gap() != Gap::None) {
                return Err(first.error(Code::Unexpected));
            }
            rows.push(open.row()?);
            items.0.skip_to(open.after());
        }
        self.check_list()?;
        self.check_nothing_is_repeated(&rows)?;
        Ok(rows)
    }

    pub fn past_constructor(self) -> Self {
        let mut value = self;
        loop {
            let is_part = match value.kind() {
                Kind::Word | Kind::Subscript => true,
                // Dots stand for rows left out, and a minus has lost its number.
                Kind::Mark => value.index > self.index || !value.spelling().starts_with(['.', '…', '-']),
                _ => false,
            };
            if !is_part
                || value.index > self.index + 12
                || (value.index > self.index && value.gap() != Gap::None)
            {
                return value;
            }
            value = value.next();
        }
    }

    /// Rust's `[-1; 6]` and Python's `[…] * 6` repeat a value. Read as they stand, they would be another board.
    fn check_nothing_is_repeated(self, rows: &[Row]) -> Result<()> {
        let mut in_rows = rows.iter().flat_map(|row| row.values.clone().skip(1));
        if let Some(count) = in_rows.find(|value| value.gap() == Gap::Semicolon)
            && self.inside().any(|value| value.gap() == Gap::Comma)
        {
            return Err(Error::new(Code::Unexpected).quoting("text", ";").at(count.separator_start()));
        }
        if self.is_repeated() { Err(self.after().error(Code::Unexpected)) } else { Ok(()) }
    }

    /// Whether a factor follows, as in `[-1] * 6`.
    pub fn is_repeated(self) -> bool {
        self.after().is_spelled("*") && matches!(self.after().next().kind(), Kind::Number | Kind::Word)
    }
}

/// The length of every row, given each one's first byte and length. If they differ, the odd one out is blamed.
pub(in crate::text) fn usual_length(rows: &[(usize, u32)]) -> Result<u32> {
    // Boyer and Moore's majority vote.
    let mut usual = 0;
    let mut lead = 0;
    for &(_, length) in rows {
        if lead == 0 {
            usual = length;
        }
        lead += if length == usual { 1 } else { -1 };
    }
    match (1_u32..).zip(rows).find(|(_, row)| row.1 != usual) {
        Some((row, &(at, count))) => {
            Err(Error::new(Code::Ragged).with("row", row).with("count", count).with("usual", usual).at(at))
        }
        None => Ok(usual),
    }
}
