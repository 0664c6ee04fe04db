//! A snakes board's own JSON fields.

use super::Snakes;
use crate::json::{Field, Value};

pub(super) fn add_fields<'a>(board: &'a Snakes, fields: &mut Vec<Field<'a>>) {
    fields.push(("jumps", Value::Links(board.jumps())));
    if board.starts_off_board() {
        fields.push(("start", Value::Number(0)));
    }
}
