//! Jumps outside any list: `4->14`, `to[3] = 17`, `put(4, 14)`, "a ladder from 4 to 14", or lines under "Ladders".

use super::names::{self, Name};
use super::{Jump, size};
use crate::text::kind::Kind;
use crate::text::line::{Line, Lines, is_long_word};
use crate::text::number::{Number, halves};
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
    /// The name that heads the lines being read.
    heading: Option<Name>,
}

/// How sure a spelling makes it that two numbers are a jump.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    /// `4->14`
    Arrow,
    /// `to[3] = 17`
    Subscript,
    /// `put(4, 14)` or `{from: 4, to: 14}`
    Call,
    /// `4-14` or `4 to 14`, which may be a range.
    Range,
    /// `4 14`, `4, 14` or `4: 14`, which may be anything.
    Separator,
}

impl Sentences {
    /// Reads the lines of some tokens. When the format is forced, every line is as if it had a heading.
    pub fn read(&mut self, tokens: &Tokens, is_forced: bool) {
        for line in Lines::of(tokens) {
            if line.numbers + line.compounds + line.arrows > 0 {
                self.line(tokens, &line, self.heading.or(is_forced.then_some(Name::Jump)));
            } else if line.words > 0 {
                self.heading = heading(tokens, &line);
            }
        }
    }

    fn blame(&mut self, tokens: &Tokens, index: usize) {
        self.fault.get_or_insert_with(|| match tokens.check_number(index) {
            Ok(()) => tokens.error(index, Code::Unpaired),
            Err(typo) => typo,
        });
    }

