//! Bracketed lists, in any language's brackets and separators.

use super::characters::Characters;
use super::kind::Kind;
use super::tokens::Tokens;
use crate::{Code, Error, Result};

/// The items of one bracketed list.
pub(super) struct List {
    close: Kind,
    /// The next token to read. Whoever reads an item of several tokens moves it past them.
    pub next: usize,
    after_separator: bool,
    /// Where the first semicolon was.
    pub semicolon: Option<usize>,
    pub has_comma: bool,
}

impl List {
    /// The list that the bracket at this index opens.
    pub fn at(tokens: &Tokens, open: usize) -> Self {
        let close = tokens.kind(open).closer();
        Self { close, next: open + 1, after_separator: true, semicolon: None, has_comma: false }
    }

    /// The index of the next item's first token, or none at the closing bracket.
    pub fn item(&mut self, tokens: &Tokens) -> Result<Option<usize>> {
        loop {
            let index = self.next;
            let kind = tokens.kind(index);
            self.next += 1;
            match kind {
                Kind::Newline => {}
                _ if kind == self.close => {
                    if self.after_separator {
                        check_nothing_before(tokens.characters(index))?;
                    }
                    return Ok(None);
                }
                _ if kind.is_close() || kind == Kind::End => return Err(tokens.unexpected(index)),
                _ if kind.is_separator() => {
                    if self.after_separator {
                        return Err(tokens.blame(index, Code::MissingValue));
                    }
                    self.after_separator = true;
                    self.has_comma |= kind == Kind::Comma;
                    self.semicolon = self.semicolon.or((kind == Kind::Semicolon).then_some(index));
                }
                _ => {
                    self.after_separator = false;
                    return Ok(Some(index));
                }
            }
        }
    }

    /// The index of the next item, which has to be a number.
    pub fn number(&mut self, tokens: &Tokens) -> Result<Option<usize>> {
        let item = self.item(tokens)?;
        if let Some(index) = item {
            tokens.check_number(index)?;
        }
        Ok(item)
    }
}

/// Refuses a mark that makes no token, where it stands for a list's last item: `[2, +]`.
pub(super) fn check_nothing_before(closer: Characters) -> Result<()> {
    match closer.peek_back() {
        '+' | '>' | '|' | '\\' | '"' | '\'' | '`' => Err(Error::new(Code::MissingValue).at(closer.at)),
        _ => Ok(()),
    }
}
