//! What is written in brackets: JSON boards, GeeksforGeeks' lists, rows of numbers, dictionaries and records.

use super::names::name_of_list;
use super::records::{self, Jump};
use crate::spelling::rest_of;
use crate::text::assumption::Assumption;
use crate::text::data::Data;
use crate::text::format::Format;
use crate::text::formats::{gfg, json, matrix};
use crate::text::lexer::Kind;
use crate::text::values::{Entry, Gap, Line, Row, Span, Value};
use crate::{Code, Result};

pub(super) enum Content<'a> {
    Board(Data),
    /// A matrix or a list of pairs.
    Rows(Vec<Row<'a>>),
    /// Keys and values, all numbers.
    Dictionary,
    Record(Jump),
    /// A search's own first entry or its directions: `[(1, 0)]`, `{1: 0}`, `[[0, 1], [-1, 0]]`.
    OfSearch,
}

pub(super) struct Literal<'a> {
    pub values: Span<'a>,
    pub content: Content<'a>,
}

impl Literal<'_> {
    pub fn may_be_data(&self) -> bool {
        !matches!(self.content, Content::OfSearch)
    }

    /// Whether it can only be a board.
    fn is_board(&self) -> bool {
        match &self.content {
            Content::Board(_) => true,
            Content::Rows(rows) => rows.iter().any(Row::has_minus_one),
            _ => false,
        }
    }

    /// Whether it can only be jumps. Pairs that could be a matrix of two columns are a matrix, unless named.
    fn is_jumps(&self) -> bool {
        let Content::Rows(rows) = &self.content else {
            return matches!(self.content, Content::Dictionary | Content::Record(_));
        };
        let is_beyond = |row: &Row| row.numbers().any(|number| number.value > 2 * rows.len() as i64);
        rows.iter().all(|row| row.length == 2)
            && (rows.iter().any(is_beyond) || name_of_list(self.values.first()).is_some())
    }
}

pub(super) fn find(mut rest: Span<'_>) -> Result<Vec<Literal<'_>>> {
    let mut found: Vec<Literal> = Vec::new();
    let mut around: Vec<Value> = Vec::new();
    while let Some(value) = rest.next() {
        while around.pop_if(|open| open.partner().index <= value.index).is_some() {}
        let literal = match value.kind() {
            Kind::Open => in_brackets(value, around.last().copied())?.map(|content| (content, value.after())),
            Kind::Word => assigned(value)?,
            _ => None,
        };
        if let Some((content, end)) = literal {
            let values = value.until(end);
            let content = if is_of_search(&values) { Content::OfSearch } else { content };
            found.push(Literal { values, content });
            rest.skip_to(end);
        } else if value.kind() == Kind::Open {
            around.push(value);
        } else if value.next().kind() == Kind::Colon && is_stray_field(value, found.last()) {
            return Err(value.error(Code::StrayField));
        }
    }
    Ok(found)
}

fn in_brackets<'a>(open: Value<'a>, outer: Option<Value>) -> Result<Option<Content<'a>>> {
    if json::is_board(open) {
        return Ok(Some(Content::Board(Data::of(Format::Json, json::board(open)?))));
    }
    if is_dictionary(open) {
        return check_dictionary(open).map(|()| Some(Content::Dictionary));
    }
    if let Some(jump) = records::record(open, outer.unwrap_or(open))? {
        return Ok(Some(Content::Record(jump)));
    }
    let Some(is_sure) = resembles_rows(open) else { return Ok(None) };
    let rows = match open.rows() {
        Err(_) if !is_sure => return Ok(None),
        rows => rows?,
    };
    // One bracket too many may be a mistyped number, as in `[[[1, …`.
    if let Some(outer) = outer.filter(|outer| outer.end() == open.start() && !outer.is_closed())
        && outer.spelling() == open.spelling()
    {
        outer.check_list()?;
    }
    Ok(Some(Content::Rows(rows)))
}

