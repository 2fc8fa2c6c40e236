//! An expression in a range or a board field. It may use the names of a rule file.

use super::program::{Formula, Needs, Variables};
use super::read::read_expression;
use super::rule_file::RuleFile;
use super::symbols::{TestedCards, find_library_symbol};
use super::token::{RuleToken, has_prefix, tokens, without_comments};
use crate::error::{Error, Result};
use crate::{limits, text};

const MAX_WARNINGS: usize = 20;
/// Characters of an unknown name that the error repeats.
const QUOTED: usize = 40;
/// A word such as `listen` is also a pattern of six cards in the range language.
const LONGEST_PATTERN: usize = 6;

pub struct Expression {
    pub(super) formula: Formula,
    /// The file's variables, and then the expression's own.
    pub(super) variables: Variables,
    pub needs: Needs,
    pub warnings: Vec<String>,
}

impl RuleFile {
    /// Whether an expression that starts with this word is OpenPPL.
    pub fn starts_expression(&self, word: &str) -> bool {
        let is_card_test = word
            .split_once('$')
            .is_some_and(|(lead, _)| TestedCards::called(lead).is_some());
        let is_function = has_prefix(word, "f$");
        let looks_like_list = has_prefix(word, "list") && word.len() > LONGEST_PATTERN;

        is_card_test
            || is_function
            || looks_like_list
            || self.program.names.find_list(word).is_some()
            || find_library_symbol(word).is_some()
    }

    /// Reads an expression, in which every name must have a value.
    pub fn expression(&self, source: &str, hole_cards: usize) -> Result<Expression> {
        if source.len() > limits::RULE_FILE_BYTES {
            let megabytes = limits::RULE_FILE_BYTES >> 20;
            return Err(Error::input(format!(
                "an expression is at most {megabytes} MB long"
            )));
        }

        let clean = without_comments(source, 0)?;
        let tokens = tokens(&clean, 0);
        let read = read_expression(&tokens, &self.program, hole_cards)?;

        let own_variables = &read.variables.all()[self.program.variables.all().len()..];
        if let Some(unknown) = own_variables.iter().find(|variable| variable.is_unknown()) {
            return Err(self.unknown_name(&unknown.name, &tokens, source));
        }

        let warnings = read.warnings.into_iter().take(MAX_WARNINGS);
        Ok(Expression {
            formula: read.formula,
            variables: read.variables,
            needs: read.needs,
            warnings: warnings.map(|warning| warning.message).collect(),
        })
    }

    fn unknown_name(&self, name: &str, tokens: &[RuleToken], source: &str) -> Error {
        let belongs_in_file = has_prefix(name, "f$") || has_prefix(name, "list");
        let hint = if belongs_in_file && self.is_empty() {
            "; it needs a rule file (--rules FILE)".to_owned()
        } else {
            self.suggestion(name)
        };

        // A name inside a word such as `me_st_X_name` has no token of its own.
        let span = tokens
            .iter()
            .find(|token| token.text == name)
            .map_or(0..source.len(), RuleToken::span);
        let name = text::shortened(name, QUOTED);
        Error::at(span, format!("{name} is not a known name{hint}"))
    }
}
