//! The state of a run. `evaluate` and `decide` add what can be asked of it.
//!
//! One interpreter serves all the hands of a question: deal it a hand, ask, and deal the next.
//! Dealing allocates nothing.

use super::cache::FunctionCache;
use super::equities::Equities;
use super::known_cards::KnownCards;
use super::random::RandomDraws;
use super::table::TableReader;
use super::trace::ReadRecorder;
use super::variables::VariableValues;
use crate::cards::CardSet;
use crate::ppl::expression::Expression;
use crate::ppl::program::{FunctionId, VariableId, Variables};
use crate::ppl::rule_file::RuleFile;
use crate::ppl::scenario::Scenario;
use crate::ppl::symbols::BoardByStreet;

pub struct Interpreter<'a> {
    pub(super) file: &'a RuleFile,
    /// The function that decides the scenario's street.
    pub(super) street_function: Option<FunctionId>,
    pub(super) variables: &'a Variables,
    pub(super) equities: &'a dyn Equities,
    /// Whether a symbol that needs a flop is an error before it. In a rule file it is just false.
    pub(super) insists_on_flop: bool,

    pub(super) cards: KnownCards,
    pub(super) table: TableReader<'a>,
    pub(super) values: VariableValues,
    pub(super) cache: FunctionCache,
    pub(super) random: RandomDraws,
    pub(super) recorder: ReadRecorder,
    /// How many formulas are being worked out, one inside another.
    pub(super) depth: usize,
    /// How many random numbers this hand has drawn.
    pub(super) draws: usize,
}

impl<'a> Interpreter<'a> {
    /// For the file's own rules, or for an expression that was read with it.
    pub fn new(
        file: &'a RuleFile,
        expression: Option<&'a Expression>,
        scenario: &'a Scenario,
        equities: &'a dyn Equities,
    ) -> Self {
        let variables = match expression {
            Some(expression) => &expression.variables,
            None => &file.program.variables,
        };
        Self {
            file,
            street_function: file.program.street_function(scenario.street),
            variables,
            equities,
            insists_on_flop: expression.is_some(),
            cards: KnownCards::default(),
            table: TableReader::new(scenario),
            values: VariableValues::new(variables, scenario),
            cache: FunctionCache::new(file.program.functions.len()),
            random: RandomDraws::new(),
            recorder: ReadRecorder::default(),
            depth: 0,
            draws: 0,
        }
    }

    /// Starts afresh with these cards. [`KnownCards`] says when they are `None`.
    pub fn deal(&mut self, hole: Option<CardSet>, board: Option<BoardByStreet>) -> &mut Self {
        self.cards = KnownCards { hole, board };
        self.values.undo_changes();
        self.cache.start_next_hand();
        self.draws = 0;
        self
    }

    /// Fixes the first random numbers for one run of a hand, so that its runs cover them evenly.
    pub fn spread_draws(&mut self, run: usize, runs: usize) -> &mut Self {
        self.random.spread_evenly(run, runs);
        self
    }

    /// The scenario's values that any hand has read so far, by name.
    pub fn values_read(&self) -> Vec<(String, f64)> {
        let mut names = Vec::new();
        for (index, variable) in self.variables.all().iter().enumerate() {
            if self.values.was_read(VariableId(index)) {
                names.push(variable.name.as_str());
            }
        }
        // A symbol that the file has read too is listed once, as the file spells it.
        for name in self.table.names_read() {
            let variable = self.variables.find(name);
            if !variable.is_some_and(|variable| self.values.was_read(variable)) {
                names.push(name);
            }
        }

        let with_value = |name: &str| Some((name.to_owned(), self.table.scenario.value(name)?));
        names.into_iter().filter_map(with_value).collect()
    }

    /// How many random numbers this hand has drawn.
    pub fn random_draws(&self) -> usize {
        self.draws
    }

    /// The length of a table that has a place for each line number of the file.
    pub fn line_table_len(&self) -> usize {
        self.file.source.lines().count() + 1
    }
}
