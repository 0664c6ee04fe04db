//! Signs whose meaning depends on the characters around them.

use super::characters::{Characters, is_cjk, is_letter};

pub(super) fn eat_arrow(rest: &mut Characters) -> bool {
    match rest.peek() {
        '→' => rest.next() == '→',
        '-' | '=' => rest.eat("->") || rest.eat("-->") || rest.eat("=>"),
        _ => false,
    }
}

/// Whether a sign stands between two numbers, as in `1 + 2`. Elsewhere it joins strings or frames a line.
pub(super) fn is_between_numbers(before: Characters, after: Characters) -> bool {
    before.past_spaces(Characters::back).is_ascii_digit()
        && matches!(after.past_spaces(Characters::next), '0'..='9' | '-')
}

/// Whether a `#` starts a comment. One that would swallow data does not: `Case #1`, `2#9` or `#[-1, 4],`.
pub(super) fn starts_comment(before: Characters, after: Characters) -> bool {
    let mut ahead = after;
    ahead.eat("-");
    let is_data = |character: char| character.is_ascii_digit() || matches!(character, '[' | '{' | '(' | '>');
    let following = after.past_spaces(Characters::next);
    let is_label = is_letter(before.past_spaces(Characters::back)) && is_data(following);
    let stands_apart = matches!(before.peek_back(), ' ' | '\n' | ':');
    !is_data(ahead.next()) && !is_label && (stands_apart || is_letter(following)) && !after.sees("define")
}

/// Passes a cell such as `#DIV/0!`, `#N/A` or `####,`. Taken for a comment, it would swallow its row.
pub(super) fn eat_spreadsheet_error(rest: &mut Characters) -> bool {
    let bytes = rest.text.as_bytes().get(rest.at..).unwrap_or_default();
    let is_part = |byte: &&u8| matches!(byte, b'A'..=b'Z' | b'0' | b'/' | b'#' | b'!' | b'?');
    let (cell, after) = bytes.split_at(bytes.iter().take(12).take_while(is_part).count());
    let is_error = matches!(cell, [b'A'..=b'Z', .., b'!' | b'?'] | b"N/A")
        || matches!((cell, after), ([b'#', ..], [b',' | b';' | b'\t', ..]));
    if is_error {
        rest.at += cell.len();
    }
    is_error
}

pub(super) fn continues_run(first: char, rest: Characters) -> bool {
    let mut after = rest;
    match after.next() {
        ' ' | '\n' | ',' | ';' | ':' | '=' | '|' | '\\' | '"' | '\'' | '`' => false,
        '[' | ']' | '{' | '}' | '(' | ')' => false,
        '#' if rest.peek_back().is_ascii_digit() => !starts_comment(rest, after),
        '/' if matches!(after.peek(), '/' | '*') => false,
        '*' if after.peek() == '/' => false,
        '-' | '→' if eat_arrow(&mut { rest }) => false,
        character => is_cjk(character) == is_cjk(first),
    }
}
