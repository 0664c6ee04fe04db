//! GeeksforGeeks' function form: `N = 8` and `arr[] = {3, 22, …}`.

use super::Format;
use super::counted::{add_jump, builder_for, miscounted};
use super::lexer::{Kind, Lexer, Token};
use super::list::List;
use crate::{Board, Code, Error, Result};

/// Reads `= 8, arr[] = {`, giving the count and the bracket.
fn opening<'a>(lexer: &mut Lexer<'a>) -> Option<(Token<'a>, Token<'a>)> {
    if !matches!(lexer.next().kind, Kind::Equals | Kind::Colon) {
        return None;
    }
    let count = Some(lexer.next_across_lines()).filter(|count| count.is_numeric())?;
    // Room for a separator and a type, as in `; int arr[] = {`.
    (0..4).find(|_| lexer.next_across_lines().is_word("arr"))?;
    lexer.next_across_lines();
    let open = lexer.next_across_lines();
    let is_flat = !matches!({ *lexer }.next_across_lines().kind, Kind::Open(_));
    (is_flat && matches!(open.kind, Kind::Open(_))).then_some((count, open))
}

pub(super) fn starts_at(word: Token, mut rest: Lexer) -> bool {
    word.is_word("n") && opening(&mut rest).is_some()
}

pub(super) fn board(lexer: &mut Lexer) -> Result<Board> {
    let name = lexer.next();
    let (count, open) = opening(lexer).ok_or_else(|| name.unexpected())?;
    let (count, mut list) = (count.number()?, List::opened_by(open)?);
    let (mut builder, mut given) = (builder_for(Format::Gfg)?, 0);
    while let Some(from) = list.next(lexer)? {
        let to = list.next(lexer)?.ok_or_else(|| Error::new(Code::MissingValue).at(from.at))?;
        add_jump(&mut builder, [from.number()?, to.number()?])?;
        given += 1;
    }
    if count.value != given.into() {
        return Err(miscounted(Code::JumpCount, count.value, given).at(count.at));
    }
    Ok(Board::Snakes(builder.finish()))
}
