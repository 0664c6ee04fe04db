//! The headings that statements and submissions put around a test case.

use super::characters::plain;
use super::kind::Kind;
use super::tokens::Tokens;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    Output,
    /// Labels a number that is not part of the board, such as "Expected".
    Remark,
}

#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub role: Role,
    /// Its first token, with any words or bracket that lead up to it.
    pub first: usize,
    /// The first token after it.
    pub body: usize,
}

const INPUT: &str = "input 输入 輸入 입력";
const OUTPUT: &str = "output stdout 输出 輸出 출력";
const REMARK: &str = "expected answer explanation 预期 答案 解释";
/// These mark an Output that is not a program's answer.
const ASIDE: &str = "expected sample correct stdout standard 标准 预期 期望 样例 예제";

fn names(tokens: &Tokens, index: usize, words: &str) -> bool {
    // A short run of CJK letters is a phrase such as 样例输入, and may have the word anywhere in it.
    if tokens.is_cjk(index) {
        return tokens.spelling(index).len() <= 21 && tokens.contains(index, words);
    }
    tokens.is(index, words)
}

fn role_of(tokens: &Tokens, index: usize) -> Option<Role> {
    let roles = [(Role::Input, INPUT), (Role::Output, OUTPUT), (Role::Remark, REMARK)];
    roles.iter().find(|(_, words)| names(tokens, index, words)).map(|&(role, _)| role)
}

impl Heading {
    fn has_word(&self, tokens: &Tokens, words: &str) -> bool {
        (self.first..self.body).any(|index| names(tokens, index, words))
    }

    /// Whether it heads a description of the input, such as "Input Format", and no input itself.
    pub fn describes(&self, tokens: &Tokens) -> bool {
        self.has_word(tokens, "format 格式 描述")
    }
}

/// Every heading, in order.
pub(super) fn all(tokens: &Tokens) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut words = 0;
    let mut first = 0;
    for index in 0..tokens.len() {
        let kind = tokens.kind(index);
        if kind == Kind::Word {
            words += 1;
            if let Some(body) = body_after(tokens, index + 1, words <= 3)
                && let Some(role) = role_of(tokens, index)
            {
                headings.push(Heading { role, first, body });
            }
        } else if kind == Kind::Newline {
            words = 0;
            first = index + 1;
        } else if kind.is_numeric() || kind.is_close() || kind == Kind::Object {
            first = index + 1;
        }
    }
    headings
}

/// Where the text starts after a word, if that word is used as a heading: it has a colon, or nearly a line to
/// itself.
fn body_after(tokens: &Tokens, mut next: usize, is_early: bool) -> Option<usize> {
    // Looking at a word's letters is slow, and most words of prose have only other words near.
    let could_end =
        |kind: Kind| kind == Kind::Colon || (is_early && !matches!(kind, Kind::Word | Kind::Comma));
    if !(next..next + 3).any(|index| could_end(tokens.kind(index))) {
        return None;
    }
    let is_filler = |index| match tokens.kind(index) {
        Kind::Symbol | Kind::CloseSquare => true,
        Kind::Word => {
            matches!(tokens.spelling(index).as_bytes(), [b'#', b'0'..=b'9', ..])
                || tokens.is(index, "format is data")
        }
        _ => false,
    };
    next += (next..next + 8).take_while(|&index| is_filler(index)).count();
    let kind = tokens.kind(next);
    let after = tokens.kind(next + 1);
    if kind == Kind::Colon {
        // A symbol here is the end of "**Input:**".
        return Some(
            next + 1 + usize::from(after == Kind::Symbol && tokens.characters(next + 1).peek() != '#'),
        );
    }
    if !is_early || !(kind.ends_line() || kind.is_numeric() || kind.is_open()) {
        return None;
    }
    // In "Sample Input 1" the number counts samples, unless nothing else follows.
    if kind.is_numeric() && !after.is_numeric() && after != Kind::Comma {
        let following = tokens.across_lines(next + 1);
        if tokens.kind(following) == Kind::Colon {
            return Some(following + 1);
        }
        if tokens.kind(following).is_numeric() || after == Kind::Word {
            return Some(next + 1);
        }
    }
    Some(next)
}

/// The numbers that a program printed, if one of these headings is a submission's Output.
pub(super) fn program_output(tokens: &Tokens, headings: &[Heading], most: usize) -> Vec<String> {
    let heading =
        headings.iter().find(|heading| heading.role == Role::Output && !heading.has_word(tokens, ASIDE));
    let mut numbers = Vec::new();
    for index in heading.map_or(tokens.len(), |heading| heading.body)..tokens.len() {
        let kind = tokens.kind(index);
        let is_layout = matches!(kind, Kind::Newline | Kind::Symbol) || kind.is_open() || kind.is_close();
        if kind.is_numeric() && numbers.len() < most {
            numbers.push(tokens.spelling(index).chars().take(40).map(plain).collect());
        } else if !is_layout && !tokens.is(index, "stdout") {
            break;
        }
    }
    numbers
}

/// Whether another Input follows the first Output.
pub(super) fn has_later_input(headings: &[Heading]) -> bool {
    headings
        .iter()
        .skip_while(|heading| heading.role != Role::Output)
        .any(|heading| heading.role == Role::Input)
}
