//! Cutting a text into words, numbers, strings and signs, and the parser's position among them.
//!
//! This never fails, so that the app can colour and complete a query that is half typed. What is
//! wrong becomes a token of its own, which the parser reports when it gets there.

use std::iter::Peekable;

use super::syntax::{Span, StringLiteral, Word};
use crate::cards::{is_invisible, look_alike_message};
use crate::error::{Error, Result};
use crate::{limits, text};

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
    Unexpected,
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
        _ => (TokenKind::Unexpected, first.len_utf8()),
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

pub const KEYWORDS: [&str; 13] = [
    "select", "from", "where", "as", "and", "or", "not", "in", "case", "when", "then", "else",
    "end",
];

/// Characters of a token that an error repeats.
const QUOTED: usize = 30;

pub struct TokenCursor<'a> {
    tokens: Peekable<Box<dyn Iterator<Item = Token<'a>> + 'a>>,
    /// That of the latest token to be taken.
    pub last_span: Span,
    /// The tokens that have been taken for this query.
    pub taken: usize,
    /// The brackets, calls and cases that are open.
    pub nesting: usize,
}

impl<'a> TokenCursor<'a> {
    pub fn new(source: &'a str) -> Self {
        let tokens = tokens(source).filter(|token| token.kind != TokenKind::Comment);
        let tokens: Box<dyn Iterator<Item = Token<'a>>> = Box::new(tokens);
        Self {
            tokens: tokens.peekable(),
            last_span: 0..0,
            taken: 0,
            nesting: 0,
        }
    }

    pub fn peek(&mut self) -> Option<&Token<'a>> {
        self.tokens.peek()
    }

    pub fn is_at(&mut self, text: &str) -> bool {
        self.peek().is_some_and(|token| token.is(text))
    }

    fn take_if(&mut self, is_wanted: impl FnOnce(&Token) -> bool) -> Option<Token<'a>> {
        let token = self.tokens.next_if(|token| is_wanted(token))?;
        self.last_span = token.span.clone();
        self.taken += 1;
        Some(token)
    }

    /// Takes this sign or word if it comes next, and says whether it did.
    pub fn take(&mut self, text: &str) -> bool {
        self.take_if(|token| token.is(text)).is_some()
    }

    pub fn take_kind(&mut self, kind: TokenKind) -> Option<Token<'a>> {
        self.take_if(|token| token.kind == kind)
    }

    /// A word, which may be a keyword.
    pub fn take_word(&mut self) -> Option<Word> {
        let token = self.take_kind(TokenKind::Word)?;
        Some(Word {
            text: token.text.to_owned(),
            span: token.span,
        })
    }

    pub fn take_name(&mut self) -> Option<Word> {
        let is_keyword = KEYWORDS.iter().any(|keyword| self.is_at(keyword));
        if is_keyword { None } else { self.take_word() }
    }

    pub fn take_string(&mut self) -> Option<StringLiteral> {
        let token = self.take_kind(TokenKind::String)?;
        let mut characters = token.text.chars();
        let start = token.span.start + characters.next()?.len_utf8();
        characters.next_back();
        let inside = characters.as_str();
        Some(StringLiteral {
            text: inside.to_owned(),
            span: start..start + inside.len(),
        })
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.take(text) {
            Ok(())
        } else {
            Err(self.unexpected(&format!("`{text}`"), &[text]))
        }
    }

    pub fn check_length(&self) -> Result<()> {
        if self.taken <= limits::QUERY_TOKENS {
            return Ok(());
        }
        let most = text::grouped(limits::QUERY_TOKENS as u64);
        Err(Error::at(
            self.last_span.clone(),
            format!("a query has at most {most} words and signs"),
        ))
    }

    /// The error for whatever comes next. `words` are those that it could be a typo for.
    pub fn unexpected(&mut self, wanted: &str, words: &[&str]) -> Error {
        let last_span = self.last_span.clone();
        let Some(token) = self.peek() else {
            return Error::at(
                last_span,
                format!("the query ends here, and needs {wanted}"),
            );
        };
        let found = text::shortened(token.text, QUOTED);
        let near_word = text::nearest(
            token.text,
            words.iter().copied().filter(|word| word.len() > 1),
        );
        let message = match (token.kind, near_word) {
            (TokenKind::UnclosedString, _) => "this string has no closing quote".to_owned(),
            (TokenKind::UnclosedComment, _) => "this comment has no closing */".to_owned(),
            (TokenKind::Unexpected, _) => unexpected_message(&found),
            (TokenKind::Word, Some(word)) => {
                format!("expected {wanted}, not `{found}`; did you mean `{word}`?")
            }
            _ => format!("expected {wanted}, not `{found}`"),
        };
        Error::at(token.span.clone(), message)
    }
}

fn unexpected_message(unexpected: &str) -> String {
    match unexpected {
        "%" => "a share is written from 0 to 1, so 40% is 0.4".to_owned(),
        "&" | "|" | "!" => "conditions are joined with the words and, or and not".to_owned(),
        _ => unexpected
            .chars()
            .next()
            .and_then(look_alike_message)
            .unwrap_or_else(|| format!("`{unexpected}` has no meaning in a query")),
    }
}
