//! A snakes board's own JSON fields.

use super::{Snakes, SnakesBuilder};
use crate::Result;
use crate::json::{Field, Value};
use crate::text::add_jump;
use crate::text::json::Object;

pub(super) fn add_fields<'a>(board: &'a Snakes, fields: &mut Vec<Field<'a>>) {
    fields.push(("jumps", Value::Links(board.jumps())));
    if board.starts_off_board() {
        fields.push(("start", Value::Number(0)));
    }
}

impl Snakes {
    pub(crate) const JSON_FIELDS: &[&str] = &["jumps", "start"];

    pub(crate) fn from_json(object: &mut Object) -> Result<Self> {
        let mut builder = object.size(SnakesBuilder::new)?;
        object.pairs("jumps", &mut |jump| add_jump(&mut builder, jump))?;
        let mut board = builder.finish();
        object.optional_number("start", &mut |number| board.set_start(Some(number)))?;
        Ok(board)
    }
}
