//! Whether the clause that is being read is about ladders, snakes or jumps.

use crate::text::data::Name;
use crate::text::find::names;
use crate::text::lexer::Kind;
use crate::text::values::{Gap, Value};

/// Words that carry a clause on without giving it another subject. So do those of one or two letters.
const LINKING: &[&str] = &[
    "and", "the", "from", "one", "another", "other", "then", "also", "well", "plus", "goes", "down",
    "square", "cell", "second", "third", "last", "finally",
];
const LINKING_CHINESE: &str = "从第格到至和与及以还有另一个条架是在号再";
/// Words that bring up another subject within a clause, as in "a ladder needs a roll of 1 to 6".
const OTHER_SUBJECTS: &[&str] = &["die", "dice", "roll", "rolls", "numbered", "aged", "ages"];

pub(super) fn is_linking(word: Value) -> bool {
    let spelling = word.spelling();
    spelling.len() <= 2
        || word.is(LINKING)
        || spelling.chars().all(|letter| LINKING_CHINESE.chars().any(|known| known == letter))
}

/// How far the last name reaches.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Reach {
    /// To the end of its clause.
    Clause,
    /// To the end of its sentence, since a colon follows it.
    Sentence,
    /// Only over linking words, since its own clause has ended.
    #[default]
    Carried,
}

#[derive(Default)]
pub(super) struct Topic {
    pub name: Option<Name>,
    pub reach: Reach,
}

impl Topic {
    /// Takes in the next value.
    pub fn follow(&mut self, value: Value) {
        let is_word = value.kind() == Kind::Word;
        let is_label = is_word && value.next().kind() == Kind::Colon;
        if starts_sentence(value) || (is_label && value.gap() != Gap::None) {
            self.reach = Reach::Carried;
        } else if is_word && (value.gap() == Gap::Comma || value.is(&["and", "but"])) {
            self.end_clause();
        }
        if let Some(name) = names::name(value) {
            *self = Self { name: Some(name), reach: if is_label { Reach::Sentence } else { Reach::Clause } };
        } else if is_word && self.name.is_some() {
            let is_new_subject = self.reach == Reach::Carried && !is_linking(value);
            self.name = self.name.filter(|_| !is_new_subject && !value.is(OTHER_SUBJECTS));
        }
    }

    pub fn end_clause(&mut self) {
        if self.reach == Reach::Clause {
            self.reach = Reach::Carried;
        }
    }

    /// The name of a pair. It may also stand inside the pair, or end its clause, as in `4-14 (ladder)`.
    pub fn name_of(&self, from: Value, to: Value) -> Option<Name> {
        let word = to.next().onwards().find(|word| !word.is_spelled("(") && !word.is(&["is", "a"]))?;
        let next = word.next();
        let ends_clause = next.ends_line() || next.gap() != Gap::None || matches!(next.spelling(), ")" | ".");
        let is_same_clause = !starts_sentence(to.next()) && word.gap() == Gap::None;
        let after = names::name(word).filter(|_| ends_clause && is_same_clause);
        from.until(to).find_map(names::name).or(after).or(self.name)
    }
}

/// The dot of `ladders.put` ends no sentence. Chinese leaves no space after one that does.
pub(super) fn starts_sentence(value: Value) -> bool {
    let is_member = value.touches_previous() && value.spelling().is_ascii();
    value.gap() == Gap::Semicolon || (value.previous().spelling().ends_with(['.', '!', '?']) && !is_member)
}
