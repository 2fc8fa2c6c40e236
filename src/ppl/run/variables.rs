//! The values of the variables during a run.
//!
//! Every hand starts from the scenario's values. A file may have thousands of variables while a
//! hand changes few, so each change is logged, and the log is undone before the next hand.

use crate::ppl::program::{VariableId, VariableKind, Variables};
use crate::ppl::scenario::Scenario;

pub struct VariableValues {
    /// By variable. `None` where it has no value.
    values: Vec<Option<f64>>,
    /// By variable, whether any hand has read it.
    was_read: Vec<bool>,
    /// This hand's changes, oldest first.
    undo_log: Vec<Overwritten>,
}

struct Overwritten {
    variable: VariableId,
    value: Option<f64>,
}

impl VariableValues {
    pub fn new(variables: &Variables, scenario: &Scenario) -> Self {
        let values: Vec<Option<f64>> = variables
            .all()
            .iter()
            .map(|variable| {
                let when_unset = match variable.kind {
                    VariableKind::Memory => Some(0.0),
                    VariableKind::Table | VariableKind::Computed => None,
                };
                scenario.value(&variable.name).or(when_unset)
            })
            .collect();
        Self {
            was_read: vec![false; values.len()],
            values,
            undo_log: Vec::new(),
        }
    }

    /// The value, which a report then lists among those that were read.
    pub fn read(&mut self, variable: VariableId) -> Option<f64> {
        self.was_read[variable.0] = true;
        self.peek(variable)
    }

    /// The value, without counting it as read.
    pub fn peek(&self, variable: VariableId) -> Option<f64> {
        self.values[variable.0]
    }

    pub fn was_read(&self, variable: VariableId) -> bool {
        self.was_read[variable.0]
    }

    pub fn store(&mut self, variable: VariableId, new_value: f64) {
        let value = self.values[variable.0].replace(new_value);
        self.undo_log.push(Overwritten { variable, value });
    }

    pub fn undo_changes(&mut self) {
        while let Some(Overwritten { variable, value }) = self.undo_log.pop() {
            self.values[variable.0] = value;
        }
    }
}
