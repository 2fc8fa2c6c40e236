//! OpenPPL text to words, numbers and signs.

use std::ops::Range;

use crate::cards::is_invisible;
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Word,
    Number(f64),
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Keywords ignore case.
    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }
}

/// The text with each comment turned into as many blanks, so that positions still hold. It starts at byte `offset`.
pub fn without_comments(source: &str, offset: usize) -> Result<String> {
    let (mut clean, mut rest) = (String::with_capacity(source.len()), source);
    while let Some(slash) = rest.find('/') {
        clean.push_str(&rest[..slash]);
        rest = &rest[slash..];
        let length = match rest.as_bytes().get(1) {
            Some(b'/') => rest.find('\n').unwrap_or(rest.len()),
            Some(b'*') => {
                let at = offset + clean.len();
                rest[2..]
                    .find("*/")
                    .ok_or_else(|| Error::at(at..at + 2, "this comment has no closing */"))?
                    + 4
            }
            _ => 0,
        };
        clean.extend(
            rest[..length]
                .bytes()
                .map(|byte| if byte == b'\n' { '\n' } else { ' ' }),
        );
        clean.extend((length == 0).then_some('/'));
        rest = &rest[length.max(1)..];
    }
    Ok(clean + rest)
}

fn number(word: &str) -> Option<f64> {
    let radix = |digits: &str, base| u32::from_str_radix(digits, base).ok().map(f64::from);
    match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => radix(&word[2..], 16),
        [b'0', b'b' | b'B', ..] => radix(&word[2..], 2),
        [b'0'..=b'9' | b'.', ..] => word.parse().ok().filter(|number: &f64| number.is_finite()),
        _ => None,
    }
}

/// The tokens of text that has no comments. Any other character is a sign, for the parser to refuse.
pub fn tokens(source: &str, offset: usize) -> Vec<Token<'_>> {
    const PAIRS: [&str; 11] = [
        "**", "<<", ">>", "<=", ">=", "==", "!=", "~~", "&&", "||", "^^",
    ];
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$' | '.');
    let (mut tokens, mut rest) = (Vec::new(), source);
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let Some(first) = rest.chars().next() else {
            return tokens;
        };
        let (kind, length) = if in_word(first) {
            let length = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
            (
                number(&rest[..length]).map_or(Kind::Word, Kind::Number),
                length,
            )
        } else {
            (
                Kind::Sign,
                if PAIRS.iter().any(|pair| rest.starts_with(pair)) {
                    2
                } else {
                    first.len_utf8()
                },
            )
        };
        tokens.push(Token {
            kind,
            text: &rest[..length],
            start: offset + source.len() - rest.len(),
        });
        rest = &rest[length..];
    }
}
