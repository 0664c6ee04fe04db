//! Jumps outside any list: `4->14`, `to[3] = 17`, `put(4, 14)`, "a ladder from 4 to 14", or lines under "Ladders".

use super::joint::{Joint, TO, pair};
use super::names::{self, Name};
use super::{Jump, size};
use crate::text::kind::Kind;
use crate::text::line::{Line, Lines, is_long_word};
use crate::text::tokens::Tokens;
use crate::{Code, Error};

/// What the lines outside the literals hold.
#[derive(Default)]
pub(super) struct Sentences {
    pub jumps: Vec<Jump>,
    /// How many of the jumps are subscripts.
    pub subscripts: usize,
    /// How many lines have jumps, and whether any of those has a word too.
    pub lines: usize,
    pub has_words: bool,
    /// Whether any of those is mostly numbers.
    pub has_data_line: bool,
    /// How many numbers are on lines of nothing else, as a judge's input has them.
    pub bare_numbers: usize,
    /// The first number or typo that is no part of a jump, but stands where one could.
    pub fault: Option<Error>,
    /// The first byte of an arrow that has a number on one side only. A program has those, and a list of arrows
    /// has not.
    pub loose_arrow: Option<usize>,
    /// The line before, if it has numbers.
    previous: Option<Previous>,
    /// The name that heads the lines being read.
    heading: Option<Name>,
}

/// What it takes to see that one of two like lines is a jump, and the other a mistyped one: `54, NaN`.
struct Previous {
    /// How many tokens it has, and the kind of the second.
    pattern: (usize, Kind),
    has_jumps: bool,
    leftovers: Vec<usize>,
}

impl Sentences {
    /// Reads the lines of some tokens. When the format is forced, every line is as if it had a heading.
    pub fn read(&mut self, tokens: &Tokens, is_forced: bool) {
        self.previous = None;
        for line in Lines::of(tokens) {
            if line.numbers + line.compounds + line.arrows > 0 {
                self.line(tokens, &line, self.heading.or(is_forced.then_some(Name::Jump)));
            } else if line.words > 0 {
                self.heading = heading(tokens, &line);
            }
        }
    }

    fn line(&mut self, tokens: &Tokens, line: &Line, heading: Option<Name>) {
        let count = self.jumps.len();
        let leftovers = self.take_jumps(tokens, line, heading);
        let has_jumps = self.jumps.len() > count;
        let is_wordless = line.plain_words() == 0;
        if has_jumps {
            self.lines += 1;
            self.has_words |= !is_wordless;
            self.has_data_line |= line.all_numbers() > line.plain_words();
        } else if line.plain_words() > line.numbers {
            self.heading = None;
        } else if line.words == 0 {
            self.bare_numbers += line.numbers as usize;
        }
        // One number beside a list is an argument or an answer.
        let is_argument = line.numbers == 1 && line.words == 0 && (line.has_equals || line.nesting < 0);
        let is_suspect = |&index: &usize| match tokens.kind(index) {
            Kind::Number => line.longest_run > 1 || tokens.is(index + 1, "to"),
            kind => kind != Kind::Word,
        };
        let is_named_list =
            || leftovers.iter().any(is_suspect) && names::last(tokens, line.first, line.end).is_some();
        let pattern = (line.end - line.first, tokens.kind(line.first + 1));
        let like = self.previous.take().filter(|previous| previous.pattern == pattern);
        let follows_like_jump = like.as_ref().is_some_and(|previous| previous.has_jumps);
        if let Some(previous) = like.filter(|_| has_jumps) {
            self.blame(tokens, &previous.leftovers);
        }
        if has_jumps || follows_like_jump || (is_wordless && !is_argument) || is_named_list() {
            self.blame(tokens, &leftovers);
        }
        self.previous = Some(Previous { pattern, has_jumps, leftovers });
    }

