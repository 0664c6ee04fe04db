//! Canonical JSON. A board lists its fields once, and both the text and `Serialize` follow that list.

use crate::answer::push_number;
use crate::{Board, Cell, Link};
use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};

/// A field's value.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Value<'a> {
    Number(u32),
    /// A word that needs no escapes.
    Name(&'static str),
    Cells(&'a [Cell]),
    Links(&'a [Link]),
}

pub(crate) type Field<'a> = (&'static str, Value<'a>);

fn fields(board: &Board) -> Vec<Field<'_>> {
    let mut fields = vec![
        ("version", Value::Number(Board::VERSION)),
        ("puzzle", Value::Name(board.puzzle_name())),
        ("rows", Value::Number(board.grid().rows)),
        ("columns", Value::Number(board.grid().columns)),
    ];
    board.rules().add_json_fields(&mut fields);
    fields
}

/// The board's canonical JSON, however long.
pub fn to_json(board: &Board) -> String {
    let mut json = String::new();
    for (name, value) in fields(board) {
        json.push(if json.is_empty() { '{' } else { ',' });
        push_quoted(&mut json, name);
        json.push(':');
        match value {
            Value::Number(number) => push_number(&mut json, number.into()),
            Value::Name(name) => push_quoted(&mut json, name),
            Value::Cells(cells) => push_cells(&mut json, cells),
            Value::Links(links) => push_list(&mut json, links, |json, &(a, b)| push_cells(json, &[a, b])),
        }
    }
    json + "}"
}

fn push_quoted(json: &mut String, word: &str) {
    json.push('"');
    json.push_str(word);
    json.push('"');
}

fn push_cells(json: &mut String, cells: &[Cell]) {
    push_list(json, cells, |json, cell| push_number(json, cell.number().into()));
}

fn push_list<T>(json: &mut String, items: &[T], push_item: impl Fn(&mut String, &T)) {
    json.push('[');
    for (n, item) in items.iter().enumerate() {
        if n > 0 {
            json.push(',');
        }
        push_item(json, item);
    }
    json.push(']');
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = fields(self);
        let mut object = serializer.serialize_struct("Board", fields.len())?;
        for (name, value) in &fields {
            object.serialize_field(name, value)?;
        }
        object.end()
    }
}
