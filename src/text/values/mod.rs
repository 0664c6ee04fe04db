//! What people write in any language: numbers, names, lists, dictionaries and lines. JSON is a case of it.
//!
//! The values of a text lie in one array, in reading order, and each opening bracket knows where it closes. So
//! the same text can be walked by its lists or by its lines.

mod comments;
mod lines;
mod lists;
mod parser;
mod value;

pub(super) use lines::Line;
pub(super) use lists::{Entry, Row, usual_length};
pub(super) use parser::parse;
pub(super) use value::{Gap, Span, Value, Values};
