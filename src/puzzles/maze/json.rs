//! A maze's own JSON fields.

use super::Maze;
use crate::json::{Field, Value};
use crate::text::json::Object;
use crate::{Code, Result};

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

impl Maze {
    pub(crate) const JSON_FIELDS: &[&str] = &["portals", "walls", "exit", "start"];

    pub(crate) fn from_json(object: &mut Object) -> Result<Self> {
        let mut maze = object.size(Self::new)?;
        object.optional_number("exit", &mut |number| maze.set_exit(maze.cell(number)?))?;
        let mut walls = Vec::new();
        object.optional_numbers("walls", &mut |number| {
            Self::check_wall_count(walls.len() + 1)?;
            let wall = maze.cell(number)?;
            walls.push(wall);
            if wall == maze.exit() { Err(maze.error_at(Code::WallOnExit, wall)) } else { Ok(()) }
        })?;
        maze = maze.with(&walls, &[])?;
        object.optional_number("start", &mut |number| maze.set_start(Some(maze.cell(number)?)))?;
        object.pairs("portals", &mut |[a, b]| {
            let first = a.check(|number| maze.cell(number))?;
            let second = b.check(|number| maze.cell(number))?;
            maze.add_portal((first, second))
        })?;
        Ok(maze)
    }
}
