//! A maze's own JSON fields.

use super::Maze;
use crate::json::{Field, Value};

pub(super) fn add_fields<'a>(maze: &'a Maze, fields: &mut Vec<Field<'a>>) {
    fields.push(("portals", Value::Links(maze.portals())));
    if !maze.walls().is_empty() {
        fields.push(("walls", Value::Cells(maze.walls())));
    }
    if maze.exit() != maze.grid().last() {
        fields.push(("exit", Value::Number(maze.exit().number())));
    }
    if let Some(start) = maze.start() {
        fields.push(("start", Value::Number(start.number())));
    }
}
