//! The headings that statements and submissions put around a test case.

use crate::text::lexer::Kind;
use crate::text::values::{Span, Value, Values};
use std::ops::Range;

const INPUT: &[&str] = &["input", "输入", "輸入", "입력"];
const OUTPUT: &[&str] = &["output", "stdout", "输出", "輸出", "출력"];
const REMARK: &[&str] = &["expected", "answer", "explanation", "预期", "答案", "解释"];
/// These mark an Output that is not a program's answer.
const ASIDE: &[&str] =
    &["expected", "sample", "correct", "stdout", "standard", "标准", "预期", "期望", "样例", "예제"];
const FILLERS: &[&str] = &["format", "is", "data", "copy", "复制", "복사"];
const DESCRIPTION: &[&str] = &["format", "格式", "描述"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Input,
    /// "Input Format", which has numbers that are no board, as in `1 <= n <= 15`.
    Description,
    /// What the program answered.
    Output,
    /// What it should have answered, or printed on the way.
    OtherOutput,
    /// Labels a number that is not part of the board, such as "Expected".
    Remark,
}

pub(super) struct Heading {
    role: Role,
    pub bytes: Range<usize>,
}

impl Heading {
    fn is_input(&self) -> bool {
        matches!(self.role, Role::Input | Role::Description)
    }

    fn is_output(&self) -> bool {
        matches!(self.role, Role::Output | Role::OtherOutput)
    }
}

/// Every heading, in order. Markdown's look like comments.
pub(super) fn all(values: &Values) -> Vec<Heading> {
    let mut in_text = among(values.all()).into_iter().peekable();
    let mut headings = Vec::new();
    for markdown in values.comments.iter().filter_map(|comment| markdown_heading(values, comment)) {
        while let Some(earlier) = in_text.next_if(|heading| heading.bytes.start < markdown.bytes.start) {
            headings.push(earlier);
        }
        headings.push(markdown);
    }
    headings.extend(in_text);
    headings
}

/// The heading that is all of a `#` comment at the start of a line.
fn markdown_heading(values: &Values, comment: &Range<usize>) -> Option<Heading> {
    let (before, rest) = values.text.split_at_checked(comment.start)?;
    if comment.len() < "#input".len()
        || !rest.starts_with('#')
        || !(before.is_empty() || before.ends_with(['\n', '\r']))
    {
        return None;
    }
    let inside = values.inside_comment(comment);
    let last = among(inside.all()).pop()?;
    inside.within(last.bytes.end..comment.end).is_empty().then(|| Heading { bytes: comment.clone(), ..last })
}

fn among(mut rest: Span) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut first = rest.first();
    let mut words = 0;
    while let Some(value) = rest.next() {
        if value.kind() == Kind::Word {
            words += 1;
            if value.is_long_word()
                && let Some(body) = body_after(value, words <= 3)
                && let Some(role) = role_of(value, first.until(body))
            {
                headings.push(Heading { role, bytes: first.start()..body.previous().end() });
                rest.skip_to(body);
                first = body;
            }
        } else if value.ends_line() || value.is_numeric() || value.kind() == Kind::Close {
            words = if value.ends_line() { 0 } else { words };
            first = value.next();
        }
    }
    headings
}

/// Whether a word is one of these, as `Input` and `Input1` are, or a short phrase with one in it, as 样例输入 is.
fn says(word: Value, words: &[&str]) -> bool {
    let letters = word.spelling().trim_matches(|mark: char| mark.is_ascii_digit() || mark == '_');
    match letters.is_ascii() {
        true => words.iter().any(|known| letters.eq_ignore_ascii_case(known)),
        false => letters.len() <= 21 && word.mentions(words),
    }
}

fn role_of(word: Value, heading: Span) -> Option<Role> {
    let has = |words| heading.clone().any(|value| says(value, words));
    if says(word, INPUT) {
        Some(if has(DESCRIPTION) { Role::Description } else { Role::Input })
    } else if says(word, OUTPUT) {
        Some(if has(ASIDE) { Role::OtherOutput } else { Role::Output })
    } else {
        says(word, REMARK).then_some(Role::Remark)
    }
}

/// The first value from this one on that is not a mark or a word that a heading may trail.
fn past_fillers(first: Value) -> Option<Value> {
    let is_mark =
        |value: &Value| value.is_spelled("]") || (value.kind() == Kind::Mark && !value.is_spelled("*"));
    first.onwards().take(4).find(|value| !is_mark(value) && !value.is(FILLERS))
}

