//! Jumps outside any list: `4->14`, `to[3] = 17`, `put(4, 14)`, "a ladder from 4 to 14", or lines under "Ladders".
//!
//! An arrow is always a jump. A looser pair is one only if its clause, or the heading above it, names jumps.

use super::pair::{Joint, is_label, pair};
use super::size;
use super::topic::{Reach, Topic, is_linking, starts_sentence};
use crate::text::find::names;
use crate::text::find::records::{Columns, Jump};
use crate::text::lexer::Kind;
use crate::text::number::Number;
use crate::text::values::{Gap, Line, Span, Value};
use crate::{Code, Error};

/// What a range may count instead of squares, as in "20 to 40 rolls".
const UNITS: &[&str] = &[
    "squares", "cells", "steps", "moves", "rolls", "throws", "turns", "times", "players", "years", "minutes",
];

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
    pub is_forced: bool,
    pub columns: Option<Columns>,
    pub topic: Topic,
}

impl<'a> Sentences<'a> {
    pub fn read(&mut self, values: Span<'a>) {
        self.topic.name = None;
        for line in values.lines() {
            self.topic.reach = Reach::Carried;
            if !line.has(|value| value.is_numeric() || value.kind() == Kind::Subscript) {
                self.take_heading(&line);
                continue;
            }
            match self.columns.and_then(|columns| columns.jump(&line, self.topic.name)) {
                Some(Ok(jump)) => self.jumps.push((jump, Joint::Code)),
                Some(Err(fault)) => drop(self.fault.get_or_insert(fault)),
                None => self.take_line(&line),
            }
        }
    }

    /// A heading is a table's column names, or a line that names jumps and is short or leads on to the next.
    fn take_heading(&mut self, line: &Line) {
        if line.has_kind(Kind::Word) {
            self.columns = Columns::named_by(line);
            let leads_on = line.has_equals || line.last().kind() == Kind::Colon;
            let is_heading = line.others <= 2 || leads_on || self.columns.is_some();
            let name = line.values.clone().filter(|_| is_heading).filter_map(names::name).next_back();
            self.topic.name = name.or(self.topic.name.filter(|_| self.columns.is_some()));
        }
    }

    fn take_line(&mut self, line: &Line<'a>) {
        let count = self.jumps.len();
        let list_start = bare_list_start(line);
        let mut unused = Vec::new();
        let mut rest = line.values.clone();
        while let Some(value) = rest.next() {
            self.topic.follow(value);
            if let Some((to, joint)) = pair(value).filter(|_| !is_label(value))
                && self.take_pair(value, to, joint, value.index >= list_start)
            {
                rest.skip_to(to.next());
            } else if value.is_numeric() || value.integer().is_some() {
                unused.push((value, self.topic.name.is_some()));
            }
        }
        let has_jumps = self.jumps.len() > count;
        self.check_unused(line, &unused, has_jumps);
        self.unused.extend(unused.iter().map(|&(number, _)| number));
        // A heading may have a count in it, as "Ladders (3)" has.
        let is_heading = line.last().kind() == Kind::Colon || (line.others <= 2 && !line.has_equals);
        self.topic.name = self.topic.name.filter(|_| has_jumps || is_heading);
    }

    /// Takes a pair if it is a jump, or passes it if it plainly is something else. Otherwise gives false.
    fn take_pair(&mut self, from: Value<'a>, to: Value<'a>, joint: Joint, is_in_bare_list: bool) -> bool {
        let ends = [from, to].map(|end| Number { value: end.integer().unwrap_or(0), at: end.start() });
        // A search starts with `dist[1] = 0`, and a table with `to[0] = -1`.
        let is_set_up = ends[0].value.max(ends[1].value) <= 1 || ends[1].value == -1;
        let name = self.topic.name_of(from, to);
        let is_named = name.is_some() || self.is_forced;
        match joint {
            Joint::Subscript | Joint::Code | Joint::Separator if is_set_up => {}
            Joint::Separator if !is_named || self.is_unlikely_separator(from, to) => return false,
            Joint::Range if is_unit(to.next()) => {}
            // "Squares 1 to 30" may give the size.
            Joint::Range if !is_named && !is_in_bare_list => {
                self.unused.extend((ends[0].value == 1).then_some(to))
            }
            _ => {
                self.jumps.push((Jump { ends, name }, joint));
                self.topic.end_clause();
            }
        }
        true
    }

