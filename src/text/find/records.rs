//! Jumps whose ends are named: records such as `{id: 1, from: 4, to: 14}`, and tables with such columns.

use super::names::{self, End};
use crate::text::data::Name;
use crate::text::lexer::Kind;
use crate::text::number::Number;
use crate::text::values::{Gap, Line, Span, Value};
use crate::{Code, Result};

#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub ends: [Number; 2],
    pub name: Option<Name>,
}

/// Two named fields, the start before the end or the bottom before the top.
#[derive(Clone, Copy)]
struct Ends {
    places: [usize; 2],
    is_bottom_and_top: bool,
}

impl Ends {
    /// Finds them among the places of the fields that name an end. There must be no third.
    fn among(mut named: impl Iterator<Item = (usize, End)>) -> Option<Self> {
        let (places, is_bottom_and_top) = match [named.next()?, named.next()?] {
            [(a, End::From), (b, End::To)] | [(b, End::To), (a, End::From)] => ([a, b], false),
            [(a, End::Bottom), (b, End::Top)] | [(b, End::Top), (a, End::Bottom)] => ([a, b], true),
            _ => return None,
        };
        named.next().is_none().then_some(Self { places, is_bottom_and_top })
    }

    /// Only its name says which way a jump goes between a bottom and a top.
    fn jump(self, [first, second]: [Value; 2], name: Option<Name>) -> Result<Jump> {
        let ends = [first.lone_number()?, second.lone_number()?];
        match name {
            Some(Name::Snake) if self.is_bottom_and_top => Ok(Jump { ends: [ends[1], ends[0]], name }),
            None | Some(Name::Jump) if self.is_bottom_and_top => Err(first.error(Code::Unpaired)),
            _ => Ok(Jump { ends, name }),
        }
    }
}

/// Reads the record at a bracket, if it is one. `list` is the bracket around it, or else itself.
pub(super) fn record(open: Value, list: Value) -> Result<Option<Jump>> {
    let named = open.entries().enumerate().filter_map(|(place, entry)| Some((place, names::end(entry.key)?)));
    let Some(ends) = Ends::among(named) else { return Ok(None) };
    let [Some(first), Some(second)] =
        ends.places.map(|place| open.entries().nth(place).map(|entry| entry.value))
    else {
        return Ok(None);
    };
    // A game's settings may have a start and an end too, beside its lists.
    let has_lists =
        open.entries().any(|entry| entry.value.kind() == Kind::Open && names::name(entry.key).is_some());
    if has_lists || !(first.is_numeric() || second.is_numeric()) {
        return Ok(None);
    }
    let name = open
        .inside()
        .find_map(names::name)
        .or_else(|| names::name_of_list(open))
        .or_else(|| names::name_of_list(list));
    // A search has its own: `bfs(start=1, end=n)`.
    if open.is_spelled("(") && name.is_none() {
        return Ok(None);
    }
    open.check_list()?;
    ends.jump([first, second], name).map(Some)
}

/// Refuses an item beside a record that has numbers but is no record, since it has lost an end.
pub(super) fn check_neighbours(open: Value) -> Result<()> {
    let before = open.previous().backwards().find(|value| value.kind() != Kind::Newline).unwrap_or(open);
    let before = Some(before.partner()).filter(|_| before.kind() == Kind::Close);
    for other in before.into_iter().chain([open.after().across_lines()]) {
        if other.spelling() == open.spelling()
            && matches!(record(other, other), Ok(None))
            && let Some(entry) = other.entries().find(|entry| entry.value.is_numeric())
        {
            return Err(entry.value.error(Code::Unpaired));
        }
    }
    Ok(())
}

/// A table's first line, such as `id,to,from`.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    ends: Ends,
    count: usize,
}

impl Columns {
    pub fn named_by(line: &Line) -> Option<Self> {
        if line.numbers > 0 || line.has_equals || !(2..12).contains(&line.others) {
            return None;
        }
        let cells = cells(line);
        let named = cells
            .iter()
            .enumerate()
            .filter_map(|(column, cell)| Some((column, cell.clone().find_map(names::end)?)));
        Some(Self { ends: Ends::among(named)?, count: cells.len() })
    }

    /// Reads a line, if it is meant as a row of the table. A word in it may name the jump, or else `heading` does.
    pub fn jump(self, line: &Line, heading: Option<Name>) -> Option<Result<Jump>> {
        let mut cells = cells(line);
        // Punctuation may follow a table's last bar.
        cells.pop_if(|last| last.clone().all(|mark| mark.kind() == Kind::Mark || mark.assigns()));
        let alone =
            |column: usize| cells.get(column).map(Span::first).filter(|_| cells[column].clone().count() == 1);
        let ends = self.ends.places.map(|column| alone(column).filter(|end| end.is_numeric()));
        if let ([Some(first), Some(second)], true) = (ends, cells.len() == self.count) {
            return Some(
                self.ends.jump([first, second], line.values.clone().find_map(names::name).or(heading)),
            );
        }
        let is_row =
            line.is_mostly_numbers() || line.has(|value| value.is_numeric() && value.gap() != Gap::None);
        let number = ends[0].or(ends[1]).filter(|_| is_row || line.values.first().is_numeric())?;
        Some(Err(number.error(Code::Unpaired)))
    }
}

/// A line's cells. Commas, bars or tabs set them apart, or else spaces do.
fn cells<'a>(line: &Line<'a>) -> Vec<Span<'a>> {
    let is_set_apart = |field: &Value| field.gap() != Gap::None || field.text_before().contains(['|', '\t']);
    let fields = line.values.clone().filter(|value| !value.continues_field() && !value.is_bracket());
    let has_separators = fields.clone().skip(1).any(|field| is_set_apart(&field));
    let mut cells: Vec<Span> = Vec::new();
    for value in line.values.clone().filter(|value| !value.is_bracket()) {
        let starts_cell = !value.continues_field() && (!has_separators || is_set_apart(&value));
        let first = cells.pop_if(|_| !starts_cell).map_or(value, |cell| cell.first());
        cells.push(first.until(value.next()));
    }
    cells
}
