//! The parser's place among the tokens, and its words for what it did not expect.

use std::iter::Peekable;

use super::syntax::{Span, StringLiteral, Word};
use super::token::{Token, TokenKind, tokens};
use crate::cards::look_alike_message;
use crate::error::{Error, Result};
use crate::{limits, text};

pub const KEYWORDS: [&str; 13] = [
    "select", "from", "where", "as", "and", "or", "not", "in", "case", "when", "then", "else",
    "end",
];

/// Characters of a token that an error repeats.
const QUOTED: usize = 30;

pub struct Cursor<'a> {
    tokens: Peekable<Box<dyn Iterator<Item = Token<'a>> + 'a>>,
    /// That of the latest token to be taken.
    pub last_span: Span,
    /// The tokens that have been taken for this query.
    pub taken: usize,
    /// The brackets, calls and cases that are open.
    pub nesting: usize,
}

impl<'a> Cursor<'a> {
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

    /// The error for whatever comes next. `words` are those that it could be a slip for.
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
            (TokenKind::Stray, _) => stray_message(&found),
            (TokenKind::Word, Some(word)) => {
                format!("expected {wanted}, not `{found}`; did you mean `{word}`?")
            }
            _ => format!("expected {wanted}, not `{found}`"),
        };
        Error::at(token.span.clone(), message)
    }
}

fn stray_message(stray: &str) -> String {
    match stray {
        "%" => "a share is written from 0 to 1, so 40% is 0.4".to_owned(),
        "&" | "|" | "!" => "conditions are joined with the words and, or and not".to_owned(),
        _ => stray
            .chars()
            .next()
            .and_then(look_alike_message)
            .unwrap_or_else(|| format!("`{stray}` has no meaning in a query")),
    }
}