    /// Whether two numbers side by side are no jump, although their clause names jumps.
    fn is_unlikely_separator(&self, from: Value, to: Value) -> bool {
        let starts_surer_pair = pair(to).is_some_and(|(_, joint)| joint != Joint::Separator);
        let follows_surer_pair = self.jumps.last().is_some_and(|&(jump, joint)| {
            matches!(joint, Joint::Arrow | Joint::Range) && jump.name == self.topic.name
        });
        // `snake_heads = [17, 54]` lists one end of each jump.
        let lists_ends = from.back(2).assigns() && names::end(from.back(3)).is_some();
        starts_surer_pair || lists_ends || (follows_surer_pair && self.topic.reach == Reach::Carried)
    }

    /// Notes a number that may be a mistyped jump. Each comes with whether its clause names jumps.
    fn check_unused(&mut self, line: &Line, unused: &[(Value<'a>, bool)], has_jumps: bool) {
        let starts_with_number = line.values.first().is_numeric();
        let is_wordless = !line.has_kind(Kind::Word) && (line.numbers > 0 || starts_with_number);
        // One number beside a list is an argument or an answer.
        let is_bare = (is_wordless || (starts_with_number && line.others == 1 && line.numbers == 0))
            && (line.is_whole() || unused.len() > 1);
        let is_operator =
            |mark: Value| mark.kind() == Kind::Mark && !mark.spelling().starts_with(['.', '?', '!', '-']);
        let is_code = line.has_equals || line.has_kind(Kind::Open) || line.has(is_operator);
        self.bare_numbers += if line.is_row() { unused.len() } else { 0 };
        for &(number, is_named) in unused.iter().filter(|(number, _)| number.is_numeric()) {
            let next = number.next();
            if self.fault.is_some() || size::is_stated_at(number) || is_label(number) {
                continue;
            } else if number.previous().kind() == Kind::Arrow || next.kind() == Kind::Arrow {
                self.loose_arrow.get_or_insert(number);
                continue;
            }
            let starts_pair = is_named && (next.is_numeric() || next.is(&["to"]));
            let is_among_jumps = has_jumps || (is_named && !is_code);
            if is_bare || starts_pair || (is_among_jumps && !is_described(number)) {
                let is_typo = number.kind() == Kind::BadNumber || (next.continues_field() && !is_wordless);
                self.fault = Some(if is_typo { number.not_a_number() } else { number.error(Code::Unpaired) });
            }
        }
    }
}

fn is_unit(word: Value) -> bool {
    let is_chinese_unit = word.spelling().starts_with(['次', '步', '岁', '人', '分']);
    (word.is(UNITS) || is_chinese_unit) && word.gap() == Gap::None && !starts_sentence(word)
}

/// Whether a word says what a number is: "7 moves", "dice: 6", "square 15", "v1.2".
fn is_described(number: Value) -> bool {
    let (before, after) = (number.previous(), number.next());
    let is_counted = after.is_long_word() && !is_linking(after) && after.gap() == Gap::None;
    let is_named = before.assigns() || (before.is_long_word() && !before.is(&["from", "between"]));
    let is_version =
        before.is_spelled(".") && number.back(2).kind() == Kind::Word && number.continues_field();
    is_counted || is_version || (is_named && number.gap() == Gap::None)
}

/// The index from which a line is just a list: all of it if it has no subject, or else its last two pairs or more.
fn bare_list_start(line: &Line) -> usize {
    let is_subject = |value: &Value| value.kind() == Kind::Word && !is_linking(*value);
    let Some(subject) = line.values.clone().rfind(is_subject) else { return 0 };
    let numbers = subject.until(line.values.end()).filter(|value| value.is_numeric()).count();
    if numbers >= 4 { subject.index } else { usize::MAX }
}
