//! Turns a program's output into [`Tokens`].

use super::number::{BLANK, distance, hole};
use super::tokens::{Line, Tokens};
use super::words::{BLANK_MARKS, BLANK_WORDS, WRAPPERS};
use crate::spelling::plain;
use crate::text::lexer::{Kind, Lexer, Token};
use crate::{Code, Error, Result};

/// The most slots that one `<n empty items>` may stand for.
const LONGEST_HOLE: u32 = 1 << 16;

/// Refuses only output that was cut short, whose missing cells would look like a bug.
pub(super) fn scan(text: &str) -> Result<Tokens> {
    let text = &*plain(text);
    let mut scanner = Scanner { text, ..Scanner::default() };
    let mut lexer = Lexer::new(text, 0);
    while let Some(token) = lexer.next() {
        scanner.offset = token.end();
        scanner.take(token)?;
        lexer.at = scanner.offset;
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
    /// The byte after the current token, and after whatever was taken with it.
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

    fn character_before(&self, token: Token) -> char {
        self.text[..token.start].chars().next_back().unwrap_or('\n')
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

    fn take(&mut self, token: Token) -> Result<()> {
        match token.kind {
            Kind::Newline if self.depth == 0 => self.end_line(),
            Kind::Newline | Kind::Quote => {}
            Kind::Number => self.take_number(token.spelling),
            _ if self.is_ellipsis(token) => return Err(cut_short(self.text, token.start)),
            _ if self.is_blank_mark(token) => self.push(BLANK),
            _ => match hole(&self.text[token.start..]) {
                Some((slots, length)) => {
                    self.offset = token.start + length;
                    self.push_hole(slots);
                }
                None if token.kind == Kind::Word || token.spelling == "∞" => self.take_word(token.spelling),
                None => self.take_punctuation(token),
            },
        }
        Ok(())
    }

    fn take_number(&mut self, spelling: &str) {
        if let Some(digits) = self.rest().strip_prefix('x').filter(|_| spelling == "0") {
            self.offset += 1 + digits.bytes().take_while(u8::is_ascii_hexdigit).count();
            self.push(BLANK);
        } else if let Some(value) = distance(spelling) {
            self.push(value);
        }
    }

    /// Dots that stand for values left out, unlike those of "Searching...".
    fn is_ellipsis(&self, token: Token) -> bool {
        let is_in_prose = self.line.words != 0 && self.depth == 0 && self.count() == self.line.start;
        (token.spelling.starts_with("...") || token.spelling == "…") && self.count() > 3 && !is_in_prose
    }

    fn is_blank_mark(&self, token: Token) -> bool {
        BLANK_MARKS.contains(&token.spelling)
            && self.character_before(token).is_whitespace()
            && self.rest().chars().next().is_none_or(char::is_whitespace)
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

    fn take_word(&mut self, word: &str) {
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

    fn take_punctuation(&mut self, token: Token) {
        let mark = token.spelling;
        let is_call = mark == "(" && self.character_before(token).is_ascii_alphabetic();
        // JavaScript's `join` leaves nothing between the commas of an unset slot.
        let ends_empty_slot = mark == "," && matches!(self.character_before(token), ',' | '\n');
        if ends_empty_slot {
            self.push(BLANK);
        }
        match token.kind {
            Kind::Close if mark == ")" && std::mem::take(&mut self.is_wrapped) => return,
            Kind::Open => {
                if self.depth == 0 {
                    self.outer_depth = is_call.into();
                }
                if self.depth <= self.outer_depth {
                    self.bracket_start = self.count();
                }
                self.depth += 1;
            }
            Kind::Close if self.depth > 0 => {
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
