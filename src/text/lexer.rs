//! Text to tokens. This is the one place that knows how people, editors and languages spell things.
//!
//! Tokens are made on demand and point into the user's own text, so errors can too.

use super::number::classify;
use crate::{Code, Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number(i64),
    /// Starts like a number but is not a usable one, and why.
    Broken(Code),
    Word,
    Symbol,
    /// Holds the bracket that would close it.
    Open(char),
    Close(char),
    Comma,
    Semicolon,
    Colon,
    Equals,
    Newline,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its first byte in the whole text.
    pub at: usize,
}

/// A whole number and its first byte.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Number {
    pub value: i64,
    pub at: usize,
}

/// A place in a text. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    pub at: usize,
    /// Whether `#` is passed over rather than starting a comment, so that Markdown headings can be seen.
    pub reads_headings: bool,
}

/// The ASCII character that stands for any of its full-width and typographic spellings.
pub(crate) fn plain(character: char) -> char {
    match character {
        '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' | '\u{b}' | '\u{1a}' => ' ',
        '\0'..='\u{7f}' => character,
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => '-',
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202a}'..='\u{202f}' | '\u{205f}' | '\u{2060}' => ' ',
        '\u{3000}' | '\u{feff}' => ' ',
        '、' => ',',
        '。' | '…' => '.',
        '×' => 'x',
        '【' => '[',
        '】' => ']',
        '‘'..='‟' | '「' | '」' => '"',
        _ => character,
    }
}

/// The 1-based line and UTF-16 column of a byte.
pub(crate) fn line_and_column(text: &str, offset: usize) -> (u32, u32) {
    let (mut line, mut column, mut previous) = (1, 1, ' ');
    for character in text.get(..offset).unwrap_or(text).chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => (line, column) = (line + 1, 1),
            _ => column += character.len_utf16() as u32,
        }
        previous = character;
    }
    (line, column)
}

