//! Jumps outside any list: `4->14`, `to[3] = 17`, `put(4, 14)`, "a ladder from 4 to 14", or lines under "Ladders".
//!
//! An arrow is always a jump. A looser pair is one only if its clause, or the heading above it, names jumps.

use super::names;
use super::records::{Columns, Jump};
use super::size;
use crate::text::data::Name;
use crate::text::lexer::Kind;
use crate::text::number::Number;
use crate::text::values::{Gap, Line, Span, Value};
use crate::{Code, Error};

/// Words that carry a clause on without giving it another subject. So do those of one or two letters.
const LINKING: &[&str] = &[
    "and", "the", "from", "one", "another", "other", "then", "also", "well", "plus", "goes", "down",
    "square", "cell", "second", "third", "last", "finally",
];
const LINKING_CHINESE: &str = "从第格到至和与及以还有另一个条架是在号再";
/// What a range may count instead of squares, as in "20 to 40 rolls".
const UNITS: &[&str] = &[
    "squares", "cells", "steps", "moves", "rolls", "throws", "turns", "times", "players", "years", "minutes",
];
/// Words that bring up another subject within a clause, as in "a ladder needs a roll of 1 to 6".
const OTHER_SUBJECTS: &[&str] = &["die", "dice", "roll", "rolls", "numbered", "aged", "ages"];

/// How two numbers are joined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joint {
    /// `4->14`
    Arrow,
    /// `to[3] = 17`
    Subscript,
    /// `put(4, 14)`, or a table's named columns.
    Code,
    /// `4-14` or `4 to 14`, which may be a range.
    Range,
    /// `4 14`, `4, 14` or `4: 14`, which may be anything.
    Separator,
}

/// The second number of the pair that starts at a value, and how they are joined.
fn pair(from: Value<'_>) -> Option<(Value<'_>, Joint)> {
    from.integer().filter(|_| !from.previous().is(&["x"]))?;
    let joiner = from.next();
    let mut to = joiner;
    while to.kind() == Kind::Word && to.gap() == Gap::None && !to.is(&["and"]) && to.index < from.index + 9 {
        to = to.next();
    }
    let joint = match joiner.kind() {
        Kind::Equals if from.kind() == Kind::Subscript => Joint::Subscript,
        _ if from.kind() == Kind::Subscript => return None,
        Kind::Arrow => Joint::Arrow,
        Kind::Mark if joiner.spelling() == "-" => Joint::Range,
        Kind::Word
            if to.gap() == Gap::None
                && joiner.until(to).any(|word| word.is(&["to"]) || word.mentions(&["到", "至"])) =>
        {
            Joint::Range
        }
        Kind::Number | Kind::Colon | Kind::Equals => in_call(from)?,
        _ => return None,
    };
    let to = if matches!(joiner.kind(), Kind::Word | Kind::Number) { to } else { joiner.next() };
    // A route such as `1 -> 2 -> 15`, or a flat list, says nothing of which numbers belong together.
    let is_joiner = |value: Value| match joiner.kind() {
        Kind::Number => {
            value.kind() == Kind::Number && value.gap() == joiner.gap() && value.gap() != Gap::Semicolon
        }
        _ => value.spelling() == joiner.spelling() && value.next().is_numeric() && to.index == from.index + 2,
    };
    let goes_on = is_joiner(to.next())
        || (joint != Joint::Separator
            && from.previous().spelling() == joiner.spelling()
            && from.previous().previous().is_numeric());
    let is_sentence_end = joint != Joint::Arrow && from.spelling().ends_with('.');
    (to.kind() == Kind::Number && !goes_on && !is_sentence_end).then_some((to, joint))
}

/// Two arguments are a jump only in a call that stores one. `randint(1, 6)` does not.
fn in_call(from: Value) -> Option<Joint> {
    let callee = from.previous().previous();
    if from.previous().spelling() != "(" || callee.kind() != Kind::Word || !from.previous().touches_previous()
    {
        return Some(Joint::Separator);
    }
    if callee.is(&["put", "entry"]) || names::name(callee).is_some() {
        return Some(Joint::Code);
    }
    callee.mentions(&["pair", "add", "set", "insert", "emplace", "list"]).then_some(Joint::Separator)
}

fn is_linking(word: Value) -> bool {
    word.spelling().len() <= 2
        || word.is(LINKING)
        || word.spelling().chars().all(|letter| LINKING_CHINESE.contains(letter))
}

/// How far the last name reaches.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Reach {
    /// To the end of its clause.
    Clause,
    /// To the end of its sentence, since a colon follows it.
    Sentence,
    /// Only over linking words, since its own clause has ended.
    #[default]
    Carried,
}

