//! OpenPPL text as words, numbers and signs.
//!
//! Comments are first painted over with blanks, so every token keeps its place in the file.
//! `Raises >= 2 // a 4-bet` then gives the word `Raises`, the sign `>=` and the number 2.

use std::ops::Range;

use crate::cards::is_invisible;
use crate::error::{Error, Result};

const TWO_CHARACTER_SIGNS: [&str; 11] = [
    "**", "<<", ">>", "<=", ">=", "==", "!=", "~~", "&&", "||", "^^",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleTokenKind {
    Word,
    Number(f64),
    /// An operator, a bracket or any other character. The parser refuses those that mean nothing.
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct RuleToken<'a> {
    pub kind: RuleTokenKind,
    pub text: &'a str,
    /// Its first byte in the whole file.
    pub start: usize,
}

impl RuleToken<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Keywords ignore case.
    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    pub fn is_any(&self, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| self.is(keyword))
    }

    pub fn number(&self) -> Option<f64> {
        match self.kind {
            RuleTokenKind::Number(number) => Some(number),
            RuleTokenKind::Word | RuleTokenKind::Sign => None,
        }
    }
}

/// Whether the word starts with the prefix, in any case.
pub fn has_prefix(word: &str, prefix: &str) -> bool {
    word.get(..prefix.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

/// The text with a blank for each byte of a comment but its line breaks.
/// It starts at byte `offset` of the file.
pub fn without_comments(source: &str, offset: usize) -> Result<String> {
    let mut clean = String::with_capacity(source.len());
    let mut rest = source;

    while let Some(slash) = rest.find('/') {
        clean.push_str(&rest[..slash]);
        rest = &rest[slash..];

        match comment_at_start(rest, offset + clean.len())? {
            Some(comment) => {
                for byte in comment.bytes() {
                    clean.push(if byte == b'\n' { '\n' } else { ' ' });
                }
                rest = &rest[comment.len()..];
            }
            None => {
                clean.push('/');
                rest = &rest[1..];
            }
        }
    }
    Ok(clean + rest)
}

fn comment_at_start(text: &str, offset: usize) -> Result<Option<&str>> {
    const OPENING: &str = "/*";
    const CLOSING: &str = "*/";

    if text.starts_with("//") {
        let line_end = text.find('\n').unwrap_or(text.len());
        return Ok(Some(&text[..line_end]));
    }
    let Some(inside) = text.strip_prefix(OPENING) else {
        return Ok(None);
    };
    match inside.find(CLOSING) {
        Some(length) => Ok(Some(&text[..OPENING.len() + length + CLOSING.len()])),
        None => Err(Error::at(
            offset..offset + OPENING.len(),
            "this comment has no closing */",
        )),
    }
}

/// The tokens of text that has no comments. It starts at byte `offset` of the file.
pub fn tokens(source: &str, offset: usize) -> Vec<RuleToken<'_>> {
    let mut tokens = Vec::new();
    let mut rest = source;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let start = offset + source.len() - rest.len();
        let Some(token) = first_token(rest, start) else {
            return tokens;
        };
        tokens.push(token);
        rest = &rest[token.text.len()..];
    }
}

fn first_token(rest: &str, start: usize) -> Option<RuleToken<'_>> {
    let first = rest.chars().next()?;

    if is_in_word(first) {
        let length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
        let text = &rest[..length];
        let kind = number(text).map_or(RuleTokenKind::Word, RuleTokenKind::Number);
        return Some(RuleToken { kind, text, start });
    }

    let length = TWO_CHARACTER_SIGNS
        .into_iter()
        .find(|sign| rest.starts_with(sign))
        .map_or(first.len_utf8(), str::len);
    Some(RuleToken {
        kind: RuleTokenKind::Sign,
        text: &rest[..length],
        start,
    })
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$' | '.')
}

/// The value of `2.5`, `.5`, `0x1f` or `0b101`.
fn number(word: &str) -> Option<f64> {
    let after_prefix = |base| u32::from_str_radix(&word[2..], base).ok().map(f64::from);
    match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => after_prefix(16),
        [b'0', b'b' | b'B', ..] => after_prefix(2),
        [b'0'..=b'9' | b'.', ..] => finite_number(word),
        _ => None,
    }
}

pub fn finite_number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}
