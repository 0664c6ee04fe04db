//! Finds the data: outside the comments or else inside them, and between the right headings.

use super::headings::{self, Heading, Role};
use super::kind::Kind;
use super::lexer::{Lexer, Part};
use super::line::Lines;
use super::shape::{self, Context, Data};
use super::tokens::Tokens;
use super::{Assumption, Format, matrix};
use crate::{Code, Error, Result};

/// A text's data, with the tokens and the headings that follow its start.
pub(super) struct Outline<'a> {
    pub data: Box<Data>,
    pub lexer: Lexer<'a>,
    pub later_headings: Vec<Heading>,
}

pub(super) fn read(text: &str, forced: Option<Format>) -> Result<Outline<'_>> {
    let mut error = None;
    for part in [Part::OutsideComments, Part::InsideComments] {
        let lexer = Lexer::run(text, part);
        let mut headings = headings::all(&lexer.tokens());
        match first_data(&lexer.tokens(), &headings, forced) {
            Ok(Some((mut data, start))) => {
                matrix::check_no_row_is_commented(&data, &lexer)?;
                data.assume_if(part == Part::InsideComments, Assumption::InComment);
                headings.retain(|heading| heading.first >= start);
                return Ok(Outline { data, lexer, later_headings: headings });
            }
            Ok(None) => {}
            Err(found) => error = error.or(Some(found)),
        }
        // An old board in a comment must not stand in for a mistyped one outside it.
        if !lexer.has_comments || (error.is_some() && !is_only_code(&lexer.tokens())) {
            break;
        }
    }
    Err(error.unwrap_or_else(|| Error::new(Code::Empty)))
}

/// Whether no numbers look like a board's. A program has others, as in `dice = [1, 2, 3, 4, 5, 6]`.
fn is_only_code(tokens: &Tokens) -> bool {
    !has_literal(tokens) && Lines::of(tokens).all(|line| line.has_equals || !line.is_data())
}

/// The data, and the index at which it was looked for. It ends at an Output heading. If there was none before
/// that, as in a statement that first describes its output, the search goes on.
fn first_data(
    tokens: &Tokens,
    headings: &[Heading],
    forced: Option<Format>,
) -> Result<Option<(Box<Data>, usize)>> {
    let mut section = Section { is_first: true, ..Section::default() };
    let last_input =
        headings.iter().rfind(|heading| heading.role == Role::Input).map_or(0, |input| input.first);
    for &heading in headings {
        let context = Context { forced, precedes_input: heading.first < last_input };
        if heading.role != Role::Output {
            section.note(tokens, heading);
            continue;
        }
        // A description has numbers that are no board, as in `1 <= n <= 15`.
        let is_description =
            context.precedes_input && section.input.is_some_and(|input| input.describes(tokens));
        match std::mem::take(&mut section).read(tokens, heading.first, context) {
            Ok(None) => {}
            Err(_) if is_description => {}
            found => return found,
        }
    }
    section.read(tokens, tokens.len(), Context { forced, precedes_input: false })
}

/// The tokens from one Output heading to the next.
#[derive(Default)]
struct Section {
    /// The first section may hold data anywhere. A later one may only under an Input heading.
    is_first: bool,
    input: Option<Heading>,
    /// Where the first and the last remark start, of those since the last row.
    remarks: Option<(usize, usize)>,
}

impl Section {
    fn note(&mut self, tokens: &Tokens, heading: Heading) {
        if heading.role == Role::Remark {
            let first = self.closing_remark(tokens, heading.first).unwrap_or(heading.first);
            self.remarks = Some((first, heading.first));
        } else if self.input.is_none() {
            self.input = Some(heading);
            self.remarks = None;
        }
    }

    /// The first of the remarks that no row follows before `end`.
    fn closing_remark(&self, tokens: &Tokens, end: usize) -> Option<usize> {
        let (first, last) = self.remarks?;
        let after = tokens.between(last, end);
        let has_rows =
            has_literal(&after) || Lines::of(&after).any(|line| line.is_data() && line.numbers > 1);
        (!has_rows).then_some(first)
    }

    fn read(&self, tokens: &Tokens, end: usize, context: Context) -> Result<Option<(Box<Data>, usize)>> {
        // What precedes an Input heading is statement, unless it has rows of its own.
        let follows_rows = |input: &Heading| {
            self.is_first && Lines::of(&tokens.between(0, input.first)).any(|line| line.is_bare_row())
        };
        let headed = self.input.filter(|input| !follows_rows(input)).map(|input| input.body);
        for start in [headed, self.is_first.then_some(0)] {
            for end in [self.closing_remark(tokens, end), Some(end)] {
                if let (Some(start), Some(end)) = (start, end)
                    && let Some(data) = shape::read(tokens, start, end, context)?
                {
                    return Ok(Some((data, start)));
                }
            }
        }
        Ok(None)
    }
}

/// Whether there is a JSON board, or what starts a list of rows or a dictionary.
fn has_literal(tokens: &Tokens) -> bool {
    (0..tokens.len()).any(|index| {
        let kind = tokens.kind(index);
        let second = tokens.across_lines(index + 1);
        let opens_rows = || tokens.kind(second).is_open() && starts_with_square(tokens, second + 1);
        let opens_dictionary =
            || starts_with_square(tokens, second) && tokens.kind(second + 1) == Kind::Colon;
        kind == Kind::Object || (kind.is_open() && (opens_rows() || opens_dictionary()))
    })
}

/// Whether a list starts with a number, and not with the 0 of a search's own `[(1, 0)]`.
fn starts_with_square(tokens: &Tokens, index: usize) -> bool {
    tokens.kind(index).is_numeric()
        && tokens.value(index) != 0
        && (tokens.kind(index + 2) != Kind::Number || tokens.value(index + 2) != 0)
}