/// What the lines outside the literals hold.
#[derive(Default)]
pub(super) struct Sentences<'a> {
    pub jumps: Vec<(Jump, Joint)>,
    /// The numbers that are no part of a jump. One may be the size.
    pub unused: Vec<Value<'a>>,
    /// The first number that is no part of a jump, but stands where one could.
    pub fault: Option<Error>,
    /// The first number beside an arrow that makes no jump. A program has those, and a list of arrows has not.
    pub loose_arrow: Option<Value<'a>>,
    /// How many unused numbers are on lines of nothing else, as a judge's input has them.
    pub bare_numbers: usize,
    /// When the format is forced, every line is as if it had a heading.
    is_forced: bool,
    name: Option<Name>,
    reach: Reach,
    columns: Option<Columns>,
}

impl<'a> Sentences<'a> {
    pub fn new(is_forced: bool) -> Self {
        Self { is_forced, ..Self::default() }
    }

    pub fn has_columns(&self) -> bool {
        self.columns.is_some()
    }

    pub fn read(&mut self, values: Span<'a>) {
        self.name = None;
        for line in values.lines() {
            self.reach = Reach::Carried;
            if !line.values.clone().any(|value| value.is_numeric() || value.kind() == Kind::Subscript) {
                self.take_heading(&line);
            } else if let Some(columns) = self.columns.filter(|columns| columns.fit(&line)) {
                match columns.jump(&line, self.name) {
                    Ok(jump) => self.jumps.push((jump, Joint::Code)),
                    Err(fault) => drop(self.fault.get_or_insert(fault)),
                }
            } else {
                self.take_line(&line);
            }
        }
    }

    /// A heading is a table's column names, or a line that names jumps and is short or ends in a colon.
    fn take_heading(&mut self, line: &Line) {
        if !line.has(Kind::Word) {
            return;
        }
        self.columns = Columns::named_by(line);
        let is_heading =
            line.others <= 2 || line.has_equals || line.values.end().previous().kind() == Kind::Colon;
        let name = is_heading.then(|| line.values.clone().filter_map(names::name).last()).flatten();
        self.name = name.or(self.name.filter(|_| self.columns.is_some()));
    }

    fn take_line(&mut self, line: &Line<'a>) {
        let count = self.jumps.len();
        let list_start = bare_list_start(line);
        let mut unused = Vec::new();
        let mut rest = line.values.clone();
        while let Some(value) = rest.next() {
            self.follow(value);
            match pair(value).filter(|_| !is_label(value, line)) {
                Some((to, joint)) if self.take_pair([value, to], joint, value.index >= list_start) => {
                    rest.skip_to(to.next())
                }
                _ if value.is_numeric() || value.integer().is_some() => {
                    unused.push((value, self.name.is_some()))
                }
                _ => {}
            }
        }
        self.check_unused(line, &unused, self.jumps.len() > count);
        self.unused.extend(unused.iter().map(|&(number, _)| number));
        if self.jumps.len() == count && line.values.end().previous().kind() != Kind::Colon {
            self.name = self.name.filter(|_| line.others <= 2 && !line.has_equals);
        }
    }

    /// Keeps track of what the clause is about.
    fn follow(&mut self, value: Value) {
        let previous = value.previous();
        let starts_sentence = value.gap() == Gap::Semicolon
            || (previous.spelling().ends_with(['.', '!', '?'])
                && !(value.touches_previous() && value.spelling().is_ascii()));
        let is_label = value.kind() == Kind::Word && value.next().kind() == Kind::Colon;
        let starts_clause =
            value.kind() == Kind::Word && (value.gap() == Gap::Comma || value.is(&["and", "but"]));
        if starts_sentence
            || (is_label && value.gap() != Gap::None)
            || (starts_clause && self.reach == Reach::Clause)
        {
            self.reach = Reach::Carried;
        }
        if value.kind() != Kind::Word {
            return;
        }
        if let Some(name) = names::name(value) {
            self.name = Some(name);
            self.reach = if is_label { Reach::Sentence } else { Reach::Clause };
        } else if self.name.is_some()
            && (value.is(OTHER_SUBJECTS) || (self.reach == Reach::Carried && !is_linking(value)))
        {
            self.name = None;
        }
    }

