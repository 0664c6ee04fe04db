//! One token at a time. This and `signs` know how people, editors and languages spell things.
//!
//! A token depends only on the characters around it, so scanning again from its first byte gives it back.

use super::characters::Characters;
use super::kind::Kind;
use super::number::{Number, classify};
use super::signs::{continues_run, eat_arrow, eat_spreadsheet_error, is_between_numbers, starts_comment};
use crate::{Code, Error, Result};

#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub rest: Characters<'a>,
    /// The latest token's kind and first byte.
    pub kind: Kind,
    pub start: usize,
    /// Its value if it is a number or a single subscript, or why it has none.
    value: std::result::Result<i64, Code>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { rest: Characters::new(text, at), kind: Kind::Newline, start: at, value: Err(Code::Unexpected) }
    }

    /// The rest of a text as one token: a number if that is all of it, and otherwise a word.
    pub fn whole(text: &'a str, start: usize) -> Self {
        let rest = Characters::new(text, text.len());
        let (kind, value) = classify(rest.since(start));
        Self { rest, kind: if value.is_ok() { kind } else { Kind::Word }, start, value }
    }

    pub fn next(&mut self) -> Kind {
        loop {
            self.start = self.rest.at;
            if let Some(kind) = self.common().or_else(|| self.uncommon()) {
                self.kind = kind;
                return kind;
            }
        }
    }

    #[inline(never)]
    pub fn spelling(&self) -> &'a str {
        self.rest.since(self.start)
    }

    #[inline(never)]
    pub fn error(&self, code: Code) -> Error {
        Error::new(code).quoting("text", self.spelling()).at(self.start)
    }

    /// The error for a token that has no business here.
    #[inline(never)]
    pub fn unexpected(&self) -> Error {
        match (self.kind, self.value) {
            (Kind::End, _) => Error::new(Code::Unclosed).at(self.start),
            (Kind::BlockComment, _) => self.error(Code::Unclosed),
            (Kind::Broken, Err(code)) => self.error(code),
            _ => self.error(Code::Unexpected),
        }
    }

    pub fn value(&self) -> Option<i64> {
        self.value.ok()
    }

    #[inline(never)]
    pub fn number(&self) -> Result<Number> {
        match (self.kind, self.value) {
            (Kind::Number | Kind::MinusOne, Ok(value)) => Ok(Number { value, at: self.start }),
            (Kind::Word | Kind::Compound | Kind::Symbol, _) => Err(self.error(Code::NotANumber)),
            _ => Err(self.unexpected()),
        }
    }

    /// A short cut for nearly all of a large text: commas, line ends, and ASCII numbers and words that plainly end.
    fn common(&mut self) -> Option<Kind> {
        let bytes = self.rest.text.as_bytes();
        let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
        self.start += usize::from(byte(self.start) == b' ');
        self.rest.at = self.start;
        let mut end = self.start;
        let mut kind = Kind::Number;
        let mut value = 0;
        if matches!(byte(end), b',' | b'\n') {
            self.rest.at += 1;
            return Some(if byte(end) == b',' { Kind::Comma } else { Kind::Newline });
        } else if byte(end) == b'-' && byte(end + 1) == b'1' {
            kind = Kind::MinusOne;
            value = -1;
            end += 2;
        } else if byte(end).is_ascii_alphabetic() {
            kind = Kind::Word;
            while byte(end).is_ascii_alphabetic() || byte(end) == b'.' {
                end += 1;
            }
        } else {
            while byte(end).is_ascii_digit() && end < self.start + 9 {
                value = value * 10 + i32::from(byte(end) - b'0');
                end += 1;
            }
        }
        if end == self.start || !matches!(byte(end), b' ' | b',' | b']' | b'\n' | b'\r' | b'\t') {
            return None;
        }
        self.rest.at = end;
        self.value = Ok(value.into());
        Some(kind)
    }

    /// Moves past a token, or past something that means nothing.
    #[inline(never)]
    fn uncommon(&mut self) -> Option<Kind> {
        let before = self.rest;
        let rest = &mut self.rest;
        self.value = Err(Code::NotANumber);
        if rest.is_done() {
            return Some(Kind::End);
        }
        if eat_arrow(rest) {
            return Some(Kind::Arrow);
        }
        Some(match rest.next() {
            '\n' => Kind::Newline,
            // An escape in a string literal, or one that Markdown put before a bracket.
            '\\' if rest.eat("n") || rest.eat("r") => Kind::Newline,
            '\\' => {
                rest.eat("t");
                return None;
            }
            '`' if rest.eat("`") => Kind::Symbol,
            '"' | '\'' | '`' => Kind::Quote,
            '+' | '>' if rest.peek() == ' ' && is_between_numbers(before, *rest) => Kind::Symbol,
            '|' if is_between_numbers(before, *rest) => Kind::Bar,
            ' ' | '+' | '>' | '|' => return None,
            '#' if eat_spreadsheet_error(rest) => Kind::Broken,
            '#' if starts_comment(before, *rest) => Kind::LineComment,
            '/' if rest.eat("/") => Kind::LineComment,
            '/' if rest.eat("*") => Kind::BlockComment,
            '[' => self.subscript(before).unwrap_or(Kind::OpenSquare),
            '{' => Kind::OpenCurly,
            '(' => Kind::OpenRound,
            ']' => Kind::CloseSquare,
            '}' => Kind::CloseCurly,
            ')' => Kind::CloseRound,
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,

            ':' => Kind::Colon,
            '=' => Kind::Equals,
            first => self.run(first),
        })
    }

    /// A word, a number or a run of symbols.
    fn run(&mut self, first: char) -> Kind {
        while continues_run(first, self.rest) {
            self.rest.next();
        }
        if !first.is_ascii_alphabetic() {
            let (kind, value) = classify(self.spelling());
            self.value = value;
            return kind;
        }
        // An address has no comment in it.
        if self.rest.eat("://") {
            while !matches!(self.rest.peek(), ' ' | '\n' | '"' | ')' | '[' | '\\') {
                self.rest.next();
            }
        }
        Kind::Word
    }

    fn subscript(&mut self, before: Characters<'a>) -> Option<Kind> {
        let mut ahead = before;
        let mut end = before;
        for dimension in 0..3 {
            if !ahead.eat("[") {
                break;
            }
            let start = ahead.at;
            while ahead.peek().is_ascii_digit() {
                ahead.next();
            }
            self.value = classify(if dimension == 0 { ahead.since(start) } else { "" }).1;
            if !ahead.eat("]") && !ahead.eat(",]") {
                break;
            }
            end = ahead;
        }
        let mut after = end;
        let precedes_type = (0..3).all(|_| after.next().is_ascii_alphabetic());
        if end.at == before.at || !(precedes_type || before.peek_back().is_ascii_alphabetic()) {
            return None;
        }
        self.rest = end;
        Some(Kind::Subscript)
    }
}
