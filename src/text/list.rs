//! Bracketed lists, in any language's brackets and separators.

use super::lexer::{Kind, Lexer, Token};
use crate::{Code, Error, Result};

/// The items of a bracketed list whose opening bracket has been read.
pub(super) struct List {
    close: char,
    after_separator: bool,
    /// Where the first semicolon was.
    pub semicolon: Option<usize>,
    pub has_comma: bool,
}

impl List {
    pub fn opened_by(token: Token) -> Result<Self> {
        let Kind::Open(close) = token.kind else { return Err(token.unexpected()) };
        Ok(Self { close, after_separator: true, semicolon: None, has_comma: false })
    }

    /// The first token of the next item, or none at the closing bracket.
    pub fn next<'a>(&mut self, lexer: &mut Lexer<'a>) -> Result<Option<Token<'a>>> {
        loop {
            let before = lexer.at;
            let token = lexer.next_across_lines();
            match token.kind {
                Kind::Close(close) if close == self.close => return Ok(None),
                Kind::End => return Err(Error::new(Code::Unclosed).at(before)),
                Kind::Close(_) => return Err(token.unexpected()),
                Kind::Comma | Kind::Semicolon if self.after_separator => {
                    return Err(Error::new(Code::MissingValue).at(token.at));
                }
                Kind::Comma => self.has_comma = true,
                Kind::Semicolon => drop(self.semicolon.get_or_insert(token.at)),
                _ => {
                    self.after_separator = false;
                    return Ok(Some(token));
                }
            }
            self.after_separator = true;
        }
    }
}
