//! The table symbols that are read without a file naming them, as `PotSize` is by `RaisePot`.

use crate::game::Street;
use crate::ppl::scenario::{Scenario, TableSymbol};

/// Reads a scenario, and remembers what it read.
///
/// A report lists every value that was read, so read a symbol only once it is sure to matter.
pub struct TableReader<'a> {
    pub scenario: &'a Scenario,
    read: Vec<(TableSymbol, f64)>,
}

impl<'a> TableReader<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        Self {
            scenario,
            read: Vec::new(),
        }
    }

    pub fn get(&mut self, wanted: TableSymbol) -> f64 {
        if let Some(&(_, value)) = self.read.iter().find(|(symbol, _)| *symbol == wanted) {
            return value;
        }

        let value = self.scenario.value_of(wanted);
        self.read.push((wanted, value));
        value
    }

    pub fn opponents(&mut self) -> usize {
        self.get(TableSymbol::Opponents) as usize
    }

    pub fn is_preflop(&self) -> bool {
        self.scenario.street == Street::Preflop
    }

    pub fn names_read(&self) -> impl Iterator<Item = &'static str> {
        self.read.iter().map(|(symbol, _)| symbol.name())
    }
}
