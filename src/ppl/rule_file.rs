//! A rule file that has been read and checked, and what can be asked of it without running it.

use super::check::check_calls;
use super::program::{Definition, FunctionId, LineWarning, ListId, Needs, Program, Rule};
use super::read::{Diagnostics, read_file};
use super::scenario::Scenario;
use super::symbols::symbol_names;
use crate::error::{Error, Field, Result};
use crate::game::Street;
use crate::text;

/// The faults that one error carries.
const MOST_ERRORS: usize = 10;
/// Characters of a rule that a trace repeats.
const QUOTED_RULE: usize = 200;

/// The default one is empty.
#[derive(Default)]
pub struct RuleFile {
    path: String,
    pub(super) source: String,
    pub(super) program: Program,
    /// In the order of the file.
    pub warnings: Vec<LineWarning>,
}

/// A function or a list, as it is shown to users.
#[derive(Clone, Copy, Debug)]
pub struct NamedDefinition<'a> {
    pub name: &'a str,
    /// The line of its header.
    pub line: usize,
    pub needs: Needs,
    pub definition: Definition,
}

impl RuleFile {
    /// Reads a whole file, for hands of `hole_cards` cards. An error carries the first few faults.
    pub fn load(path: &str, source: String, hole_cards: usize) -> Result<Self> {
        let mut file = Self {
            path: path.to_owned(),
            source,
            ..Self::default()
        };

        let mut found = Diagnostics::default();
        if let Err(error) = file.read_and_check(hole_cards, &mut found) {
            found.errors.push(error);
        }
        file.report_first(found.errors)?;

        file.warnings = found.warnings;
        file.warnings.sort();
        Ok(file)
    }

    fn read_and_check(&mut self, hole_cards: usize, found: &mut Diagnostics) -> Result<()> {
        self.program = read_file(&self.source, hole_cards, found)?;
        check_calls(&mut self.program)
    }

    /// Fails with the errors that come first in the file, if there are any.
    fn report_first(&self, mut errors: Vec<Error>) -> Result<()> {
        errors.sort_by_key(|error| error.span().map(|span| span.start));
        errors.truncate(MOST_ERRORS);
        Error::gather(
            errors
                .into_iter()
                .map(|error| self.in_file(error))
                .collect(),
        )
    }

    fn in_file(&self, error: Error) -> Error {
        error.in_text(Field::File(self.path.clone()), &self.source)
    }

    /// Places an error at a rule, unless a function that the rule called has placed it already.
    pub(super) fn at_rule(&self, rule: &Rule, error: Error) -> Error {
        self.in_file(error.or_at(rule.span.clone()))
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// The rule on one line, cut short if it is long.
    pub(super) fn text_of(&self, rule: &Rule) -> String {
        // A word and its blank are two characters at least, so more words would not be shown.
        let words: Vec<&str> = self.source[rule.span.clone()]
            .split_whitespace()
            .take(QUOTED_RULE / 2)
            .collect();
        text::shortened(&words.join(" "), QUOTED_RULE)
    }

    /// Whether it has no text, as when no file was named.
    pub fn is_empty(&self) -> bool {
        self.source.is_empty()
    }

    /// Whether this street has any rule.
    pub fn decides(&self, street: Street) -> bool {
        self.program
            .street_function(street)
            .is_some_and(|function| self.program.function(function).has_rules())
    }

    /// The functions that decide no street, and the lists, in the order of the file.
    pub fn named_definitions(&self) -> Vec<NamedDefinition<'_>> {
        let mut all = Vec::new();
        for (index, function) in self.program.functions.iter().enumerate() {
            all.push(NamedDefinition {
                name: &function.name,
                line: function.line,
                needs: function.needs,
                definition: Definition::Function(FunctionId(index)),
            });
        }
        for (index, list) in self.program.lists.iter().enumerate() {
            all.push(NamedDefinition {
                name: &list.name,
                line: list.line,
                needs: Needs::HAND,
                definition: Definition::List(ListId(index)),
            });
        }

        let streets: Vec<Definition> = Street::ALL
            .into_iter()
            .filter_map(|street| self.program.street_function(street))
            .map(Definition::Function)
            .collect();
        all.retain(|named| {
            let is_replaced = self.program.names.find(named.name) != Some(named.definition);
            !is_replaced && !streets.contains(&named.definition)
        });
        all.sort_by_key(|named| named.line);
        all
    }

    /// The names that have no value unless a scenario sets one, each with its first line.
    pub fn unknown_names(&self) -> impl Iterator<Item = (&str, usize)> {
        let variables = self.program.variables.all().iter();
        variables
            .filter(|variable| variable.is_unknown())
            .map(|variable| (variable.name.as_str(), variable.line))
    }

    /// Whether setting this name could change anything.
    pub fn reads(&self, name: &str) -> bool {
        self.program.variables.find(name).is_some() || Scenario::knows(name)
    }

    /// The end of a message that offers the known name nearest to this one, or nothing.
    pub fn suggestion(&self, name: &str) -> String {
        let mut known: Vec<&str> = symbol_names().chain(Scenario::names()).collect();
        known.extend(self.program.names.iter());

        match text::nearest(name, known) {
            Some(near) => format!("; did you mean {near}?"),
            None => String::new(),
        }
    }
}