    fn line(&mut self, tokens: &Tokens, line: &Line, heading: Option<Name>) {
        let is_wordless = line.words == line.arrows + line.compounds;
        if is_wordless && line.words == 0 && heading.is_none() && line.symbols == 0 {
            self.bare_numbers += line.numbers as usize;
            // One number beside a list is an argument or an answer.
            if line.numbers > 1 || !(line.has_equals || line.nesting < 0) {
                self.blame(tokens, line.first_number);
            }
            return;
        }
        let numbers = line.numbers + 2 * line.compounds;
        let words = line.words - line.arrows - line.compounds;
        let is_list = numbers > words.max(2);
        let mut name = heading.filter(|_| numbers >= words);
        let mut leftover = None;
        let mut has_run = false;
        let count = self.jumps.len();
        let mut index = line.first;
        while index < line.end {
            let kind = tokens.kind(index);
            let is_label = numbers % 2 == 1 && index == line.first_number && is_label(tokens, index);
            if kind == Kind::Word && numbers > 1 {
                name = names::at(tokens, index).or(name);
            }
            if !is_label && let Some((jump, joint, last)) = pair(tokens, index) {
                let [from, to] = jump.map(|number| number.value);
                let is_jump = match joint {
                    Joint::Arrow | Joint::Subscript | Joint::Call => true,
                    // The die shows "1 to 6", and the squares are "1 to 100".
                    Joint::Range if from == 1 && matches!(to, 6 | 100) && !is_list && words > 2 => false,
                    Joint::Range => name.is_some() || is_list || (words as usize) < (last - index).max(1),
                    Joint::Separator => name.is_some_and(|name| name.suits(from, to)),
                };
                // A search starts with `dist[1] = 0`, and a table with `to[0] = -1`.
                let is_set_up = joint != Joint::Arrow && (from.max(to) <= 1 || to == -1);
                if is_jump && !is_set_up {
                    self.jumps.push(jump);
                    self.subscripts += usize::from(joint == Joint::Subscript);
                }
                if is_jump || is_set_up {
                    index = last + 1;
                    continue;
                }
            }
            if kind == Kind::Arrow
                && (has_digit(tokens, index.wrapping_sub(1)) || has_digit(tokens, index + 1))
            {
                self.loose_arrow.get_or_insert(tokens.at(index));
            }
            let is_count = kind == Kind::Number && is_long_word(tokens, index + 1);
            if !is_label && !is_count && has_digit(tokens, index) && size::stated_at(tokens, index).is_none()
            {
                leftover.get_or_insert(index);
                has_run |= kind == Kind::Broken
                    || kind == Kind::Compound
                    || line.longest_run > 1
                    || tokens.is(index + 1, "to");
            }
            index += 1;
        }
        let has_jumps = self.jumps.len() > count;
        self.lines += usize::from(has_jumps);
        self.has_words |= has_jumps && !is_wordless;

        let is_named = || names::last(tokens, line.first, line.end).is_some();
        if let Some(index) = leftover.filter(|_| has_jumps || is_wordless || (has_run && is_named())) {
            self.blame(tokens, index);
        }
        if !has_jumps && !is_wordless {
            self.heading = None;
        }
        if !has_jumps && line.words == 0 {
            self.bare_numbers += line.numbers as usize;
        }
        self.has_data_line |= has_jumps && numbers > words;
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

const FROM: &str = "from start head src source";
const TO: &str = "to end tail dest destination";

fn has_digit(tokens: &Tokens, index: usize) -> bool {
    let kind = tokens.kind(index);
    let is_mixed = kind == Kind::Word && tokens.spelling(index).bytes().any(|byte| byte.is_ascii_digit());
    is_mixed || kind.is_numeric() || kind == Kind::Compound
}

/// Whether a number counts items, as in `1. 4->14` or `Ladder 1: 4->14`.
pub(super) fn is_label(tokens: &Tokens, index: usize) -> bool {
    let mut after = tokens.scan(index).rest;
    let is_marked = after.peek_back() == '.' || matches!(after.next(), ':' | ')');
    is_marked && after.peek() == ' '
}

/// The two numbers that start at an index, how they are joined, and the index of the second.
fn pair(tokens: &Tokens, index: usize) -> Option<(Jump, Joint, usize)> {
    let is_number = |index| matches!(tokens.kind(index), Kind::Number | Kind::MinusOne);
    let kind = tokens.kind(index);
    if kind == Kind::Compound {
        let at = tokens.at(index);
        return Some((
            halves(tokens.spelling(index), "-")?.map(|value| Number { value, at }),
            Joint::Range,
            index,
        ));
    }
    if kind != Kind::Number && (kind != Kind::Subscript || tokens.value(index) < 0) {
        return None;
    }
    let last = (index + 1..index + 6)
        .take_while(|&next| !tokens.kind(next).ends_line())
        .find(|&next| is_number(next))?;
    let joiner = tokens.kind(index + 1);
    let joint = match (kind, last - index - 1) {
        (Kind::Subscript, 1) if joiner == Kind::Equals => Joint::Subscript,
        (Kind::Subscript, _) => return None,
        (_, 1) if joiner == Kind::Arrow => Joint::Arrow,
        (_, 1) if joiner == Kind::Symbol && tokens.is(index + 1, "-") => Joint::Range,
        (_, 3) if tokens.kind(index.wrapping_sub(3)).is_open() && names_ends(tokens, index, last) => {
            Joint::Call
        }
        _ if says_to(tokens, index + 1, last) => Joint::Range,
        (_, 0) => Joint::Separator,
        (_, 1) if joiner.is_separator() || joiner.assigns() || joiner == Kind::Bar => {
            separated(tokens, index)?
        }
        _ => return None,
    };
    // A route such as `1 -> 2 -> 15`, or a flat list, says nothing of which numbers belong together.
    let span = last - index;
    let goes_on = tokens.kind(last + 1) == joiner && is_number(last + span) && span <= 2;
    (!goes_on).then(|| ([tokens.known_number(index), tokens.known_number(last)], joint, last))
}

fn names_ends(tokens: &Tokens, from: usize, to: usize) -> bool {
    tokens.is(from - 2, FROM) && tokens.is(to - 2, TO)
}

fn says_to(tokens: &Tokens, first: usize, end: usize) -> bool {
    (first..end).all(|index| tokens.kind(index) == Kind::Word)
        && (first..end).any(|index| tokens.is(index, "to") || tokens.contains(index, "到 至"))
}

/// Two arguments are a jump only in a call that stores one. `randint(1, 6)` does not.
fn separated(tokens: &Tokens, index: usize) -> Option<Joint> {
    let callee = index.wrapping_sub(2);
    if tokens.kind_before(index) != Kind::OpenRound || tokens.kind(callee) != Kind::Word {
        return Some(Joint::Separator);
    }
    if tokens.is(callee, "put entry map.entry") || tokens.contains(callee, ".put") {
        return Some(Joint::Call);
    }
    let stores = names::at(tokens, callee).is_some() || tokens.contains(callee, "pair add");
    stores.then_some(Joint::Separator)
}
