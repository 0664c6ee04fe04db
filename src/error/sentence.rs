//! An error in English. `english.json` is the one copy of these words: TypeScript imports it too, and the wasm
//! never displays an error, so it leaves them out.

use super::{Code, Error, Param};
use std::fmt;

/// One entry a line, and no escapes.
const ENGLISH: &str = include_str!("english.json");

fn english(key: &str) -> Option<&'static str> {
    let opening = format!("\"{key}\": \"");
    let entry = ENGLISH.lines().find_map(|line| line.trim_start().strip_prefix(&opening))?;
    entry.rsplit_once('"').map(|(words, _)| words)
}

/// `RowOffBoard` is `row-off-board`.
fn key_of(code: Code) -> String {
    let mut key = String::new();
    for letter in format!("{code:?}").chars() {
        if letter.is_ascii_uppercase() && !key.is_empty() {
            key.push('-');
        }
        key.push(letter.to_ascii_lowercase());
    }
    key
}

impl Error {
    /// Fills `name` with that parameter, and `name|test|tests` with it and its noun.
    fn fill(&self, placeholder: &str) -> String {
        let parts: Vec<&str> = placeholder.split('|').collect();
        match (self.param(parts[0]), &parts[..]) {
            (Some(Param::Number(1)), [_, one, _]) => format!("1 {one}"),
            (Some(Param::Number(count)), [_, _, many]) => format!("{count} {many}"),
            (Some(Param::Number(number)), _) => number.to_string(),
            (Some(Param::Text(id)), ["format" | "found"]) => english(id).unwrap_or(id).to_owned(),
            (Some(Param::Text(text)), _) => text.clone(),
            (None, _) => String::new(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((line, column)) = self.place() {
            write!(f, "Line {line}, column {column}: ")?;
        } else if let Some(Param::Text(field)) = self.param("field") {
            write!(f, "In {field}: ")?;
        }
        let key = key_of(self.code());
        // Splitting at braces gives words and placeholders in turn.
        for (n, piece) in english(&key).unwrap_or(&key).split(['{', '}']).enumerate() {
            if n % 2 == 0 { f.write_str(piece)? } else { f.write_str(&self.fill(piece))? }
        }
        Ok(())
    }
}
