//! A text's tokens, which all the readers share.
//!
//! A token keeps only its kind and its place, in four bytes. Its spelling and its value are read from the text
//! when they are asked for.

use super::characters::{Characters, is_cjk};
use super::kind::Kind;
use super::number::Number;
use super::scanner::Scanner;
use crate::{Code, Error, Result, limits};

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub kind: Kind,
    at: [u8; 3],
}

const _: () = assert!(limits::TEXT_BYTES <= 1 << 24, "a token's place takes three bytes");

impl Token {
    pub fn new(kind: Kind, at: usize) -> Self {
        let [low, middle, high, ..] = at.to_le_bytes();
        Self { kind, at: [low, middle, high] }
    }

    fn at(self) -> usize {
        let [low, middle, high] = self.at;
        u32::from_le_bytes([low, middle, high, 0]) as usize
    }
}

/// Some consecutive tokens, known by their index. An index outside them holds [`Kind::End`].
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub text: &'a str,
    pub list: &'a [Token],
}

// These are called from so many places that inlining them would cost the widget 2 KB. The API inlines the busiest.
impl<'a> Tokens<'a> {
    pub fn len(&self) -> usize {
        self.list.len()
    }

    #[inline(never)]
    pub fn between(&self, first: usize, end: usize) -> Self {
        Self { text: self.text, list: self.list.get(first..end).unwrap_or_default() }
    }

    #[cfg_attr(not(feature = "api"), inline(never))]
    #[cfg_attr(feature = "api", inline(always))]
    pub fn kind(&self, index: usize) -> Kind {
        self.list.get(index).map_or(Kind::End, |token| token.kind)
    }

    /// The kind of the token before.
    #[cfg_attr(not(feature = "api"), inline(never))]
    #[cfg_attr(feature = "api", inline(always))]
    pub fn kind_before(&self, index: usize) -> Kind {
        self.kind(index.wrapping_sub(1))
    }

    /// The first index from this one on that is no line end.
    #[inline(never)]
    pub fn across_lines(&self, mut index: usize) -> usize {
        while self.kind(index) == Kind::Newline {
            index += 1;
        }
        index
    }

    /// The first index from this one on that holds a number.
    #[cfg_attr(not(feature = "api"), inline(never))]
    pub fn next_numeric(&self, mut index: usize) -> usize {
        while index < self.len() && !self.kind(index).is_numeric() {
            index += 1;
        }
        index
    }

    /// A token's first byte.
    #[cfg_attr(not(feature = "api"), inline(never))]
    #[cfg_attr(feature = "api", inline(always))]
    pub fn at(&self, index: usize) -> usize {
        self.list.get(index).map_or(self.text.len(), |token| token.at())
    }

    /// A scanner that has just read a token.
    pub fn scan(&self, index: usize) -> Scanner<'a> {
        let mut scanner = Scanner::new(self.text, self.at(index));
        scanner.next();
        scanner
    }

    /// The characters from a token's start.
    #[inline(never)]
    pub fn characters(&self, index: usize) -> Characters<'a> {
        Characters::new(self.text, self.at(index))
    }

    /// Whether no space comes before a token.
    #[inline(never)]
    pub fn touches_previous(&self, index: usize) -> bool {
        !matches!(self.characters(index).peek_back(), ' ' | '\n')
    }

    #[inline(never)]
    pub fn spelling(&self, index: usize) -> &'a str {
        self.scan(index).spelling()
    }

    #[inline(never)]
    pub fn number(&self, index: usize) -> Result<Number> {
        self.scan(index).number()
    }

    #[cfg_attr(not(feature = "api"), inline(never))]
    pub fn check_number(&self, index: usize) -> Result<()> {
        match self.kind(index) {
            Kind::Number | Kind::MinusOne => Ok(()),
            Kind::End => Err(self.unexpected(index)),
            _ => self.number(index).map(drop),
        }
    }

    /// A token that is known to be a number.
    #[inline(never)]
    pub fn known_number(&self, index: usize) -> Number {
        // A short cut for what nearly all of them are: a few ASCII digits and then a separator.
        let at = self.at(index);
        let mut value = 0;
        for &byte in self.text.as_bytes().get(at..at + 10).unwrap_or_default() {
            match byte {
                b'0'..=b'9' => value = value * 10 + i64::from(byte - b'0'),
                b' ' | b',' | b'\n' if value > 0 => return Number { value, at },
                _ => break,
            }
        }
        let scanner = self.scan(index);
        Number { value: scanner.value().unwrap_or(-1), at: scanner.start }
    }

    #[inline(never)]
    pub fn value(&self, index: usize) -> i64 {
        self.known_number(index).value
    }

    #[inline(never)]
    pub fn error(&self, index: usize, code: Code) -> Error {
        self.scan(index).error(code)
    }

    /// An error that gives a token's place and not its text.
    #[inline(never)]
    pub fn blame(&self, index: usize, code: Code) -> Error {
        Error::new(code).at(self.at(index))
    }

    /// The error for a token that has no business here.
    #[inline(never)]
    pub fn unexpected(&self, index: usize) -> Error {
        if index < self.len() {
            return self.scan(index).unexpected();
        }
        let last = self.list.iter().rposition(|token| token.kind != Kind::Newline).unwrap_or(0);
        Error::new(Code::Unclosed).at(self.scan(last).rest.at)
    }

    pub fn is_cjk(&self, index: usize) -> bool {
        let starts_wide = self.text.as_bytes().get(self.at(index)).is_some_and(|byte| !byte.is_ascii());
        starts_wide && is_cjk(self.characters(index).peek())
    }

    /// Whether a token is one of these words, which spaces separate. Case, underscores and Markdown's emphasis do
    /// not count, and nor do `self.` before it or `-1` after it.
    #[inline(never)]
    pub fn is(&self, index: usize, words: &str) -> bool {
        self.matches(index, words, |letters, word| letters == word)
    }

    /// Whether a token has one of these words in it.
    #[inline(never)]
    pub fn contains(&self, index: usize, words: &str) -> bool {
        self.matches(index, words, |letters, word| {
            letters.windows(word.len()).any(|part| part[0] == word[0] && part == word)
        })
    }

    fn matches(&self, index: usize, words: &str, test: fn(&[u8], &[u8]) -> bool) -> bool {
        if !matches!(self.kind(index), Kind::Word | Kind::Symbol) {
            return false;
        }
        let mut letters = [0; 48];
        let mut length = 0;
        for byte in self.spelling(index).bytes() {
            match (byte, &letters[..length]) {
                (b'*' | b'_', _) => {}
                (b'.', b"self" | b"this") => length = 0,
                (b'0'..=b'9', [_, .., b'-']) => {
                    length -= 1;
                    break;
                }
                _ if length == letters.len() => break,
                _ => {
                    letters[length] = byte.to_ascii_lowercase();
                    length += 1;
                }
            }
        }
        words.as_bytes().split(|&byte| byte == b' ').any(|word| test(&letters[..length], word))
    }
}
