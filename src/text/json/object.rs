//! A JSON object's fields, to be taken one by one. An error names the field or the item at fault.

use super::is_field;
use super::syntax::{Json, says};
use crate::text::characters::Characters;
use crate::text::kind::Kind;
use crate::text::literals::too_deep;
use crate::text::number::Number;
use crate::text::scanner::Scanner;
use crate::{Code, Error, Result, limits};

pub(crate) struct Object<'a> {
    start: Characters<'a>,
    /// The keys not yet taken, and where their values start.
    fields: Vec<(Scanner<'a>, Json<'a>)>,
    /// The first wrong key. It waits until the version is known, since a later version may well have it.
    pub(super) wrong_key: Option<Error>,
}

/// Reads one item of a list, given its first token.
type ItemReader<'a, 'b> = &'b mut dyn FnMut(Scanner<'a>, &mut Json<'a>) -> Result<()>;

/// What a puzzle reads its own fields with.
impl Object<'_> {
    pub fn size<T>(&mut self, make: fn(i64, i64) -> Result<T>) -> Result<T> {
        let rows = self.number("rows")?;
        let columns = self.number("columns")?;
        rows.check(|rows| make(rows, columns.value))
    }

    pub fn optional_number(&mut self, name: &str, read: &mut dyn FnMut(i64) -> Result<()>) -> Result<()> {
        if !self.has(name) {
            return Ok(());
        }
        self.number(name)?.check(read).map_err(|error| error.quoting("field", name))
    }

    pub fn optional_numbers(&mut self, name: &str, read: &mut dyn FnMut(i64) -> Result<()>) -> Result<()> {
        if !self.has(name) {
            return Ok(());
        }
        self.each_item(name, "[2, 5, 6]", &mut |item, _| read(item.number()?.value))
    }

    pub fn pairs(&mut self, name: &str, read: &mut dyn FnMut([Number; 2]) -> Result<()>) -> Result<()> {
        const EXAMPLE: &str = "[[2, 15], [17, 13]]";
        self.each_item(name, EXAMPLE, &mut |open, json| {
            let mut next =
                |is_first| if open.kind.is_open() { json.item(open.kind, is_first) } else { Ok(None) };
            if let Some(first) = next(true)?
                && let Some(second) = next(false)?
                && let ends = [first.number()?, second.number()?]
                && next(false)?.is_none()
            {
                return read(ends);
            }
            Err(bad_field(name, EXAMPLE))
        })
    }
}

impl<'a> Object<'a> {
    pub(super) fn at(text: &'a str, at: usize) -> Self {
        Self { start: Characters::new(text, at), fields: Vec::new(), wrong_key: None }
    }

    /// Finds the keys, giving the byte after the closing brace. `depth` brackets enclose the object.
    pub(super) fn scan(&mut self, depth: usize) -> Result<usize> {
        let mut json = Json(self.start);
        let open = json.next()?;
        if !open.kind.is_open() {
            return Err(open.unexpected());
        }
        if depth == limits::NESTING as usize {
            return Err(too_deep(open.start));
        }
        let mut is_first = true;
        while let Some(key) = json.item(open.kind, std::mem::take(&mut is_first))? {
            if json.next()?.kind != Kind::Colon {
                return Err(key.unexpected());
            }
            if !is_field(&key) {
                self.wrong_key.get_or_insert_with(|| key.error(Code::UnknownField));
            } else if self.has(key.spelling()) {
                self.wrong_key.get_or_insert_with(|| key.error(Code::DuplicateField));
            } else {
                self.fields.push((key, json));
            }
            json.skip_value(depth + 1)?;
        }
        Ok(json.0.at)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &Scanner<'a>> {
        self.fields.iter().map(|(key, _)| key)
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.keys().position(|key| says(key, name) || key.spelling() == name)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.position(name).is_some()
    }

    pub(super) fn required(&mut self, name: &str) -> Result<Json<'a>> {
        match self.position(name) {
            Some(found) => Ok(self.fields.remove(found).1),
            None => Err(Error::new(Code::MissingField).quoting("name", name).at(self.start.at)),
        }
    }

    pub(super) fn number(&mut self, name: &str) -> Result<Number> {
        let token = self.required(name)?.next()?;
        if !token.kind.is_numeric() {
            return Err(bad_field(name, if name == "version" { "1" } else { "6" }).at(token.start));
        }
        token.number().map_err(|error| error.quoting("field", name))
    }

    /// Reads a list, naming the item at fault as in `portals[3]`.
    fn each_item(&mut self, name: &str, example: &str, read: ItemReader<'a, '_>) -> Result<()> {
        let mut json = self.required(name)?;
        let open = json.next()?;
        if open.kind != Kind::OpenSquare {
            return Err(bad_field(name, example).at(open.start));
        }
        let mut index = 0;
        while let Some(first) = json.item(open.kind, index == 0)? {
            read(first, &mut json)
                .map_err(|error| error.quoting("field", &format!("{name}[{index}]")).at(first.start))?;
            index += 1;
        }
        Ok(())
    }
}

pub(super) fn bad_field(name: &str, example: &str) -> Error {
    Error::new(Code::BadField).quoting("name", name).quoting("example", example)
}