/// Where the text starts after a word that is used as a heading: it has a colon, or nearly a line to itself.
fn body_after(word: Value, is_early: bool) -> Option<Value> {
    let mut next = past_fillers(word.next())?;
    // In "Sample Input 1" the number counts samples. In "Output 1" it does only if another follows.
    if is_early
        && next.kind() == Kind::Number
        && let Some(after) = past_fillers(next.next())
    {
        let is_counter = after.ends_line() && (after.across_lines().is_numeric() || says(word, INPUT));
        next = if is_counter || after.kind() == Kind::Colon { after } else { next };
    }
    let starts_data = next.ends_line() || next.is_numeric() || next.kind() == Kind::Open;
    match next.kind() {
        // A program's prompt, as in `print("Input: ")`, heads nothing.
        Kind::Colon if next.next().kind() == Kind::Quote && next.next().next().is_spelled(")") => None,
        // The mark is the end of "**Input:**".
        Kind::Colon if next.next().is_spelled("**") => Some(next.next().next()),
        Kind::Colon => Some(next.next()),
        Kind::Open if next.touches_previous() => None,
        _ => (is_early && starts_data).then_some(next),
    }
}

/// A part of a text that may hold its data.
pub(super) struct Section {
    pub bytes: Range<usize>,
    /// Whether it only describes an input that comes later, so that a fault in it is none.
    pub is_description: bool,
}

/// The parts to search, in order. Each Input runs to the next Output. The text before the first Input is a
/// statement, and is searched last, unless it has rows or an Output of its own.
pub(super) fn sections(values: &Values, headings: &[Heading]) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut opening = Vec::new();
    let last_input = headings.iter().rfind(|heading| heading.is_input()).map_or(0, |input| input.bytes.start);
    let groups = || headings.split_inclusive(Heading::is_output);
    let first_group = groups().next().unwrap_or_default();
    add_section(&mut opening, values, 0, first_group, false);
    let has_rows = |input: &Heading| {
        values.within(0..input.bytes.start).lines().any(|line| line.is_row() && line.numbers > 1)
    };
    if first_group.iter().find(|heading| heading.is_input()).is_none_or(has_rows) {
        sections.append(&mut opening);
    }
    for group in groups() {
        if let Some(input) = group.iter().find(|heading| heading.is_input()) {
            let is_description = input.role == Role::Description && input.bytes.start < last_input;
            add_section(&mut sections, values, input.bytes.end, group, is_description);
        }
    }
    sections.append(&mut opening);
    sections
}

/// Adds the text from a byte to a group's Output: first without the remarks that close it, and then whole.
fn add_section(
    sections: &mut Vec<Section>,
    values: &Values,
    start: usize,
    group: &[Heading],
    is_description: bool,
) {
    let end =
        group.last().filter(|last| last.is_output()).map_or(values.text.len(), |output| output.bytes.start);
    let mut cut = end;
    for remark in
        group.iter().rev().filter(|heading| heading.role == Role::Remark && heading.bytes.start >= start)
    {
        let mut lines = values.within(remark.bytes.end..cut).lines();
        if lines.any(|line| line.numbers > 1 && (line.is_mostly_numbers() || line.has_kind(Kind::Open))) {
            break;
        }
        cut = remark.bytes.start;
    }
    if cut < end {
        sections.push(Section { bytes: start..cut, is_description });
    }
    sections.push(Section { bytes: start..end, is_description });
}

/// The numbers that a program printed, if one of these headings is a submission's Output.
pub(super) fn program_output(values: &Values, headings: &[Heading], most: usize) -> Vec<String> {
    let Some(output) = headings.iter().find(|heading| heading.role == Role::Output) else {
        return Vec::new();
    };
    let is_layout = |value: &Value| {
        value.ends_line()
            || matches!(value.kind(), Kind::Mark | Kind::Open | Kind::Close)
            || value.is(&["stdout"])
    };
    let printed = values.within(output.bytes.end..values.text.len()).filter(|value| !is_layout(value));
    let numbers = printed.take_while(|value| value.is_numeric()).take(most);
    numbers.map(|number| number.spelling().chars().take(40).collect()).collect()
}

/// Whether another Input follows the first Output.
pub(super) fn has_later_input(headings: &[Heading]) -> bool {
    headings.iter().skip_while(|heading| !heading.is_output()).any(Heading::is_input)
}
