//! Finds the data among prose, headings and code, when a text is not just one format.
//!
//! Headings say which part of the text to search. There the data is what stands in brackets, or else lines of
//! numbers, jumps in sentences, or a picture. Comments are searched last.

mod drawing;
mod headings;
mod jumps;
mod literals;
mod names;
mod records;
mod search;
mod table;

pub(super) use search::{Found, check_no_row_is_commented, search};
