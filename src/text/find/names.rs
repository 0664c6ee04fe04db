//! The words by which people say that numbers are jumps, and which end is which.

use crate::text::data::Name;
use crate::text::lexer::Kind;
use crate::text::values::Value;

fn mentioned(word: Value) -> Option<Name> {
    if !word.is_long_word() {
        return None;
    }
    match (
        word.mentions(&["ladder", "梯", "사다리"]),
        word.mentions(&["snake", "chute", "slide", "蛇", "뱀"]),
    ) {
        (true, false) => Some(Name::Ladder),
        (false, true) => Some(Name::Snake),
        _ => word.mentions(&["jump"]).then_some(Name::Jump),
    }
}

/// What a word calls the jumps near it. The game's own title, "Snakes and Ladders", names none.
pub(super) fn name(word: Value) -> Option<Name> {
    let name = mentioned(word)?;
    let joins =
        |and: Value, other: Value| (and.is(&["and"]) || and.is_spelled("&")) && mentioned(other).is_some();
    let is_title = joins(word.next(), word.next().next()) || joins(word.previous(), word.back(2));
    (!is_title).then_some(name)
}

/// The name that a list is given on its line, or on the line above.
pub(super) fn name_of_list(open: Value) -> Option<Name> {
    let mut has_word = false;
    let mut near = open.previous().backwards().take(32).take_while(|value| {
        has_word |= value.kind() == Kind::Word;
        !(value.is_numeric() || (has_word && value.kind() == Kind::Newline))
    });
    near.find_map(name)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    From,
    To,
    /// A ladder starts here, and a snake ends here.
    Bottom,
    Top,
}

const ENDS: [(End, &[&str]); 4] = [
    (
        End::From,
        &["from", "start", "starts", "startpos", "begin", "head", "heads", "mouth", "src", "source", "起点"],
    ),
    (
        End::To,
        &["to", "end", "ends", "endpos", "tail", "tails", "dst", "dest", "destination", "target", "终点"],
    ),
    (End::Bottom, &["bottom", "bottoms", "foot", "base"]),
    (End::Top, &["top", "tops"]),
];

/// The end of a jump that a name stands for, by any part of it: `from`, `startPos`, `snake_tail`.
pub(super) fn end(word: Value) -> Option<End> {
    let is_one_part =
        |a: &u8, b: &u8| *a != b'_' && *b != b'_' && !(a.is_ascii_lowercase() && b.is_ascii_uppercase());
    word.spelling().as_bytes().chunk_by(is_one_part).find_map(|part| {
        let known = ENDS
            .iter()
            .find(|(_, names)| names.iter().any(|name| part.eq_ignore_ascii_case(name.as_bytes())));
        known.map(|&(end, _)| end)
    })
}
