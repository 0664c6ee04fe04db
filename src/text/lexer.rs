//! A text to its tokens, in one pass. This is where comments are told from data.

use super::characters::Characters;
use super::headings::{self, Role};
use super::json;
use super::kind::Kind;
use super::line::Line;
use super::scanner::Scanner;
use super::tokens::{Token, Tokens};

/// Which part of a text to take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    OutsideComments,
    InsideComments,
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    part: Part,
    list: Vec<Token>,
    pub has_comments: bool,
    /// The first byte of the last comment that could be a matrix's row, and its length in numbers.
    pub commented_row: Option<(usize, u32)>,
}

impl<'a> Lexer<'a> {
    pub fn run(text: &'a str, part: Part) -> Self {
        let mut lexer = Self { text, part, list: Vec::new(), has_comments: false, commented_row: None };
        let mut scanner = Scanner::new(text, 0);
        loop {
            match scanner.next() {
                Kind::End => return lexer,
                Kind::LineComment => lexer.line_comment(&mut scanner),
                Kind::BlockComment => lexer.block_comment(&mut scanner),
                _ if part == Part::OutsideComments => lexer.push(&mut scanner),
                _ => {}
            }
        }
    }

    pub fn tokens(&self) -> Tokens<'_> {
        Tokens { text: self.text, list: &self.list }
    }

    #[inline(always)]
    fn push(&mut self, scanner: &mut Scanner) {
        let mut kind = scanner.kind;
        if kind == Kind::OpenCurly
            && let Some(end) = json::end_of_board(scanner.rest.text, scanner.start)
        {
            kind = Kind::Object;
            scanner.rest.at = end;
        }
        if kind != Kind::Quote {
            self.list.push(Token::new(kind, scanner.start));
        }
    }

    /// Adds what a comment holds, without the marks that start its lines or the comments within it.
    fn push_comment(&mut self, start: usize, end: usize) {
        self.has_comments = true;
        let mut scanner = Scanner::new(self.text.get(..end).unwrap_or(""), start);
        let mut starts_line = true;
        loop {
            if starts_line {
                while matches!(scanner.rest.peek(), ' ' | '#' | '/' | '*' | '!') {
                    scanner.rest.next();
                }
            }
            match scanner.next() {
                Kind::End => break,
                Kind::LineComment | Kind::BlockComment => scanner.rest.skip_line(),
                _ => self.push(&mut scanner),
            }
            starts_line = scanner.kind == Kind::Newline;
        }
        if self.part == Part::InsideComments && end < self.text.len() {
            self.list.push(Token::new(Kind::Newline, end));
        }
    }

    fn block_comment(&mut self, scanner: &mut Scanner) {
        let start = scanner.rest.at;
        let end = scanner.rest.skip_past("*/");
        self.has_comments = true;
        match (self.part, end) {
            (Part::InsideComments, _) => self.push_comment(start, end.unwrap_or(self.text.len())),
            (Part::OutsideComments, None) => self.list.push(Token::new(Kind::Broken, scanner.start)),
            (Part::OutsideComments, Some(_)) => {}
        }
    }

    fn line_comment(&mut self, scanner: &mut Scanner) {
        let first = self.list.len();
        let start = scanner.rest.at;
        scanner.rest.skip_line();
        self.push_comment(start, scanner.rest.at);
        if self.part == Part::InsideComments {
            return;
        }
        let comment = self.tokens().between(first, self.list.len());
        let marker = Characters::new(self.text, scanner.start);
        let is_markdown = marker.peek() == '#' && marker.peek_back() == '\n';
        let kept = tokens_to_keep(&comment, is_markdown, goes_on_below(*scanner));
        let line = Line::at(&comment, 0);
        if line.has_minus_one && kept == 0 {
            self.commented_row = Some((scanner.start, line.longest_run));
        }
        self.list.truncate(first + kept);
    }
}

/// Whether the next line is a comment too.
fn goes_on_below(mut scanner: Scanner) -> bool {
    while scanner.next() == Kind::Newline {}
    scanner.kind == Kind::LineComment
}

/// How much of a line comment is no comment after all: a Markdown heading, or the start of data that goes on
/// outside it.
fn tokens_to_keep(comment: &Tokens, is_markdown: bool, goes_on_below: bool) -> usize {
    let all = comment.len();
    if is_markdown && let Some(heading) = headings::all(comment).first() {
        return match heading.role {
            Role::Input if goes_on_below => heading.body,
            Role::Remark if heading.body < all => 0,
            _ => all,
        };
    }
    let opens_rows = |index| {
        comment.kind(index).is_open()
            && comment.kind(index + 1).is_open()
            && comment.kind(index + 2).is_numeric()
    };
    let leaves_rows_open = Line::at(comment, 0).nesting > 0 && (0..all).any(opens_rows);
    if leaves_rows_open && !goes_on_below { all } else { 0 }
}
