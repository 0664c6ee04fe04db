//! What is written in brackets: JSON boards, GeeksforGeeks' lists, rows of numbers, dictionaries and records.

use super::names::name_of_list;
use super::records::{self, Jump};
use crate::text::data::Data;
use crate::text::format::Format;
use crate::text::formats::{gfg, json, matrix};
use crate::text::lexer::Kind;
use crate::text::values::{Gap, Line, Row, Span, Value};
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
    match outer {
        Some(outer)
            if outer.end() == open.start() && outer.spelling() == open.spelling() && !outer.is_closed() =>
        {
            outer.check_list().map(|()| None)
        }
        _ => Ok(Some(Content::Rows(rows))),
    }
}

/// Whether a bracket holds lists of mostly numbers, and if so, whether a fault in it is an error. It is not if
/// the bracket may be a call's arguments.
fn resembles_rows(open: Value) -> Option<bool> {
    let mut rows = 0;
    let mut numbers = 0;
    let mut others = 0;
    let mut has_minus_one = false;
    let mut has_calls = false;
    for (gap, item) in open.items() {
        let follows_name = matches!(item.previous().kind(), Kind::Word | Kind::Subscript);
        if item.assigns() || (open.spelling() == "{" && gap == Gap::Semicolon) {
            return None;
        } else if item.kind() == Kind::Open {
            rows += 1;
            has_calls |= follows_name && item.spelling() == "(";
            for (_, value) in item.items() {
                *if value.is_numeric() { &mut numbers } else { &mut others } += 1;
                has_minus_one |= value.integer() == Some(-1);
            }
        } else if item.past_constructor().kind() != Kind::Open || item.is(&["for", "in"]) {
            others += 1;
        }
    }
    let is_round = open.spelling() == "(";
    let is_call = is_round
        && rows == 1
        && (open.previous().kind() == Kind::Word
            || has_calls
            || open.is_closed() && open.partner().gap() == Gap::None);
    let is_block = open.spelling() == "{"
        && (open.partner().gap() == Gap::Semicolon
            || open.partner().previous().gap() == Gap::Semicolon
            || (has_calls && (rows == 1 || !has_minus_one)));
    let starts_with_row = open.next().across_lines().past_constructor().kind() == Kind::Open;
    (numbers > others && !is_call && !is_block).then_some(has_minus_one || (starts_with_row && !is_round))
}

fn is_flat_dictionary(open: Value) -> bool {
    open.previous().is(&["of"])
        && open.previous().previous().previous().mentions(&["map"])
        && open.next().across_lines().is_numeric()
}

/// Square brackets are Swift's dictionary after `=`, and elsewhere a slice or a time of day.
fn is_dictionary(open: Value) -> bool {
    let starts_item =
        |key: Value| key.index == open.index + 1 || key.gap() == Gap::Comma || key.previous().ends_line();
    let is_braced = open.spelling() == "{" || open.previous().kind() == Kind::Equals;
    is_flat_dictionary(open)
        || (is_braced
            && open
                .entries()
                .any(|entry| starts_item(entry.key) && entry.key.is_numeric() && entry.value.is_numeric()))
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
    let is_quoted = key.text()[key.end()..].starts_with(['"', '\'', '\\']);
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
        all.assumptions.append(&mut data.assumptions);
        all.push(data.boards.remove(0)).map_err(|error| error.at(first.start()))?;
    }
    Ok(all)
}

/// Code and prose may surround a bracketed board, but rows may not: a misplaced bracket could have cut them off.
fn check_no_stray_row(between: Span, next: Option<&Literal>) -> Result<()> {
    for line in between.clone().lines() {
        let Some(number) = line.values.clone().find(|value| value.is_numeric()) else { continue };
        // One number may share a board's line, as in `assert solve(board) == 4`.
        let shares_line = !line.values.first().previous().ends_line() || !line.values.end().ends_line();
        let is_argument = shares_line
            && line.numbers == 1
            && !(number.touches_previous() && number.previous().kind() == Kind::Close);
        // A program has other lists of numbers, such as `dice = [1, 2, 3]` and `dx = [-1, 1, 0, 0]`.
        let has_zero =
            line.values.clone().any(|value| value.kind() == Kind::Number && value.integer() == Some(0));
        let is_code = (line.has_equals || line.has_long_word())
            && (!line.has_minus_one || line.longest_run < 2 || has_zero);
        if line.is_mostly_numbers()
            && !is_argument
            && !is_code
            && !next.is_some_and(|next| gives_size(&line, next))
        {
            // A comma after the closing bracket shows that the list was meant to go on.
            let closes_early = between.first().gap() == Gap::Comma && between.first().ends_line();
            return Err(
                if closes_early { between.first().previous() } else { number }.blame(Code::StrayNumbers)
            );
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
