//! Writing a board as canonical JSON: fixed field order, no spaces.

use crate::{Board, Cell, Link};
use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};

/// A field's value.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Value<'a> {
    Number(u32),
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

/// The board's canonical JSON. It may be longer than a text is allowed to be.
pub fn to_json(board: &Board) -> String {
    serde_json::to_string(board).unwrap_or_else(|_| unreachable!("a board has only numbers, names and lists"))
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
