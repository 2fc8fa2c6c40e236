//! The values of the functions that have run at this turn.
//!
//! A function runs at most once at a turn. That is part of the language: its `SET`s happen once,
//! and it gives the same value when it is asked again. It also bounds the work, where `f$a` calls
//! `f$b` twice, `f$b` calls `f$c` twice, and so on.
//!
//! Nothing is cleared between turns. Each value is stamped with the number of its turn instead. If
//! turn 7 stored a value, then turn 8 finds the stamp 7, runs the function, and stamps it 8.

use crate::ppl::program::FunctionId;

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