/// Whether a bracket holds lists of mostly numbers, and if so, whether a fault in it is an error. It is not if
/// the bracket may be a call's arguments.
fn resembles_rows(open: Value) -> Option<bool> {
    let items = || open.items().map(|(_, item)| item);
    let rows = || items().filter(|item| item.kind() == Kind::Open);
    let cells = || rows().flat_map(Value::items).map(|(_, cell)| cell);
    let numbers = cells().filter(|cell| cell.is_numeric()).count();
    let strays = || items().filter(|item| item.past_constructor().kind() != Kind::Open).count();
    if numbers == 0
        || 2 * numbers <= cells().count() + strays()
        || items().any(Value::assigns)
        || rows().any(is_dictionary)
    {
        return None;
    }
    let has_minus_one = cells().any(|cell| cell.integer() == Some(-1));
    let has_calls = rows().any(|row| row.is_spelled("(") && row.previous().kind() == Kind::Word);
    let is_single = rows().count() == 1;
    let closer = open.partner();
    let is_code = match open.spelling() {
        // Python's tuple of one row has a last comma.
        "(" => is_single && (closer.gap() == Gap::None || open.previous().kind() == Kind::Word),
        "{" if has_calls && (is_single || !has_minus_one) => true,
        "{" => [closer.previous(), closer].iter().any(|last| last.gap() == Gap::Semicolon),
        _ => false,
    };
    let starts_with_row = open.next().across_lines().past_constructor().kind() == Kind::Open;
    (!is_code).then_some(has_minus_one || (starts_with_row && !open.is_spelled("(")))
}

/// Java's `Map.of(4, 14, 9, 31)`.
fn is_flat_dictionary(open: Value) -> bool {
    open.previous().is(&["of"]) && open.back(3).mentions(&["map"]) && open.next().across_lines().is_numeric()
}

/// Square brackets are Swift's dictionary after `=`, and elsewhere a slice or a time of day.
fn is_dictionary(open: Value) -> bool {
    let is_braced = open.is_spelled("{") || open.previous().kind() == Kind::Equals;
    let is_jump = |Entry { key, value }| {
        let starts_item =
            key.index == open.index + 1 || key.gap() == Gap::Comma || key.previous().ends_line();
        starts_item && key.is_numeric() && value.is_numeric()
    };
    is_flat_dictionary(open) || (is_braced && open.entries().any(is_jump))
}

fn check_dictionary(open: Value) -> Result<()> {
    if is_flat_dictionary(open) {
        let is_even = open.row()?.length.is_multiple_of(2);
        return if is_even { Ok(()) } else { Err(open.partner().blame(Code::MissingValue)) };
    }
    let mut items = open.items().map(|(_, item)| item);
    while let Some(key) = items.next() {
        key.number()?;
        if !items.next().is_some_and(Value::assigns) {
            return Err(key.error(Code::Unexpected));
        }
        items.next().ok_or_else(|| key.blame(Code::MissingValue))?.number()?;
    }
    open.check_list()
}

/// Reads GeeksforGeeks' assignments, or `grid[0] = {…}; grid[1] = {…};`, giving the value after them too.
fn assigned(first: Value<'_>) -> Result<Option<(Content<'_>, Value<'_>)>> {
    if let Some((data, end)) = gfg::assigned(first)? {
        return Ok(Some((Content::Board(data), end)));
    }
    let mut rows = Vec::new();
    let mut end = first;
    while let subscript = end.across_lines().next()
        && subscript.kind() == Kind::Subscript
        && subscript.next().kind() == Kind::Equals
        && let Some(place) = subscript.integer()
        && let open = subscript.next().next().past_constructor()
        && open.kind() == Kind::Open
        && open.items().take(2).filter(|(_, item)| item.is_numeric()).count() == 2
    {
        if place != rows.len() as i64 {
            return Err(subscript.error(Code::Unexpected));
        }
        rows.push(open.row()?);
        end = open.after();
    }
    Ok((!rows.is_empty()).then_some((Content::Rows(rows), end)))
}

/// Whether a literal follows code on its line and has only 0, 1 and -1, with the 0 that no board has.
fn is_of_search(values: &Span) -> bool {
    let numbers = || values.clone().filter(|value| value.kind() == Kind::Number).filter_map(Value::integer);
    let has = |wanted| numbers().any(|number| number == wanted);
    !values.first().previous().ends_line()
        && numbers().all(|number| number.abs() <= 1)
        && has(0)
        && (has(1) || !has(-1))
}