    /// Notes the first of these tokens that is neither a size nor a count, as in "7 moves".
    fn blame(&mut self, tokens: &Tokens, leftovers: &[usize]) {
        for &index in leftovers {
            if self.fault.is_some() {
                return;
            }
            let is_count = tokens.kind(index) == Kind::Number && is_long_word(tokens, index + 1);
            if !is_count && size::stated_at(tokens, index).is_none() {
                self.fault = tokens.check_number(index).err().or(Some(tokens.error(index, Code::Unpaired)));
            }
        }
    }

    /// Takes a line's jumps, giving the indexes of its other tokens with digits.
    fn take_jumps(&mut self, tokens: &Tokens, line: &Line, heading: Option<Name>) -> Vec<usize> {
        let numbers = line.all_numbers();
        let words = line.plain_words();
        let is_list = numbers > words.max(2);
        // Names are slow to find, so the line is searched only as far as a pair needs.
        let mut name = heading.filter(|_| numbers >= words);
        let mut searched = line.first;
        let mut name_before = |index| {
            name = names::last(tokens, std::mem::replace(&mut searched, index), index).or(name);
            name
        };
        let mut leftovers = Vec::new();
        let mut next = line.first;
        while next < line.end {
            let index = next;
            next += 1;
            if numbers % 2 == 1 && index == line.first_number && is_label(tokens, index) {
                continue;
            }
            if let Some((jump, joint, last)) = pair(tokens, index) {
                let [from, to] = jump.map(|number| number.value);
                // A search starts with `dist[1] = 0`, and a table with `to[0] = -1`.
                let is_set_up = joint != Joint::Arrow && (from.max(to) <= 1 || to == -1);
                let is_jump = match joint {
                    Joint::Arrow | Joint::Subscript | Joint::Call => !is_set_up,
                    _ if is_set_up => false,
                    // The die shows "1 to 6", and the squares are "1 to 100".
                    Joint::Range if from == 1 && matches!(to, 6 | 100) && !is_list && words > 2 => false,
                    Joint::Range if tokens.is(last + 1, "squares cells steps players") => false,
                    Joint::Range => {
                        is_list || (words as usize) < (last - index).max(1) || name_before(index).is_some()
                    }
                    Joint::Separator => name_before(index).is_some_and(|name| name.suits(from, to)),
                };
                if is_jump {
                    self.jumps.push(jump);
                    self.subscripts += usize::from(joint == Joint::Subscript);
                }
                if is_jump || is_set_up {
                    next = last + 1;
                    continue;
                }
            }
            if has_digit(tokens, index) {
                leftovers.push(index);
            } else if tokens.kind(index) == Kind::Arrow
                && (has_digit(tokens, index.wrapping_sub(1)) || has_digit(tokens, next))
            {
                self.loose_arrow.get_or_insert(tokens.at(index));
            }
        }
        leftovers
    }
}

/// The name of a line that heads lines of pairs: "Ladders:", or a table's "from, to".
fn heading(tokens: &Tokens, line: &Line) -> Option<Name> {
    let last_word = (line.first..line.end).rfind(|&index| tokens.kind(index) == Kind::Word)?;
    let names_columns = line.words == 2 && tokens.is(last_word, TO);
    let is_short = line.words == 1 || line.has_equals || tokens.kind(line.end - 1) == Kind::Colon;
    if names_columns {
        Some(Name::Jump)
    } else {
        is_short.then(|| names::last(tokens, line.first, line.end))?
    }
}

fn has_digit(tokens: &Tokens, index: usize) -> bool {
    let up_to_next = tokens.text.as_bytes().get(tokens.at(index)..tokens.at(index.wrapping_add(1)));
    match tokens.kind(index) {
        Kind::Word => {
            up_to_next.unwrap_or_default().iter().take_while(|&&byte| byte > b' ').any(u8::is_ascii_digit)
        }
        kind => kind.is_numeric() || kind == Kind::Compound,
    }
}

/// Whether a number counts items, as in `1. 4->14` or `Ladder 1: 4->14`.
pub(super) fn is_label(tokens: &Tokens, index: usize) -> bool {
    let mut after = tokens.scan(index).rest;
    let is_marked = after.peek_back() == '.' || matches!(after.next(), ':' | ')');
    is_marked && after.peek() == ' '
}
