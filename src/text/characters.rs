//! A text's characters, with their many spellings evened out.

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
        '↦' | '⇒' | '⟶' | '➔'..='➡' => '→',
        _ => character,
    }
}

/// The 1-based line and UTF-16 column of a byte.
pub(crate) fn line_and_column(text: &str, offset: usize) -> (u32, u32) {
    let mut place = (1, 1);
    let mut previous = ' ';
    for character in text.get(..offset).unwrap_or(text).chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => place = (place.0 + 1, 1),
            _ => place.1 += character.len_utf16() as u32,
        }
        previous = character;
    }
    place
}

/// Scripts written without spaces, where a digit beside a letter is still a number of its own.
pub(super) fn is_cjk(character: char) -> bool {
    ('\u{2e80}'..='\u{d7ff}').contains(&character)
}

pub(super) fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || is_cjk(character)
}

/// A place in a text, which reads [`plain`] characters. Beyond either end it reads line ends. Copy it to look
/// around.
#[derive(Clone, Copy)]
pub(super) struct Characters<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Characters<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    pub fn is_done(&self) -> bool {
        self.at >= self.text.len()
    }

    pub fn next(&mut self) -> char {
        if let Some(&byte @ b' '..=b'~') = self.text.as_bytes().get(self.at) {
            self.at += 1;
            return byte.into();
        }
        let Some(character) = self.text.get(self.at..).and_then(|rest| rest.chars().next()) else {
            return '\n';
        };
        self.at += character.len_utf8();
        plain(character)
    }

    pub fn back(&mut self) -> char {
        let Some(character) = self.text.get(..self.at).and_then(|before| before.chars().next_back()) else {
            return '\n';
        };
        self.at -= character.len_utf8();
        plain(character)
    }

    #[inline(never)]
    pub fn peek(&self) -> char {
        { *self }.next()
    }

    #[inline(never)]
    pub fn peek_back(&self) -> char {
        { *self }.back()
    }

    /// The nearest character that is no space, in the direction of `step`.
    #[inline(never)]
    pub fn past_spaces(&self, step: fn(&mut Self) -> char) -> char {
        let mut place = *self;
        loop {
            let character = step(&mut place);
            if character != ' ' {
                return character;
            }
        }
    }

    /// Moves past these ASCII characters, if they come next.
    #[inline(never)]
    pub fn eat(&mut self, wanted: &str) -> bool {
        let mut ahead = *self;
        let is_next = wanted.bytes().all(|byte| ahead.next() == char::from(byte));
        if is_next {
            *self = ahead;
        }
        is_next
    }

    #[inline(never)]
    pub fn sees(&self, wanted: &str) -> bool {
        { *self }.eat(wanted)
    }

    /// Moves to the end of the line.
    #[inline(never)]
    pub fn skip_line(&mut self) {
        while self.peek() != '\n' {
            self.next();
        }
    }

    /// Moves past the next occurrence of some ASCII characters and gives its first byte, or moves to the end.
    pub fn skip_past(&mut self, wanted: &str) -> Option<usize> {
        while !self.is_done() {
            let at = self.at;
            if self.eat(wanted) {
                return Some(at);
            }
            self.next();
        }
        None
    }

    /// The text from an earlier byte to here.
    #[inline(never)]
    pub fn since(&self, start: usize) -> &'a str {
        self.text.get(start..self.at).unwrap_or("")
    }
}