    /// Takes a pair if it is a jump, or passes it if it plainly is something else. Otherwise gives false.
    fn take_pair(&mut self, [from, to]: [Value<'a>; 2], joint: Joint, is_in_bare_list: bool) -> bool {
        let (Some(start), Ok(end)) = (from.integer(), to.number()) else { return false };
        // A search starts with `dist[1] = 0`, and a table with `to[0] = -1`.
        let is_set_up = matches!(joint, Joint::Subscript | Joint::Code | Joint::Separator)
            && (start.max(end.value) <= 1 || end.value == -1);
        let is_quantity = joint == Joint::Range
            && !to.spelling().ends_with('.')
            && to.next().gap() == Gap::None
            && (to.next().is(UNITS) || to.next().spelling().starts_with(['次', '步', '岁', '人', '分']));
        if is_set_up || is_quantity {
            return true;
        }
        let name = from.until(to).find_map(names::name).or(self.name).or_else(|| name_after(to));
        let is_named = name.is_some() || self.is_forced;
        match joint {
            Joint::Separator if !is_named || self.is_unlikely_separator(from, to) => return false,
            Joint::Range if !is_named && !is_in_bare_list => {
                // "Squares 1 to 30" may give the size.
                self.unused.extend((start == 1).then_some(to));
                return true;
            }
            _ => {}
        }
        let ends = [Number { value: start, at: from.start() }, end];
        self.jumps.push((
            Jump { ends, name: name_after(to).filter(|_| self.reach == Reach::Carried).or(name) },
            joint,
        ));
        if self.reach == Reach::Clause {
            self.reach = Reach::Carried;
        }
        true
    }

    /// Whether two numbers side by side are no jump, although their clause names jumps.
    fn is_unlikely_separator(&self, from: Value, to: Value) -> bool {
        let starts_surer_pair = pair(to).is_some_and(|(_, joint)| joint != Joint::Separator);
        let follows_other_spelling = self.reach == Reach::Carried
            && matches!(self.jumps.last(), Some((jump, Joint::Arrow | Joint::Range)) if jump.name == self.name);
        // `snake_heads = [17, 54]` lists one end of each jump.
        let owner = from.previous().previous().previous();
        let lists_ends =
            from.previous().kind() == Kind::Open && owner.next().assigns() && names::end(owner).is_some();
        starts_surer_pair || follows_other_spelling || lists_ends
    }

    /// Notes a number that may be a mistyped jump. Each comes with whether its clause names jumps.
    fn check_unused(&mut self, line: &Line, unused: &[(Value<'a>, bool)], has_jumps: bool) {
        let is_whole_line = line.values.first().previous().ends_line() && line.values.end().ends_line();
        let is_one_field = line.others == 1 && line.values.first().is_numeric();
        let is_bare = (is_one_field
            || (line.numbers > 0 || line.values.first().is_numeric()) && !line.has(Kind::Word))
            && (is_whole_line || unused.len() > 1);
        let is_code = line.has_equals
            || line.has(Kind::Open)
            || line.values.clone().any(|mark| mark.spelling().starts_with(['<', '>']));
        self.bare_numbers += if line.is_row() { unused.len() } else { 0 };
        for &(number, is_named) in unused {
            if self.fault.is_some()
                || number.kind() == Kind::Subscript
                || size::is_stated_at(number)
                || is_label(number, line)
            {
                continue;
            }
            let (before, after) = (number.previous(), number.next());
            if before.kind() == Kind::Arrow || after.kind() == Kind::Arrow {
                self.loose_arrow.get_or_insert(number);
                continue;
            }
            // A word says what it is: "7 moves", "dice: 6", "square 15".
            let is_counted = after.is_long_word() && !is_linking(after) && after.gap() == Gap::None;
            let is_described = is_counted
                || (number.gap() == Gap::None
                    && (before.assigns() || (before.is_long_word() && !before.is(&["from", "between"]))));
            let starts_pair = after.is_numeric() || after.is(&["to"]);
            let is_typo = number.kind() == Kind::BadNumber
                || (after.continues_field() && after.next().kind() == Kind::Word);
            if is_bare
                || (is_named && starts_pair)
                || (!is_described && (has_jumps || (is_named && !is_code)))
            {
                self.fault = Some(if is_typo { number.not_a_number() } else { number.error(Code::Unpaired) });
            }
        }
    }
}

/// The name that ends a pair's clause, as in "4 to 14 is a ladder" or `4-14 (ladder)`.
fn name_after(to: Value) -> Option<Name> {
    let mut word = to.next();
    while word.spelling() == "(" || word.is(&["is", "a"]) {
        word = word.next();
    }
    let ends_clause = word.next().ends_line()
        || word.next().gap() != Gap::None
        || matches!(word.next().spelling(), ")" | ".");
    names::name(word).filter(|_| ends_clause && !to.spelling().ends_with('.'))
}

/// The index from which a line is just a list: all of it if it has no subject, or else its last four numbers or more.
fn bare_list_start(line: &Line) -> usize {
    let subject =
        line.values.clone().filter(|&value| value.kind() == Kind::Word && !is_linking(value)).last();
    let Some(subject) = subject else { return 0 };
    let numbers = subject.until(line.values.end()).filter(|value| value.is_numeric()).count();
    if numbers >= 4 { subject.index } else { usize::MAX }
}

/// Whether a number counts items, as in `1. 4->14`, `2) 4 14` or `Ladder 1: 4->14`.
fn is_label(number: Value, line: &Line) -> bool {
    let mark = number.next();
    let is_marked = mark.kind() == Kind::Colon || (mark.spelling() == ")" && number.previous().ends_line());
    let item = if is_marked { mark.next() } else { mark };
    let is_first = number.index == line.values.first().index;
    let leads_pair = || {
        item.kind() == Kind::Word
            || item.kind() == Kind::Open
            || (item.next().gap() == Gap::None
                && pair(item).is_some()
                && item.gap() == Gap::None
                && item.next().next().kind() != Kind::Colon)
    };
    number.kind() == Kind::Number
        && (is_marked || (is_first && number.spelling().ends_with('.')))
        && leads_pair()
}
