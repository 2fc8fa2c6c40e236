//! The state of reading the body of one function. `words`, `formula` and `rules` add the grammar.

use std::ops::Range;

use super::dialect::PplDialect;
use crate::error::{Error, Result};
use crate::ppl::program::{DefinedNames, FunctionId, LineWarning, Needs, Variables};
use crate::ppl::token::RuleToken;
use crate::{limits, text};

/// Characters of an unexpected token that the error repeats.
const QUOTED: usize = 30;

/// The byte at which each line of a text starts.
pub struct LineStarts(Vec<usize>);

impl LineStarts {
    pub fn of(source: &str) -> Self {
        let after_breaks = source.match_indices('\n').map(|(at, _)| at + 1);
        Self(std::iter::once(0).chain(after_breaks).collect())
    }

    /// For a text whose lines are of no account.
    pub fn one_line() -> Self {
        Self(vec![0])
    }

    /// Counted from 1.
    pub fn line_at(&self, byte: usize) -> usize {
        self.0.partition_point(|&start| start <= byte)
    }
}

/// What all the bodies of one file share.
pub struct FileContext<'a> {
    pub dialect: PplDialect,
    pub hole_cards: usize,
    /// The lesser `OrBetter` words then take in all that it does.
    pub uses_best_kicker_or_better: bool,
    pub lines: &'a LineStarts,
    pub names: &'a DefinedNames,
    pub variables: &'a mut Variables,
    pub warnings: &'a mut Vec<LineWarning>,
}

pub struct BodyParser<'a, 'f> {
    pub file: &'a mut FileContext<'f>,
    /// Whether the body is rules rather than one expression. In rules, `%` means "percent of".
    pub is_rules: bool,
    /// The functions that the body has named so far.
    pub calls: Vec<FunctionId>,
    /// What the body itself has looked at so far.
    pub needs: Needs,
    /// The index of the next token.
    pub position: usize,
    tokens: &'a [RuleToken<'a>],
    depth: usize,
}

impl<'a, 'f> BodyParser<'a, 'f> {
    pub fn new(file: &'a mut FileContext<'f>, tokens: &'a [RuleToken<'a>]) -> Self {
        Self {
            file,
            is_rules: false,
            calls: Vec::new(),
            needs: Needs::default(),
            position: 0,
            tokens,
            depth: 0,
        }
    }

    pub fn is_old_dialect(&self) -> bool {
        self.file.dialect == PplDialect::Old
    }

    /// The tokens that are not yet read.
    pub fn rest(&self) -> &'a [RuleToken<'a>] {
        &self.tokens[self.position..]
    }

    pub fn peek(&self) -> Option<RuleToken<'a>> {
        self.tokens.get(self.position).copied()
    }

    /// The token after the next.
    pub fn peek_second(&self) -> Option<RuleToken<'a>> {
        self.tokens.get(self.position + 1).copied()
    }

    pub fn advance(&mut self) {
        self.position += 1;
    }

    /// Takes the next token if it passes the test.
    pub fn eat_if(&mut self, test: impl FnOnce(&RuleToken) -> bool) -> Option<RuleToken<'a>> {
        let token = self.peek().filter(test)?;
        self.advance();
        Some(token)
    }

    /// Takes the next token if it is this keyword or sign.
    pub fn eat(&mut self, keyword: &str) -> bool {
        self.eat_if(|token| token.is(keyword)).is_some()
    }

    /// Takes the next token, which must be this sign.
    pub fn expect_sign(&mut self, sign: &str) -> Result<()> {
        if self.eat(sign) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{sign}`")))
        }
    }

    fn last_taken(&self) -> RuleToken<'a> {
        self.tokens[self.position - 1]
    }

    /// The bytes from this token to the last one that was taken.
    pub fn span_from(&self, first: RuleToken) -> Range<usize> {
        first.start..self.last_taken().span().end
    }

    pub fn line_of(&self, token: RuleToken) -> usize {
        self.file.lines.line_at(token.start)
    }

    pub fn warn(&mut self, line: usize, message: impl Into<String>) {
        let message = message.into();
        self.file.warnings.push(LineWarning { line, message });
    }

    /// An error at the next token, or at the last when there is no next.
    pub fn expected(&self, what: &str) -> Error {
        match self.peek() {
            Some(token) => {
                let found = text::shortened(token.text, QUOTED);
                Error::at(token.span(), format!("expected {what}, found `{found}`"))
            }
            None => {
                let span = self.tokens.last().map_or(0..0, RuleToken::span);
                Error::at(span, format!("expected {what} after this"))
            }
        }
    }

    /// Parses one level further in. All recursion that the text can prolong goes through here.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= limits::NESTING {
            let message = format!("this is nested more than {} deep", limits::NESTING);
            return Err(Error::at(self.last_taken().span(), message));
        }

        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }
}
