//! The values of the variables during a run, the numbers that `Random` draws, and names with no value.
//!
//! Every hand starts from the values that the user set. A file may have thousands of variables while
//! a hand changes few, so each change is logged, and just those are put back before the next hand.

use indexmap::IndexSet;

use super::interpreter::Turn;
use crate::error::Error;
use crate::lanes::RandomStream;
use crate::ppl::program::{VariableId, VariableKind, Variables};
use crate::ppl::rule_file::RuleFile;
use crate::ppl::scenario::TableValues;
use crate::ppl::symbols::seems_about_cards;
use crate::ppl::token::has_prefix;
use crate::text;

pub struct VariableValues {
    /// By variable, as a hand starts. `None` where the table gives the value, or nothing does.
    starting: Vec<Option<f64>>,
    values: Vec<Option<f64>>,
    /// By variable, whether any hand has read it.
    was_read: Vec<bool>,
    changed: Vec<VariableId>,
}

/// What a file remembers from one hand of a match to the next.
#[derive(Clone, Default)]
pub struct Memory(Option<Vec<Option<f64>>>);

impl VariableValues {
    pub fn new(variables: &Variables, settings: &TableValues) -> Self {
        let mut starting = Vec::new();
        for variable in variables.all() {
            starting.push(match variable.kind {
                VariableKind::Flag | VariableKind::Memory => {
                    settings.get(&variable.name).or(Some(0.0))
                }
                VariableKind::Table(_) | VariableKind::Computed => settings.get(&variable.name),
                VariableKind::Unknown => settings.get_unknown(&variable.name),
            });
        }
        Self {
            was_read: vec![false; starting.len()],
            values: starting.clone(),
            starting,
            changed: Vec::new(),
        }
    }

    /// A report then lists it among those that were read.
    pub fn note_read(&mut self, variable: VariableId) {
        self.was_read[variable.0] = true;
    }

    pub fn was_read(&self, variable: VariableId) -> bool {
        self.was_read[variable.0]
    }

    pub fn get(&self, variable: VariableId) -> Option<f64> {
        self.values[variable.0]
    }

    pub fn store(&mut self, variable: VariableId, new_value: f64) {
        self.values[variable.0] = Some(new_value);
        self.changed.push(variable);
    }

    pub fn put_back(&mut self, variable: VariableId) {
        self.values[variable.0] = self.starting[variable.0];
    }

    /// Puts back each variable that has changed, unless it is to be kept.
    pub fn undo_changes(&mut self, is_kept: impl Fn(VariableId) -> bool) {
        while let Some(variable) = self.changed.pop() {
            if !is_kept(variable) {
                self.put_back(variable);
            }
        }
    }

    /// Only between hands.
    pub fn memory(&self) -> Memory {
        Memory(Some(self.values.clone()))
    }

    pub fn recall(&mut self, memory: Memory) {
        if let Memory(Some(values)) = memory {
            self.values = values;
        }
    }
}

/// Runs of a hand whose rules draw a random number. Each stands for half a percent of the hand.
pub const MIXED_RUNS: usize = 200;

/// The draws of a run that are spread evenly.
const EVEN_DRAWS: usize = 4;

/// The numbers that `Random` draws.
///
/// A hand whose rules draw a random number is run many times, to find how often it does each
/// thing. Chance would make those shares noisy, so the first draws of each run are spread evenly.
/// Over 200 runs the first draw is 0.0025, 0.0075 and so on up to 0.9975, and `Random < 25` is true
/// in exactly 50 of them.
///
/// The next three draws go round and round the same interval in irrational steps. Those never fall
/// in with the first draw or each other, so pairs of draws are spread evenly too. Any further draw
/// comes from a random stream with a fixed seed.
pub struct RandomDraws {
    even: Option<[f64; EVEN_DRAWS]>,
    stream: RandomStream,
}

impl RandomDraws {
    pub fn new() -> Self {
        Self::from_stream(RandomStream::new(0, 0))
    }

    /// Draws that are left to chance, as in a match.
    pub fn from_stream(stream: RandomStream) -> Self {
        Self { even: None, stream }
    }

    /// Fixes the first draws for the run with this index, out of so many runs.
    pub fn spread_evenly(&mut self, run: usize, runs: usize) {
        let golden_section = (5f64.sqrt() - 1.0) / 2.0;
        let steps = [1.0 / runs as f64, golden_section, 2f64.sqrt(), 3f64.sqrt()];
        self.even = Some(steps.map(|step| ((run as f64 + 0.5) * step).fract()));
    }

    /// The run's draw with this index, from 0 to below 1.
    pub fn fraction(&mut self, index: usize) -> f64 {
        match self.even {
            Some(even) if index < EVEN_DRAWS => even[index],
            _ => self.stream.fraction(),
        }
    }
}

/// The names that one error lists, and the characters of each.
const MAX_LISTED: usize = 60;
const QUOTED: usize = 60;

impl Turn<'_> {
    /// It lists every other value that this street may need, so that one more run is enough.
    #[cold]
    pub(super) fn has_no_value(&self, name: &str) -> Error {
        let suggestion = self.file.suggestion(name);
        if seems_about_cards(name) {
            return Error::input(RuleFile::about_unknown(name) + &suggestion);
        }

        let is_missing = |other: &&str| {
            let is_unknown = self
                .variables
                .find(other)
                .is_some_and(|id| self.variables[id].is_unknown());
            is_unknown && self.settings.get_unknown(other).is_none() && !seems_about_cards(other)
        };
        let mut missing = IndexSet::from([name]);
        missing.extend(
            self.file
                .variables_on(self.situation.table.street())
                .into_iter()
                .filter(is_missing),
        );

        let setting = |name: &&str| format!("{}=0", text::shortened(name, QUOTED));
        let listed: Vec<String> = missing.iter().take(MAX_LISTED).map(setting).collect();
        let mut message = format!(
            "{name} has no value; set one in the scenario, as in {}",
            listed.join(",")
        );
        if missing.len() > MAX_LISTED {
            message += &format!(" and {} more", missing.len() - MAX_LISTED);
        }
        if missing.iter().any(|name| has_prefix(name, "pt_")) {
            message += "; pt_*=0 sets all of PokerTracker's";
        }
        Error::input(message + &suggestion)
    }
}
