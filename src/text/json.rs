//! `Board` JSON. It shares the other formats' lexer, which gives errors a line and costs little wasm.

use super::counted::add_jump;
use super::lexer::{Kind, Lexer, Number, Token};
use super::list::List;
use crate::answer::push_number;
use crate::puzzles::{Maze, SnakesBuilder};
use crate::{Board, Code, Error, Result, limits};

const FIELDS: [&str; 8] = ["version", "puzzle", "rows", "columns", "jumps", "portals", "walls", "exit"];

/// Whether a word is one of our keys, with its colon.
pub(super) fn is_field(word: Token, mut rest: Lexer) -> bool {
    FIELDS.contains(&word.text) && rest.next_across_lines().kind == Kind::Colon
}

/// An object's keys, and where their values start.
struct Object<'a> {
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
    let size = [object.number("rows")?, object.number("columns")?];
    let board = match puzzle.text {
        "snakes" => snakes(&mut object, size)?,
        "maze" => maze(&mut object, size)?,
        _ => return Err(bad_field("puzzle", puzzle)),
    };
    // A field of the other puzzle.
    object.fields.first().map_or(Ok(board), |(key, _)| Err(key.error(Code::UnknownField)))
}

fn snakes(object: &mut Object, [rows, columns]: [Number; 2]) -> Result<Board> {
    let mut builder = rows.check(|rows| SnakesBuilder::new(rows, columns.value))?;
    each_item("jumps", object.required("jumps")?, &mut |first, lexer| {
        add_jump(&mut builder, pair("jumps", first, lexer)?)
    })?;
    Ok(Board::Snakes(builder.finish()))
}

fn maze(object: &mut Object, [rows, columns]: [Number; 2]) -> Result<Board> {
    let mut maze = rows.check(|rows| Maze::new(rows, columns.value))?;
    if let Some(value) = object.take("exit") {
        let exit = number("exit", value)?.check(|number| maze.cell(number));
        maze.set_exit(exit.map_err(|error| error.quoting("field", "exit"))?)?;
    }
    if let Some(value) = object.take("walls") {
        let mut walls = Vec::new();
        each_item("walls", value, &mut |wall, _| {
            Maze::check_wall_count(walls.len() + 1)?;
            let wall = maze.cell(wall.number()?.value)?;
            walls.push(wall);
            if wall == maze.exit() { Err(maze.blame(Code::WallOnExit, wall)) } else { Ok(()) }
        })?;
        maze = maze.with(&walls, &[])?;
    }
    each_item("portals", object.required("portals")?, &mut |first, lexer| {
        let [a, b] = pair("portals", first, lexer)?.map(|end| end.check(|number| maze.cell(number)));
        maze.add_portal((a?, b?))
    })?;
    Ok(Board::Maze(maze))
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
