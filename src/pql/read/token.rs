//! Cutting a text into words, numbers, strings and signs.
//!
//! This never fails, so that the app can colour and complete a query that is half typed. What is
//! wrong becomes a token of its own, which the parser reports when it gets there.

use super::syntax::Span;
use crate::cards::is_invisible;

/// Longer ones come before those that they start with.
const SIGNS: [&str; 16] = [
    "<>", "!=", "<=", ">=", "||", "=", "<", ">", "+", "-", "*", "/", "(", ")", ",", ";",
];

/// Word processors and web pages curl quotes, and not always the right way round.
const SINGLE_QUOTES: [char; 3] = ['\'', '\u{2018}', '\u{2019}'];
const DOUBLE_QUOTES: [char; 3] = ['"', '\u{201c}', '\u{201d}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    /// With its quotes.
    String,
    Sign,
    Comment,
    UnclosedString,
    UnclosedComment,
    /// A character that has no meaning.
    Stray,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub span: Span,
}

impl Token<'_> {
    /// Whether it is this sign, or this word in any letter case.
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }
}

pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = source;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let start = source.len() - rest.len();
        let (kind, length) = leading_token(rest)?;
        let (text, after) = rest.split_at(length);
        rest = after;
        Some(Token {
            kind,
            text,
            span: start..start + length,
        })
    })
}

/// The kind and the length of the token that starts the text.
fn leading_token(text: &str) -> Option<(TokenKind, usize)> {
    let first = text.chars().next()?;
    if text.starts_with("--") {
        return Some((
            TokenKind::Comment,
            text.find(['\n', '\r']).unwrap_or(text.len()),
        ));
    }
    if let Some(inside) = text.strip_prefix("/*") {
        return Some(match inside.split_once("*/") {
            Some((_, after)) => (TokenKind::Comment, text.len() - after.len()),
            None => (TokenKind::UnclosedComment, text.len()),
        });
    }
    if let Some(quotes) = [SINGLE_QUOTES, DOUBLE_QUOTES]
        .into_iter()
        .find(|quotes| quotes.contains(&first))
    {
        return Some(match text[first.len_utf8()..].split_once(quotes) {
            Some((_, after)) => (TokenKind::String, text.len() - after.len()),
            None => (TokenKind::UnclosedString, text.len()),
        });
    }
    if let Some(sign) = SIGNS.iter().find(|sign| text.starts_with(**sign)) {
        return Some((TokenKind::Sign, sign.len()));
    }

    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let word = text.find(|c| !is_in_word(c)).unwrap_or(text.len());
    Some(match number_length(text) {
        // A word may start with digits, as `3bet` does.
        number if number >= word.max(1) => (TokenKind::Number, number),
        _ if word > 0 => (TokenKind::Word, word),
        _ => (TokenKind::Stray, first.len_utf8()),
    })
}

/// The length of the `3`, `0.31` or `.5` that starts the text, or 0.
fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    match text[whole..].strip_prefix('.').map(digits) {
        Some(decimals) if whole + decimals > 0 => whole + ".".len() + decimals,
        Some(_) | None => whole,
    }
}
