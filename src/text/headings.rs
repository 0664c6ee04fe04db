//! The headings that statements and submissions put around a test case.

use super::lexer::{Kind, Lexer, Token, is_cjk, plain};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    Output,
    /// Labels a number that is not part of the board, such as "Expected".
    Remark,
}

#[derive(Clone, Copy)]
pub(super) struct Heading<'a> {
    pub role: Role,
    /// Where it starts, with any words or bracket that lead up to it.
    pub at: usize,
    /// The text that follows it.
    pub body: Lexer<'a>,
    /// Whether it heads something other than a program's answer, as "Sample Output" and "Stdout" do.
    pub is_aside: bool,
}

const INPUT: &[&str] = &["input", "输入", "輸入", "입력"];
const OUTPUT: &[&str] = &["output", "stdout", "输出", "輸出", "출력"];
const REMARK: &[&str] = &["expected", "answer", "explanation", "预期", "答案", "解释"];
const ASIDE: &[&str] =
    &["expected", "sample", "correct", "stdout", "standard", "标准", "预期", "期望", "样例", "예제"];

fn names(token: Token, words: &[&str]) -> bool {
    // A short run of CJK letters is a phrase such as 样例输入, and may have the word anywhere in it.
    let is_phrase = token.text.len() <= 21 && token.text.chars().next().is_some_and(is_cjk);
    let holds = |word: &str| token.text.as_bytes().windows(word.len()).any(|part| part == word.as_bytes());
    words.iter().any(|word| if is_phrase { holds(word) } else { token.is_word(word) })
}

/// Every heading in a text, in order.
pub(super) fn all(text: Lexer<'_>) -> impl Iterator<Item = Heading<'_>> {
    let mut lexer = text;
    lexer.reads_headings = true;
    let (mut words, mut is_aside, mut at) = (0, false, lexer.at);
    std::iter::from_fn(move || {
        loop {
            let token = lexer.next();
            match token.kind {
                Kind::End => return None,
                Kind::Newline => (words, is_aside, at) = (0, false, lexer.at),
                Kind::Number(_) | Kind::Broken(_) | Kind::Close(_) => at = lexer.at,
                Kind::Word => {
                    words += 1;
                    is_aside |= names(token, ASIDE);
                    let role = match (names(token, INPUT), names(token, OUTPUT)) {
                        (true, _) => Role::Input,
                        (_, true) => Role::Output,
                        _ if names(token, REMARK) => Role::Remark,
                        _ => continue,
                    };
                    if let Some(body) = body_after(lexer, words <= 3) {
                        return Some(Heading { role, at, body, is_aside });
                    }
                }
                _ => {}
            }
        }
    })
}

/// What follows a word, if that word is used as a heading: it has a colon, or nearly a line to itself.
fn body_after(mut lexer: Lexer<'_>, is_early: bool) -> Option<Lexer<'_>> {
    let mut body = lexer;
    let mut next = lexer.next();
    while matches!(next.kind, Kind::Symbol | Kind::Close(']')) || next.is_word("format") || next.is_word("is")
    {
        body = lexer;
        next = lexer.next();
    }
    if next.kind == Kind::Colon {
        // The end of "**Input:**".
        body = lexer;
        return Some(if lexer.next().kind == Kind::Symbol { lexer } else { body });
    }
    let is_heading = next.ends_line() || next.is_numeric() || matches!(next.kind, Kind::Open(_));
    // In "Sample Input 1" the number counts samples, unless nothing else follows.
    let after = lexer.peek();
    if matches!(next.kind, Kind::Number(_)) && !after.is_numeric() && after.kind != Kind::Comma {
        let mut rest = lexer;
        match rest.next_across_lines() {
            colon if colon.kind == Kind::Colon => body = rest,
            more if more.is_numeric() || after.kind == Kind::Word => body = lexer,
            _ => {}
        }
    }
    (is_early && is_heading).then_some(body)
}

/// The numbers that a program printed, if the text has a submission's Output.
pub(super) fn program_output(text: Lexer, most: usize) -> Vec<String> {
    let heading = all(text).find(|heading| heading.role == Role::Output && !heading.is_aside);
    let Some(Heading { mut body, .. }) = heading else { return Vec::new() };
    let tokens = std::iter::repeat_with(|| body.next_across_lines()).filter(|token| {
        !matches!(token.kind, Kind::Symbol | Kind::Open(_) | Kind::Close(_)) && !token.is_word("stdout")
    });
    let numbers = tokens.take_while(|token| token.is_numeric()).take(most);
    numbers.map(|number| number.text.chars().take(40).map(plain).collect()).collect()
}

/// Whether another Input follows the first Output.
pub(super) fn has_later_input(text: Lexer) -> bool {
    all(text).skip_while(|heading| heading.role != Role::Output).any(|heading| heading.role == Role::Input)
}
