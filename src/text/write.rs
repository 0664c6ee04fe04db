//! Boards to text, spelled as each judge takes a custom test.

use super::{Format, check_length};
use crate::answer::push_number;
use crate::json::to_json;
use crate::puzzles::{Maze, Snakes};
use crate::{Board, Code, Link, Result};

/// Writes a board, or refuses if reading the text back would not give the same board.
pub fn write(board: &Board, format: Format) -> Result<String> {
    let text = match (board, format) {
        (_, Format::Json) => to_json(board),
        _ if board.rules().start().is_some() => return Err(format.error(Code::FormatPuzzle)),
        (Board::Maze(maze), Format::Lanqiao) => lanqiao(maze)?,
        (Board::Maze(_), _) | (_, Format::Lanqiao) => return Err(format.error(Code::FormatPuzzle)),
        (Board::Snakes(snakes), Format::Leetcode) => matrix(snakes),
        (Board::Snakes(snakes), _) => jump_lists(snakes, format)?,
    };
    check_length(&text)?;
    Ok(text)
}

fn matrix(snakes: &Snakes) -> String {
    let (grid, mut out) = (snakes.grid(), Text::default());
    for row in 0..grid.rows {
        out.text(if row == 0 { "[[" } else { "],[" });
        for column in 0..grid.columns {
            out.text(if column == 0 { "" } else { "," });
            match snakes.jump_from(grid.cell_at(row, column)) {
                Some(to) => out.number("", to.number()),
                None => out.text("-1"),
            };
        }
    }
    out.0 + "]]"
}

fn lanqiao(maze: &Maze) -> Result<String> {
    let (grid, mut out) = (maze.grid(), Text::default());
    if grid.rows != grid.columns {
        return Err(Format::Lanqiao.error(Code::FormatSquare));
    }
    if !maze.walls().is_empty() || maze.exit() != grid.last() {
        return Err(Format::Lanqiao.error(Code::FormatWalls));
    }
    out.number("", grid.rows).number(" ", maze.portals().len() as u32);
    for &(a, b) in maze.portals() {
        for (before, end) in [("\n", grid.spot(a)), (" ", grid.spot(b))] {
            out.number(before, end.row + 1).number(" ", end.column + 1);
        }
    }
    Ok(out.0 + "\n")
}

fn jump_lists(board: &Snakes, format: Format) -> Result<String> {
    let (rows, columns) = format.fixed_size().unwrap_or_default();
    if (board.grid().rows, board.grid().columns) != (rows, columns) {
        return Err(format.error(Code::FormatSize).with("rows", rows).with("columns", columns));
    }
    let (ladders, snakes): (Vec<Link>, Vec<Link>) = board.jumps().iter().partition(|(from, to)| to > from);
    let mut out = Text::default();
    match format {
        Format::Baekjoon => {
            out.number("", ladders.len() as u32).number(" ", snakes.len() as u32);
            out.pairs(&ladders, "\n").pairs(&snakes, "\n")
        }
        Format::Hackerrank => {
            out.number("1\n", ladders.len() as u32).pairs(&ladders, "\n");
            out.number("\n", snakes.len() as u32).pairs(&snakes, "\n")
        }
        _ => out.number("1\n", board.jumps().len() as u32).pairs(board.jumps(), " "),
    };
    Ok(out.0 + "\n")
}

#[derive(Default)]
struct Text(String);

impl Text {
    fn text(&mut self, text: &str) -> &mut Self {
        self.0.push_str(text);
        self
    }

    fn number(&mut self, before: &str, number: u32) -> &mut Self {
        push_number(&mut self.text(before).0, number.into());
        self
    }

    /// Starts a line and writes the pairs with `between` between them.
    fn pairs(&mut self, pairs: &[Link], between: &str) -> &mut Self {
        for (n, (from, to)) in pairs.iter().enumerate() {
            self.number(if n == 0 { "\n" } else { between }, from.number()).number(" ", to.number());
        }
        self
    }
}
