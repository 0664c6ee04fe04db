//! Turns a program's output into [`Tokens`].

use super::number::{BLANK, hole, number};
use super::tokens::{Line, Tokens};
use super::words::{BLANK_MARKS, BLANK_WORDS, WRAPPERS};
use crate::{Code, Error, Result};

/// The most slots that one `<n empty items>` may stand for.
const LONGEST_HOLE: u32 = 1 << 16;

/// Refuses only output that was cut short, whose missing cells would look like a bug.
pub(super) fn scan(text: &str) -> Result<Tokens> {
    let mut scanner = Scanner { text, ..Scanner::default() };
    while let Some(character) = scanner.rest().chars().next() {
        scanner.take(character)?;
    }
    if scanner.depth > 0 && scanner.count() - scanner.bracket_start > 3 {
        return Err(cut_short(text, text.trim_end().len()));
    }
    scanner.end_line();
    Ok(scanner.tokens)
}

fn cut_short(text: &str, offset: usize) -> Error {
    Error::new(Code::BadTable).quoting("cause", "cut").at(offset).placed_in(text)
}

fn mixed(hash: u32, text: &str) -> u32 {
    text.bytes().fold(hash, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    offset: usize,
    tokens: Tokens,
    line: Line,
    gap: u32,
    depth: u32,
    /// The depth outside the table's own brackets: 1 within a call such as `defaultdict(…)`, or else 0.
    outer_depth: u32,
    bracket_start: u32,
    /// Whether the next closing bracket belongs to one of [`WRAPPERS`].
    is_wrapped: bool,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn count(&self) -> u32 {
        self.tokens.values.len() as u32
    }

    fn previous(&self) -> char {
        self.text[..self.offset].chars().next_back().unwrap_or('\n')
    }

    fn push(&mut self, value: u32) {
        self.tokens.values.push(value);
        self.tokens.gaps.push(std::mem::take(&mut self.gap) as u16);
    }

    fn end_line(&mut self) {
        self.line.end = self.count();
        let next = Line { start: self.line.end, ..Line::default() };
        let line = std::mem::replace(&mut self.line, next);
        if line.start < line.end || line.words != 0 {
            self.tokens.lines.push(line);
        }
    }

    /// Takes the token that begins with `character`.
    fn take(&mut self, character: char) -> Result<()> {
        let rest = self.rest();
        if character.is_whitespace() {
            self.offset += character.len_utf8();
            if matches!(character, '\n' | '\r') && self.depth == 0 {
                self.end_line();
            }
        } else if character.is_ascii_digit() {
            let (value, length) = number(rest);
            self.offset += length;
            if let Some(value) = value {
                self.push(value);
            }
        } else if character == '-' && rest[1..].starts_with(|next: char| next.is_ascii_digit()) {
            self.take_minus();
        } else if self.is_at_ellipsis() {
            return Err(cut_short(self.text, self.offset));
        } else if let Some(mark) = self.blank_mark() {
            self.offset += mark.len();
            self.push(BLANK);
        } else if let Some((slots, length)) = hole(rest) {
            self.offset += length;
            self.push_hole(slots);
        } else if character.is_alphabetic() || character == '∞' {
            self.take_word(character);
        } else {
            self.take_punctuation(character);
        }
        Ok(())
    }

    /// Between two numbers, as in the key `"2-3"`, a minus is only a separator.
    fn take_minus(&mut self) {
        if self.previous().is_ascii_digit() {
            return self.take_punctuation('-');
        }
        self.offset += 1 + number(&self.rest()[1..]).1;
        self.push(BLANK);
    }

    /// Dots that stand for values left out, unlike those of "Searching...".
    fn is_at_ellipsis(&self) -> bool {
        let is_in_prose = self.line.words != 0 && self.depth == 0 && self.count() == self.line.start;
        (self.rest().starts_with("...") || self.rest().starts_with('…')) && self.count() > 3 && !is_in_prose
    }

    fn blank_mark(&self) -> Option<&'static str> {
        let is_alone = |mark: &&str| {
            let after = self.rest().strip_prefix(*mark);
            after.is_some_and(|after| after.is_empty() || after.starts_with(char::is_whitespace))
        };
        BLANK_MARKS.into_iter().find(is_alone).filter(|_| self.previous().is_whitespace())
    }

    fn push_hole(&mut self, slots: u32) {
        // Output of a few bytes must not claim memory without bound.
        let room = (self.text.len() as u32 + LONGEST_HOLE).saturating_sub(self.count());
        for slot in 0..slots.min(room) {
            if slot > 0 {
                self.gap = mixed(0, ",");
            }
            self.push(BLANK);
        }
    }

    /// Digits belong to a Latin word, as in `x1` and `int32`, but not to a Chinese one.
    fn take_word(&mut self, first: char) {
        let rest = self.rest();
        let continues = |next: char| first.is_ascii() && (next.is_ascii_alphanumeric() || next == '_');
        let word = &rest[..rest.find(|next| !continues(next)).unwrap_or(rest.len()).max(first.len_utf8())];
        self.offset += word.len();
        let is_label = self.rest().starts_with(['=', ':']);
        if BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word)) && !is_label {
            self.push(BLANK);
        } else if WRAPPERS.contains(&word) && self.rest().starts_with('(') {
            self.offset += 1;
            self.is_wrapped = true;
        } else if word == "np" && self.rest().starts_with('.') {
            self.offset += 1;
        } else {
            self.gap = mixed(self.gap, word);
            self.line.words = mixed(self.line.words, word);
        }
    }

    fn take_punctuation(&mut self, character: char) {
        let mark = &self.rest()[..character.len_utf8()];
        let is_call = character == '(' && self.previous().is_ascii_alphabetic();
        // JavaScript's `join` leaves nothing between the commas of an unset slot.
        let ends_empty_slot = character == ',' && matches!(self.previous(), ',' | '\n');
        self.offset += mark.len();
        if ends_empty_slot {
            self.push(BLANK);
        }
        match character {
            '\'' | '"' => return,
            ')' if std::mem::take(&mut self.is_wrapped) => return,
            '(' | '[' | '{' => {
                if self.depth == 0 {
                    self.outer_depth = is_call.into();
                }
                if self.depth <= self.outer_depth {
                    self.bracket_start = self.count();
                }
                self.depth += 1;
            }
            ')' | ']' | '}' if self.depth > 0 => {
                self.depth -= 1;
                if self.depth == self.outer_depth && self.count() - self.bracket_start > 1 {
                    self.tokens.brackets.push((self.bracket_start, self.count()));
                }
            }
            _ => {}
        }
        self.gap = mixed(self.gap, mark);
    }
}
