//! The words of a text that could be a picture's rows.

use crate::text::characters::Characters;

/// Characters with no space, quote, comma or bracket among them.
#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    /// Its first byte, and the one after its last.
    pub start: usize,
    pub end: usize,
    pub length: u32,
    pub walls: u32,
    pub dots: u32,
    pub digits: u32,
    /// How many of its characters are `S` or `E`, and how many no cell at all.
    pub ends: u32,
    pub foreign: u32,
    /// How many are small letters.
    pub letters: u32,
    /// One bit for each small letter that it has an odd number of times.
    unpaired: u32,
    /// Whether a line end or a closing bracket comes before it.
    pub starts_group: bool,
}

impl Word {
    /// Whether it is mostly `#` and `.`, as no word of prose is.
    pub fn is_drawn(&self) -> bool {
        let marks = self.walls + self.dots;
        marks > 0 && 2 * (marks + self.ends) > self.length
    }

    /// Whether it could be a word of prose, with its capital or its full stop.
    pub fn is_spelt(&self) -> bool {
        self.letters > 1 && self.letters + 2 >= self.length && self.walls == 0 && self.unpaired != 0
    }

    /// Whether it is more than a rule or an ellipsis.
    pub fn is_mixed(&self) -> bool {
        self.walls < self.length && self.dots < self.length
    }
}

/// Takes the next word.
pub(super) fn next(rest: &mut Characters) -> Option<Word> {
    let mut word = Word::default();
    while !rest.is_done() {
        let start = rest.at;
        let mut character = rest.next();
        if character == '\\' && rest.eat("n") {
            character = '\n';
        }
        match character {
            '\n' | ']' | '}' | ')' | ' ' | '"' | '\'' | '`' | ',' | ';' | '[' | '{' | '(' | '<' | '>'
            | '|' | '+' | '/' | '=' | '\\' => {
                if word.length > 0 {
                    rest.at = start;
                    break;
                }
                word.starts_group |= matches!(character, '\n' | ']' | '}' | ')');
                continue;
            }
            // An editor may have made one ellipsis of three dots.
            '.' if rest.since(start) != "…" => word.dots += 1,
            '#' => word.walls += 1,
            'S' | 'E' => word.ends += 1,
            'a'..='z' => {
                word.letters += 1;
                word.unpaired ^= 1 << (character as u32 % 32);
            }
            '0'..='9' => word.digits += 1,
            'A'..='Z' => {}
            _ => word.foreign += 1,
        }
        if word.length == 0 {
            word.start = start;
        }
        word.length += 1;
        word.end = rest.at;
        if character == ':' {
            break;
        }
    }
    (word.length > 0).then_some(word)
}
