//! A file as one player: the state that lasts through a hand, and a [`Turn`] for each decision.
//!
//! One interpreter serves all the hands of a question: start a hand, take its turns, and start the
//! next. None of that allocates.

use super::chances::ChanceSource;
use super::decide::ReadRecorder;
use super::known_cards::KnownCards;
use super::variables::{Memory, RandomDraws, VariableValues};
use crate::game::Street;
use crate::lanes::RandomStream;
use crate::ppl::expression::Expression;
use crate::ppl::program::{FunctionId, VariableId, VariableKind, Variables};
use crate::ppl::rule_file::RuleFile;
use crate::ppl::scenario::{Scenario, TableValues};
use crate::ppl::table::TableView;

pub struct Interpreter<'a> {
    file: &'a RuleFile,
    variables: &'a Variables,
    settings: &'a TableValues,
    is_for_expression: bool,
    /// The variable of `randomround`, and the street of the last turn.
    round_random: Option<VariableId>,
    street: Street,
    state: RunState,
}

pub(super) struct RunState {
    pub values: VariableValues,
    pub cache: FunctionCache,
    pub random: RandomDraws,
    pub recorder: ReadRecorder,
    /// How many random numbers this hand has drawn.
    pub draws: usize,
}

/// All that a file can see at one decision.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub table: TableView<'a>,
    pub cards: KnownCards,
    pub equities: &'a dyn ChanceSource,
    /// Whether it is the decision that the user's values of the table's symbols describe.
    pub is_as_set: bool,
}

/// One decision, or one look at some cards. `evaluate` and `decide` add what can be asked of it.
pub struct Turn<'a> {
    pub(super) file: &'a RuleFile,
    pub(super) variables: &'a Variables,
    pub(super) settings: &'a TableValues,
    /// In an expression, a symbol that needs a flop is an error before it. In rules it is just false.
    pub(super) is_for_expression: bool,
    pub(super) situation: Situation<'a>,
    /// By street, where an expression runs the functions that decide them.
    pub(super) streets: &'a [Situation<'a>],
    pub(super) state: &'a mut RunState,
    /// How many formulas are being worked out, one inside another.
    pub(super) depth: usize,
}

impl<'a> Interpreter<'a> {
    /// For the file's own rules, or for an expression that was read with it.
    pub fn new(
        file: &'a RuleFile,
        expression: Option<&'a Expression>,
        settings: &'a TableValues,
    ) -> Self {
        let variables = match expression {
            Some(expression) => &expression.variables,
            None => &file.program.variables,
        };
        Self {
            file,
            variables,
            settings,
            is_for_expression: expression.is_some(),
            round_random: variables.find("randomround"),
            street: Street::Preflop,
            state: RunState {
                values: VariableValues::new(variables, settings),
                cache: FunctionCache::new(file.program.functions.len()),
                random: RandomDraws::new(),
                recorder: ReadRecorder::default(),
                draws: 0,
            },
        }
    }

    /// Starts a hand with no flag set and nothing in memory.
    pub fn start_again(&mut self) -> &mut Self {
        self.state.values.undo_changes(|_| false);
        self.state.draws = 0;
        self
    }

    /// Starts the next hand of a match, which draws its random numbers from this stream.
    pub fn start_next_hand(&mut self, random: RandomStream) {
        self.end_hand();
        self.state.random = RandomDraws::from_stream(random);
    }

    fn end_hand(&mut self) {
        let variables = self.variables;
        let is_memory = |variable| matches!(variables[variable].kind, VariableKind::Memory);
        self.state.values.undo_changes(is_memory);
    }

    /// What it remembers, for another interpreter of the same file to [`recall`](Self::recall).
    pub fn into_memory(mut self) -> Memory {
        self.end_hand();
        self.state.values.memory()
    }

    pub fn recall(&mut self, memory: Memory) {
        self.state.values.recall(memory);
    }

    /// Fixes the first random numbers for one run of a hand, so that its runs cover them evenly.
    pub fn spread_draws(&mut self, run: usize, runs: usize) -> &mut Self {
        self.state.random.spread_evenly(run, runs);
        self
    }

    /// The hand's next decision. Its flags stay, but every function runs anew.
    pub fn turn<'t>(&'t mut self, situation: Situation<'t>) -> Turn<'t> {
        self.state.cache.start_next_turn();
        let street = situation.table.street();
        if let Some(variable) = self.round_random.filter(|_| street != self.street) {
            self.state.values.put_back(variable);
        }
        self.street = street;
        Turn {
            file: self.file,
            variables: self.variables,
            settings: self.settings,
            is_for_expression: self.is_for_expression,
            situation,
            streets: &[],
            state: &mut self.state,
            depth: 0,
        }
    }

    /// The scenario's values that any hand has read so far, by name.
    pub fn values_read(&self, scenario: &Scenario) -> Vec<(String, f64)> {
        let mut values = Vec::new();
        for (index, variable) in self.variables.all().iter().enumerate() {
            let name = &variable.name;
            let value = match &variable.kind {
                _ if !self.state.values.was_read(VariableId(index)) => None,
                VariableKind::Table(symbol) => self
                    .settings
                    .get(name)
                    .or(Some(symbol.value(scenario.table()))),
                VariableKind::Unknown => self.settings.get_unknown(name),
                VariableKind::Flag | VariableKind::Memory | VariableKind::Computed => {
                    self.settings.get(name)
                }
            };
            values.extend(value.map(|value| (name.clone(), value)));
        }
        values
    }

    /// How many random numbers this hand has drawn.
    pub fn random_draws(&self) -> usize {
        self.state.draws
    }
}

impl<'a> Turn<'a> {
    /// Gives an expression the situations in which a street's own function is to run, by street.
    pub fn with_streets(self, streets: &'a [Situation<'a>]) -> Self {
        Self { streets, ..self }
    }
}

/// The values of the functions that have run at this turn.
///
/// A function runs at most once at a turn. That is part of the language: its `SET`s happen once,
/// and it gives the same value when it is asked again. It also bounds the work, where `f$a` calls
/// `f$b` twice, `f$b` calls `f$c` twice, and so on.
///
/// Nothing is cleared between turns. Each value is stamped with the number of its turn instead. If
/// turn 7 stored a value, then turn 8 finds the stamp 7, runs the function, and stamps it 8.
pub struct FunctionCache {
    /// By function.
    values: Vec<StampedValue>,
    /// Counted from 1, so that no turn has the stamp 0 that the values start with.
    turn_number: u64,
}

#[derive(Clone, Copy, Default)]
struct StampedValue {
    turn_number: u64,
    value: f64,
}

impl FunctionCache {
    pub fn new(function_count: usize) -> Self {
        Self {
            values: vec![StampedValue::default(); function_count],
            turn_number: 1,
        }
    }

    pub fn start_next_turn(&mut self) {
        self.turn_number += 1;
    }

    pub fn get(&self, function: FunctionId) -> Option<f64> {
        let stamped = self.values[function.0];
        (stamped.turn_number == self.turn_number).then_some(stamped.value)
    }

    pub fn insert(&mut self, function: FunctionId, value: f64) {
        self.values[function.0] = StampedValue {
            turn_number: self.turn_number,
            value,
        };
    }
}
