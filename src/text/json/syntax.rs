//! JSON's grammar: strings, lists and objects. It also allows what JavaScript and Python add to it: bare keys,
//! single quotes, tuples, comments and a last comma.

use crate::text::characters::Characters;
use crate::text::kind::Kind;
use crate::text::list::check_nothing_before;
use crate::text::literals::too_deep;
use crate::text::scanner::Scanner;
use crate::{Code, Error, Result, limits};

/// A place in some JSON. Copy it to come back.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(pub Characters<'a>);

impl<'a> Json<'a> {
    /// The next token. A string is one word, or the number that is all of it.
    pub fn next(&mut self) -> Result<Scanner<'a>> {
        let mut token = Scanner::new(self.0.text, self.0.at);
        loop {
            match token.next() {
                Kind::Newline => {}
                Kind::LineComment => token.rest.skip_line(),
                Kind::BlockComment => drop(token.rest.skip_past("*/")),
                Kind::End => return Err(Error::new(Code::Unclosed).at(self.0.at)),
                Kind::Quote => return self.string(token),
                Kind::Number if is_misspelt(&token) => return Err(token.error(Code::NotANumber)),
                _ => break,
            }
        }
        self.0 = token.rest;
        Ok(token)
    }

    fn string(&mut self, opening: Scanner<'a>) -> Result<Scanner<'a>> {
        let quote = opening.rest.peek_back();
        // JSON inside a string literal has a backslash before each of its quotes.
        let is_escaped = Characters::new(self.0.text, opening.start).peek_back() == '\\';
        let mut rest = opening.rest;
        let mut end = rest.at;
        loop {
            match rest.next() {
                '\n' => return Err(opening.error(Code::UnclosedString)),
                '\\' if rest.next() == quote && is_escaped => break,
                // A typographic quote is only text in a string that a plain one opened.
                found if found == quote && rest.at - end == opening.spelling().len() => break,
                _ => end = rest.at,
            }
        }
        self.0 = rest;
        Ok(Scanner::whole(self.0.text.get(..end).unwrap_or(""), opening.rest.at))
    }

    /// The first token of a list's next item, or none at its closing bracket.
    pub fn item(&mut self, open: Kind, is_first: bool) -> Result<Option<Scanner<'a>>> {
        let before = self.0;
        let mut token = self.next()?;
        let is_separated = token.kind == Kind::Comma && !is_first;
        if is_separated {
            token = self.next()?;
        }
        if token.kind == open.closer() {
            // In `1,]` the comma may have been typed for a digit.
            let mut back = Characters::new(before.text, token.start);
            if is_first || is_separated {
                check_nothing_before(back)?;
            }
            let is_tight = back.back() == ',' && back.back().is_ascii_digit();
            return if is_tight { Err(Error::new(Code::MissingValue).at(token.start)) } else { Ok(None) };
        }
        match token.kind {
            Kind::Comma => Err(Error::new(Code::MissingValue).at(token.start)),
            kind if !kind.is_close() && (is_first || is_separated || before.peek() == '\n') => {
                Ok(Some(token))
            }
            _ => Err(token.unexpected()),
        }
    }

    /// Moves past a value, inside `depth` brackets.
    pub fn skip_value(&mut self, depth: usize) -> Result<()> {
        let mut open = 0;
        loop {
            let token = self.next()?;
            if token.kind.is_open() {
                open += 1;
                if depth + open > limits::NESTING as usize {
                    return Err(too_deep(token.start));
                }
            } else if open == 0 && (token.kind.is_close() || token.kind == Kind::Comma) {
                return Err(Error::new(Code::MissingValue).at(token.start));
            } else if token.kind.is_close() {
                open -= 1;
            }
            if open == 0 {
                return Ok(());
            }
        }
    }
}

/// Whether a number has a mark beside it that other formats pass over: `+5`, `5.` or `5\`.
fn is_misspelt(number: &Scanner) -> bool {
    let mut after = number.rest;
    let has_backslash = after.eat("\\") && !matches!(after.peek(), 'n' | 'r');
    let before = Characters::new(after.text, number.start).peek_back();
    matches!(before, '+' | '>' | '|' | '\\')
        || number.rest.peek() == '|'
        || number.rest.peek_back() == '.'
        || has_backslash
}

/// Whether a key or a string says this ASCII word, perhaps with `\u` escapes.
pub(super) fn says(token: &Scanner, word: &str) -> bool {
    let mut rest = Characters::new(token.spelling(), 0);
    let mut next = || match rest.eat("\\u00") {
        true => Some(rest.next().to_digit(16)? * 16 + rest.next().to_digit(16)?),
        false => Some(rest.next().into()),
    };
    word.bytes().all(|byte| next() == Some(byte.into())) && rest.is_done()
}