/// Whether a key of our JSON stands outside any board, where a misplaced brace has left it.
fn is_stray_field(key: Value, before: Option<&Literal>) -> bool {
    let is_quoted = rest_of(key.text(), key.end()).starts_with(['"', '\'', '\\']);
    let follows_board = before.is_some_and(|literal| {
        matches!(literal.content, Content::Board(_)) && literal.values.end().across_lines().index == key.index
    });
    ((is_quoted || key.gap() == Gap::Comma) && json::is_own_field(key))
        || (follows_board && json::is_field(key))
}

/// Whether the literals are boards, and not one board's lists of jumps.
pub(super) fn are_boards(literals: &[Literal], forced: Option<Format>) -> bool {
    let has_rows = literals.iter().any(|literal| matches!(literal.content, Content::Rows(_)));
    literals.iter().any(Literal::is_board)
        || match forced {
            Some(Format::Leetcode) => has_rows,
            Some(Format::Pairs) => false,
            _ => has_rows && !literals.iter().any(Literal::is_jumps),
        }
}

/// Reads literals that are each a board, all in one format.
pub(super) fn boards(values: Span, literals: Vec<Literal>) -> Result<Data> {
    let mut before = values.first();
    for literal in &literals {
        check_no_stray_row(before.until(literal.values.first()), Some(literal))?;
        before = literal.values.end();
    }
    check_no_stray_row(before.until(values.end()), None)?;

    let has_sure_board = literals.iter().any(Literal::is_board);
    let mut all = Data::new(Format::Leetcode);
    for literal in literals {
        let first = literal.values.first();
        // A program has other tables, such as its colours.
        let may_be_other = has_sure_board && !literal.is_board() && first.previous().kind() == Kind::Equals;
        let mut data = match literal.content {
            Content::Board(data) => data,
            Content::Rows(rows) => match matrix::board(&rows) {
                Err(_) if may_be_other => continue,
                board => Data::of(Format::Leetcode, board?),
            },
            _ => continue,
        };
        if !all.boards.is_empty() && data.format != all.format {
            return Err(first.error(Code::Unexpected));
        }
        all.format = data.format;
        all.assume_if(data.assumptions.contains(&Assumption::WrongWay), Assumption::WrongWay);
        all.push(data.boards.remove(0)).map_err(|error| error.at(first.start()))?;
    }
    Ok(all)
}

/// Code and prose may surround a bracketed board, but rows may not: a misplaced bracket could have cut them off.
fn check_no_stray_row(between: Span, next: Option<&Literal>) -> Result<()> {
    for line in between.clone().lines() {
        let Some(number) = line.values.clone().find(|value| value.is_numeric()) else { continue };
        // One number may share a board's line, as in `assert solve(board) == 4`.
        let touches_board = number.touches_previous() && number.previous().kind() == Kind::Close;
        let is_argument = line.numbers == 1 && !line.is_whole() && !touches_board;
        // A program has other lists of numbers, such as `dice = [1, 2, 3]` and `dx = [-1, 1, 0, 0]`.
        let has_zero = line.has(|value| value.number_if_any().is_some_and(|number| number.value == 0));
        let is_code = line.has_name() && (!line.has_minus_one || line.longest_run < 2 || has_zero);
        let is_size = next.is_some_and(|next| gives_size(&line, next));
        if line.is_mostly_numbers() && !is_argument && !is_code && !is_size {
            // A comma after the closing bracket shows that the list was meant to go on.
            let closes_early = between.first().gap() == Gap::Comma && between.first().ends_line();
            let blamed = if closes_early { between.first().previous() } else { number };
            return Err(blamed.blame(Code::StrayNumbers));
        }
    }
    Ok(())
}

/// Whether a line gives a matrix's side, or its rows and columns.
fn gives_size(line: &Line, next: &Literal) -> bool {
    let (Content::Rows(rows), Ok(size @ Row { length: 1 | 2, .. })) = (&next.content, line.row()) else {
        return false;
    };
    size.numbers().next().is_some_and(|height| height.value == rows.len() as i64)
        && size.numbers().last().is_some_and(|width| width.value == i64::from(rows[0].length))
}
