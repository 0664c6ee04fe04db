//! `Board` JSON. It shares the other formats' lexer, which gives errors a line and costs little wasm.

use super::lexer::{Kind, Lexer, Number, Token};
use super::list::List;
use crate::answer::push_number;
use crate::board::PuzzleName;
use crate::{Board, Code, Error, Result, limits};

const FIELDS: [&str; 9] =
    ["version", "puzzle", "rows", "columns", "jumps", "portals", "walls", "exit", "start"];

/// Whether a word is one of our keys, with its colon.
pub(super) fn is_field(word: Token, mut rest: Lexer) -> bool {
    FIELDS.contains(&word.text) && rest.next_across_lines().kind == Kind::Colon
}

/// An object's keys, and where their values start.
pub(crate) struct Object<'a> {
    at: usize,
    fields: Vec<(Token<'a>, Lexer<'a>)>,
    /// The first wrong key. It waits until the version is known, since a later version may well have it.
    wrong_key: Option<Error>,
}

pub(super) fn board(lexer: &mut Lexer) -> Result<Board> {
    let mut object = Object::scan(lexer)?;
    object.number("version")?.check(|version| match version {
        1 => Ok(()),
        2.. => Err(Error::new(Code::LaterVersion).with("version", version)),
        _ => Err(wrong_value("version")),
    })?;
    if let Some(error) = object.wrong_key.take() {
        return Err(error);
    }
    let puzzle = object.required("puzzle")?.next_across_lines();
    let board =
        PuzzleName::named(puzzle.text).ok_or_else(|| bad_field("puzzle", puzzle))?.read_json(&mut object)?;
    // A field of the other puzzle.
    object.fields.first().map_or(Ok(board), |(key, _)| Err(key.error(Code::UnknownField)))
}

/// What a puzzle reads its own fields with. An error names the field or the item at fault.
impl Object<'_> {
    pub fn size<T>(&mut self, make: fn(i64, i64) -> Result<T>) -> Result<T> {
        let rows = self.number("rows")?;
        let columns = self.number("columns")?;
        rows.check(|rows| make(rows, columns.value))
    }

    pub fn optional_number(&mut self, name: &str, read: &mut dyn FnMut(i64) -> Result<()>) -> Result<()> {
        let Some(value) = self.take(name) else { return Ok(()) };
        number(name, value)?.check(read).map_err(|error| error.quoting("field", name))
    }

    pub fn optional_numbers(&mut self, name: &str, read: &mut dyn FnMut(i64) -> Result<()>) -> Result<()> {
        let Some(value) = self.take(name) else { return Ok(()) };
        each_item(name, value, &mut |item, _| read(item.number()?.value))
    }

    pub fn pairs(&mut self, name: &str, read: &mut dyn FnMut([Number; 2]) -> Result<()>) -> Result<()> {
        each_item(name, self.required(name)?, &mut |first, lexer| read(pair(name, first, lexer)?))
    }
}

impl<'a> Object<'a> {
    fn scan(lexer: &mut Lexer<'a>) -> Result<Self> {
        let open = lexer.next_across_lines();
        let mut object = Self { at: open.at, fields: Vec::new(), wrong_key: None };
        let mut list = List::opened_by(open)?;
        while let Some(key) = list.next(lexer)? {
            let colon = lexer.next_across_lines();
            if colon.kind != Kind::Colon {
                return Err(if colon.kind == Kind::End { colon } else { key }.unexpected());
            }
            if !FIELDS.contains(&key.text) {
                object.wrong_key.get_or_insert_with(|| key.error(Code::UnknownField));
            } else if object.fields.iter().any(|(earlier, _)| earlier.text == key.text) {
                object.wrong_key.get_or_insert_with(|| key.error(Code::DuplicateField));
            } else {
                object.fields.push((key, *lexer));
            }
            skip_value(lexer, FIELDS.contains(&key.text))?;
        }
        Ok(object)
    }

    fn take(&mut self, name: &str) -> Option<Lexer<'a>> {
        let found = self.fields.iter().position(|(key, _)| key.text == name)?;
        Some(self.fields.remove(found).1)
    }

    fn required(&mut self, name: &str) -> Result<Lexer<'a>> {
        self.take(name).ok_or_else(|| Error::new(Code::MissingField).quoting("name", name).at(self.at))
    }

    fn number(&mut self, name: &str) -> Result<Number> {
        number(name, self.required(name)?)
    }
}

/// Moves to the comma or brace that ends a value. One of ours is a single word, number or list.
fn skip_value(lexer: &mut Lexer, is_ours: bool) -> Result<()> {
    let mut depth = 0;
    loop {
        let mut ahead = *lexer;
        let token = ahead.next_across_lines();
        match token.kind {
            Kind::End => return Err(Error::new(Code::Unclosed).at(lexer.at)),
            Kind::Comma | Kind::Close(_) if depth == 0 => return Ok(()),
            Kind::Open(_) if depth == limits::NESTING => {
                return Err(Error::new(Code::TooDeep).with("limit", limits::NESTING).at(token.at));
            }
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth -= 1,
            _ => {}
        }
        *lexer = ahead;
        if is_ours && depth == 0 {
            return Ok(());
        }
    }
}

fn wrong_value(name: &str) -> Error {
    let example = match name {
        "version" => "1",
        "puzzle" => r#""snakes" / "maze""#,
        "jumps" | "portals" => "[[2, 15], [17, 13]]",
        "walls" => "[2, 5, 6]",
        _ => "6",
    };
    Error::new(Code::BadField).quoting("name", name).quoting("example", example)
}

fn bad_field(name: &str, token: Token) -> Error {
    wrong_value(name).at(token.at)
}

fn number(name: &str, mut value: Lexer) -> Result<Number> {
    let token = value.next_across_lines();
    if !token.is_numeric() {
        return Err(bad_field(name, token));
    }
    token.number().map_err(|error| error.quoting("field", name))
}

fn pair(name: &str, open: Token, lexer: &mut Lexer) -> Result<[Number; 2]> {
    let mut list = List::opened_by(open).map_err(|_| bad_field(name, open))?;
    let mut end = || list.next(lexer)?.ok_or_else(|| bad_field(name, open))?.number();
    let ends = [end()?, end()?];
    list.next(lexer)?.map_or(Ok(ends), |_| Err(bad_field(name, open)))
}

/// Reads a list, naming the item at fault as in `portals[3]`.
fn each_item<'a>(
    name: &str,
    mut value: Lexer<'a>,
    read: &mut dyn FnMut(Token<'a>, &mut Lexer<'a>) -> Result<()>,
) -> Result<()> {
    let open = value.next_across_lines();
    if open.kind != Kind::Open(']') {
        return Err(bad_field(name, open));
    }
    let (mut list, mut index) = (List::opened_by(open)?, 0);
    while let Some(first) = list.next(&mut value)? {
        read(first, &mut value).map_err(|error| {
            let mut field = String::from(name) + "[";
            push_number(&mut field, index);
            error.quoting("field", &(field + "]")).at(first.at)
        })?;
        index += 1;
    }
    Ok(())
}
