//! The values of the variables during a run.
//!
//! Every hand starts from the values that the user set. A file may have thousands of variables while
//! a hand changes few, so each change is logged, and just those are put back before the next hand.

use crate::ppl::program::{VariableId, VariableKind, Variables};
use crate::ppl::scenario::Settings;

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
    pub fn new(variables: &Variables, settings: &Settings) -> Self {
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
