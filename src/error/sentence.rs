//! An error's English sentence. The words are in `english.json`, which TypeScript imports too.

use super::{Error, Param};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

#[derive(Deserialize)]
struct English {
    /// Each format's name, by its id.
    formats: BTreeMap<String, String>,
    /// Each error's sentence, by its code.
    errors: BTreeMap<String, String>,
}

static ENGLISH: LazyLock<English> =
    LazyLock::new(|| serde_json::from_str(include_str!("english.json")).expect("english.json is valid"));

impl Error {
    /// The text for a placeholder: `name` gives that parameter, and `name|test|tests` adds the right noun.
    fn fill(&self, placeholder: &str) -> String {
        let parts: Vec<&str> = placeholder.split('|').collect();
        match (self.param(parts[0]), &parts[..]) {
            (Some(Param::Number(1)), [_, one, _]) => format!("1 {one}"),
            (Some(Param::Number(count)), [_, _, many]) => format!("{count} {many}"),
            (Some(Param::Number(number)), _) => number.to_string(),
            (Some(Param::Text(id)), ["format" | "found"]) => ENGLISH.formats.get(id).unwrap_or(id).clone(),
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
        let code = serde_json::json!(self.code());
        let sentence = code.as_str().and_then(|code| ENGLISH.errors.get(code)).ok_or(fmt::Error)?;
        // Splitting at braces gives words and placeholders in turn.
        for (n, piece) in sentence.split(['{', '}']).enumerate() {
            if n % 2 == 0 { f.write_str(piece)? } else { f.write_str(&self.fill(piece))? }
        }
        Ok(())
    }
}