/// Scripts written without spaces, where a digit beside a letter is still a number of its own.
pub(super) fn is_cjk(character: char) -> bool {
    ('\u{2e80}'..='\u{d7ff}').contains(&character)
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, reads_headings: false }
    }

    /// The part of the same text between two bytes.
    pub fn between(self, start: usize, end: usize) -> Self {
        Self { text: self.text.get(..end).unwrap_or(self.text), at: start, reads_headings: false }
    }

    pub fn end(self) -> usize {
        self.text.len()
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    /// The next token that is not a line end.
    pub fn next_across_lines(&mut self) -> Token<'a> {
        loop {
            let token = self.next();
            if token.kind != Kind::Newline {
                return token;
            }
        }
    }

    pub fn next(&mut self) -> Token<'a> {
        loop {
            let start = self.at;
            if let Some(kind) = self.plain_number().or_else(|| self.scan()) {
                return Token { kind, text: self.text.get(start..self.at).unwrap_or(""), at: start };
            }
        }
    }

    /// A short cut for what nearly all of a large text is: a few ASCII digits and then a separator.
    fn plain_number(&mut self) -> Option<Kind> {
        let mut value = 0;
        for (length, &byte) in self.text.as_bytes().get(self.at..)?.iter().take(10).enumerate() {
            match byte {
                b'0'..=b'9' => value = value * 10 + i64::from(byte - b'0'),
                b' ' | b',' | b']' | b'\n' if length > 0 => {
                    self.at += length;
                    return Some(Kind::Number(value));
                }
                _ => break,
            }
        }
        None
    }

    /// Moves past a token, or past something that means nothing.
    fn scan(&mut self) -> Option<Kind> {
        let start = *self;
        let Some(first) = self.bump() else { return Some(Kind::End) };
        Some(match first {
            '\n' => Kind::Newline,
            // An escape in a string literal, or one that Markdown put before a bracket.
            '\\' if self.eat('n') || self.eat('r') => Kind::Newline,
            '\\' => {
                self.eat('t');
                return None;
            }
            '`' if self.eat('`') => Kind::Symbol,
            ' ' | '"' | '\'' | '`' | '|' | '>' | '+' => return None,
            '#' if self.skip_spreadsheet_error() => Kind::Broken(Code::NotANumber),
            '#' if self.reads_headings && start.starts_line() => {
                while self.eat('#') {}
                return None;
            }
            '#' => return self.skip_line(),
            '/' if self.eat('/') => return self.skip_line(),
            '/' if self.eat('*') => return self.skip_block(),
            '[' if self.skip_dimensions(start) => return None,
            '[' => Kind::Open(']'),
            '{' => Kind::Open('}'),
            '(' => Kind::Open(')'),
            ']' | '}' | ')' => Kind::Close(first),
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            ':' => Kind::Colon,
            '=' => Kind::Equals,
            _ => {
                while self.continues_run(first) {
                    self.bump();
                }
                classify(self.text.get(start.at..self.at).unwrap_or(""))
            }
        })
    }

    pub fn bump(&mut self) -> Option<char> {
        let character = self.text.get(self.at..)?.chars().next()?;
        self.at += character.len_utf8();
        Some(plain(character))
    }

    pub fn upcoming(mut self) -> Option<char> {
        self.bump()
    }

    fn previous(self) -> Option<char> {
        self.text.get(..self.at)?.chars().next_back().map(plain)
    }

    fn starts_line(self) -> bool {
        self.previous().is_none_or(|character| character == '\n')
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        self.upcoming() == Some(wanted) && self.bump().is_some()
    }

    fn continues_run(mut self, first: char) -> bool {
        match self.bump() {
            None | Some(' ' | '\n' | ',' | ';' | ':' | '=' | '|' | '#' | '\\' | '"' | '\'' | '`') => false,
            Some('[' | ']' | '{' | '}' | '(' | ')') => false,
            Some('/') => !matches!(self.bump(), Some('/' | '*')),
            Some(character) => is_cjk(character) == is_cjk(first),
        }
    }

    fn skip_line(&mut self) -> Option<Kind> {
        while self.upcoming().is_some_and(|character| character != '\n') {
            self.bump();
        }
        None
    }

    /// Passes a cell such as `#DIV/0!`, `#N/A` or `####,`. Taken for a comment, it would swallow its row.
    fn skip_spreadsheet_error(&mut self) -> bool {
        let rest = self.text.as_bytes().get(self.at..).unwrap_or_default();
        let is_part = |byte: &&u8| matches!(byte, b'A'..=b'Z' | b'0' | b'/' | b'#' | b'!' | b'?');
        let (cell, after) = rest.split_at(rest.iter().take(12).take_while(is_part).count());
        let is_error = matches!(cell, [b'A'..=b'Z', .., b'!' | b'?'] | b"N/A")
            || matches!((cell, after), ([b'#', ..], [b',' | b';' | b'\t', ..]));
        self.at += if is_error { cell.len() } else { 0 };
        is_error
    }

    fn skip_block(&mut self) -> Option<Kind> {
        while let Some(character) = self.bump() {
            if character == '*' && self.eat('/') {
                return None;
            }
        }
        Some(Kind::Broken(Code::Unclosed))
    }

    /// Passes the brackets of a type, as in `int[][]`, `board[6][6]` or `[]int`: they touch a name.
    fn skip_dimensions(&mut self, start: Self) -> bool {
        let (mut ahead, mut end) = (start, None);
        for _ in 0..3 {
            if !ahead.eat('[') {
                break;
            }
            while ahead.upcoming().is_some_and(|character| character.is_ascii_digit()) {
                ahead.bump();
            }
            ahead.eat(',');
            if !ahead.eat(']') {
                break;
            }
            end = Some(ahead);
        }
        let is_name = |character: Option<char>| character.is_some_and(|letter| letter.is_ascii_alphabetic());
        let end = end.filter(|end| is_name(start.previous()) || is_name(end.upcoming()));
        end.map(|end| *self = end).is_some()
    }
}

impl Token<'_> {
    /// Whether it is a number, or was meant as one.
    pub fn is_numeric(self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Broken(_))
    }

    pub fn ends_line(self) -> bool {
        matches!(self.kind, Kind::Newline | Kind::End)
    }

    /// Whether it is this ASCII word, in any case and with any Markdown emphasis.
    pub fn is_word(self, word: &str) -> bool {
        let letters = self.text.bytes().filter(|byte| !matches!(byte, b'*' | b'_'));
        self.kind == Kind::Word && letters.map(|byte| byte.to_ascii_lowercase()).eq(word.bytes())
    }

    pub fn error(self, code: Code) -> Error {
        Error::new(code).quoting("text", self.text).at(self.at)
    }

    /// The error for a token that has no business here.
    pub fn unexpected(self) -> Error {
        match self.kind {
            Kind::End => Error::new(Code::Unclosed).at(self.at),
            Kind::Broken(code) => self.error(code),
            _ => self.error(Code::Unexpected),
        }
    }

    pub fn number(self) -> Result<Number> {
        match self.kind {
            Kind::Number(value) => Ok(Number { value, at: self.at }),
            Kind::Word | Kind::Symbol => Err(self.error(Code::NotANumber)),
            _ => Err(self.unexpected()),
        }
    }
}

impl Number {
    /// Applies a check to the value, blaming this number if it fails.
    pub fn check<T>(self, check: impl FnOnce(i64) -> Result<T>) -> Result<T> {
        check(self.value).map_err(|error| error.at(self.at))
    }
}
