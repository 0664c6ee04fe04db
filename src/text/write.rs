//! Boards to text, spelled as each judge takes a custom test.

use super::{Format, check_length, pairs, read_one};
use crate::json::to_json;
use crate::puzzles::{Maze, Snakes};
use crate::{Board, Cell, Code, Link, Result};

/// The letters and digits of a picture's portals.
const PORTAL_MARKS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRTUVWXYZ2345678901";

/// Writes a board, or refuses if reading the text back would not give the same board. A picture gives its
/// portals back in reading order.
pub fn write(board: &Board, format: Format) -> Result<String> {
    spell(board, format, "],[")
}

/// Like [`write()`], but for people to read: a matrix has one row a line.
pub fn write_for_reading(board: &Board, format: Format) -> Result<String> {
    spell(board, format, "],\n [")
}

fn spell(board: &Board, format: Format, between_rows: &str) -> Result<String> {
    let text = match (board, format) {
        (_, Format::Json) => to_json(board),
        (Board::Maze(maze), Format::Picture) => picture(maze)?,
        (Board::Maze(maze), Format::Lanqiao) => lanqiao(maze)?,
        (Board::Snakes(snakes), Format::Pairs) => arrows(snakes)?,
        (Board::Snakes(snakes), Format::Leetcode) => matrix(snakes, between_rows),
        (Board::Snakes(snakes), Format::Baekjoon | Format::Hackerrank | Format::Gfg) => {
            jump_lists(snakes, format)?
        }
        _ => return Err(format.error(Code::FormatPuzzle)),
    };
    if board.rules().start().is_some() && !matches!(format, Format::Json | Format::Pairs | Format::Picture) {
        return Err(format.error(Code::FormatStart));
    }
    check_length(&text)?;
    Ok(text)
}

fn matrix(snakes: &Snakes, between_rows: &str) -> String {
    let grid = snakes.grid();
    let mut out = Text::default();
    for row in 0..grid.rows {
        out.text(if row == 0 { "[[" } else { between_rows });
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
    let grid = maze.grid();
    if grid.rows != grid.columns {
        return Err(Format::Lanqiao.error(Code::FormatSquare));
    }
    if !maze.walls().is_empty() || maze.exit() != grid.last() {
        return Err(Format::Lanqiao.error(Code::FormatWalls));
    }
    let mut out = Text::default();
    out.number("", grid.rows).number(" ", maze.portals().len() as u32);
    for &(a, b) in maze.portals() {
        for (before, end) in [("\n", grid.spot(a)), (" ", grid.spot(b))] {
            out.number(before, end.row + 1).number(" ", end.column + 1);
        }
    }
    Ok(out.0 + "\n")
}

fn jump_lists(board: &Snakes, format: Format) -> Result<String> {
    let grid = board.grid();
    let (ladders, snakes): (Vec<Link>, Vec<Link>) = board.jumps().iter().partition(|(from, to)| to > from);
    let mut out = Text::default();
    if format == Format::Gfg && grid.rows == grid.columns {
        out.number("n = ", grid.rows).text(", lad[] = [").pairs(&ladders, ["", ", ", ", "]);
        out.text("], sn[] = [").pairs(&snakes, ["", ", ", ", "]);
        return Ok(out.0 + "]\n");
    }
    let (rows, columns) = format.fixed_size().unwrap_or_default();
    if (grid.rows, grid.columns) != (rows, columns) {
        return Err(format.error(Code::FormatSize).with("rows", rows).with("columns", columns));
    }
    let one_a_line = ["\n", " ", "\n"];
    match format {
        Format::Baekjoon => {
            out.number("", ladders.len() as u32).number(" ", snakes.len() as u32);
            out.pairs(&ladders, one_a_line).pairs(&snakes, one_a_line)
        }
        Format::Hackerrank => {
            out.number("1\n", ladders.len() as u32).pairs(&ladders, one_a_line);
            out.number("\n", snakes.len() as u32).pairs(&snakes, one_a_line)
        }
        _ => out.number("1\n", board.jumps().len() as u32).pairs(board.jumps(), ["\n", " ", " "]),
    };
    Ok(out.0 + "\n")
}

fn arrows(board: &Snakes) -> Result<String> {
    let grid = board.grid();
    let (rows, columns) = pairs::layout(grid.cell_count().into());
    if rows != i64::from(grid.rows) {
        return Err(Format::Pairs.error(Code::FormatLayout).with("rows", rows).with("columns", columns));
    }
    if board.starts_off_board() != board.jump_from(Cell::FIRST).is_some() {
        return Err(Format::Pairs.error(Code::FormatStart));
    }
    let mut out = Text::default();
    out.number("", grid.cell_count()).text(" squares").pairs(board.jumps(), ["\n", "->", "\n"]);
    Ok(out.0 + "\n")
}

fn picture(maze: &Maze) -> Result<String> {
    let no_room = || Format::Picture.error(Code::FormatOverlap).with("limit", PORTAL_MARKS.len() as u32);
    let grid = maze.grid();
    let mut cells = vec![b'.'; grid.cell_count() as usize];
    let mut draw = |cell: Cell, mark: u8| match std::mem::replace(&mut cells[cell.index()], mark) {
        b'.' => Ok(()),
        _ => Err(no_room()),
    };
    for &wall in maze.walls() {
        draw(wall, b'#')?;
    }
    for (number, &(a, b)) in maze.portals().iter().enumerate() {
        let &mark = PORTAL_MARKS.get(number).ok_or_else(no_room)?;
        draw(a, mark)?;
        draw(b, mark)?;
    }
    if let Some(start) = maze.start() {
        draw(start, b'S')?;
    }
    // The last cell is the exit even without an `E`, which leaves it free for another mark.
    let exit = &mut cells[maze.exit().index()];
    let is_drawn = *exit == b'.';
    if is_drawn {
        *exit = b'E';
    }
    let mut text = String::new();
    for row in cells.chunks(grid.columns as usize) {
        text.extend(row.iter().copied().map(char::from));
        text.push('\n');
    }
    // A maze of nothing but portals would look like words.
    if !is_drawn && (maze.exit() != grid.last() || (check_length(&text).is_ok() && read_one(&text).is_err()))
    {
        return Err(no_room());
    }
    Ok(text)
}

#[derive(Default)]
struct Text(String);

impl Text {
    fn text(&mut self, text: &str) -> &mut Self {
        self.0.push_str(text);
        self
    }

    fn number(&mut self, before: &str, number: u32) -> &mut Self {
        self.text(before).text(&number.to_string())
    }

    /// Writes pairs, given what goes before the first, inside each, and between two.
    fn pairs(&mut self, pairs: &[Link], [before, inside, between]: [&str; 3]) -> &mut Self {
        for (n, (from, to)) in pairs.iter().enumerate() {
            self.number(if n == 0 { before } else { between }, from.number()).number(inside, to.number());
        }
        self
    }
}
