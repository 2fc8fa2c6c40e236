//! The values of the functions that have run for this hand.
//!
//! A function runs at most once for a hand. That is part of the language: its `SET`s happen once,
//! and it gives the same value when it is asked again. It also bounds the work, where `f$a` calls
//! `f$b` twice, `f$b` calls `f$c` twice, and so on.
//!
//! Nothing is cleared between hands. Each value is stamped with the number of its hand instead. If
//! hand 7 stored a value, then hand 8 finds the stamp 7, runs the function, and stamps it 8.

use crate::ppl::program::FunctionId;

pub struct FunctionCache {
    /// By function.
    values: Vec<StampedValue>,
    /// Counted from 1, so that no hand has the stamp 0 that the values start with.
    hand_number: u64,
}

#[derive(Clone, Copy, Default)]
struct StampedValue {
    hand_number: u64,
    value: f64,
}

impl FunctionCache {
    pub fn new(function_count: usize) -> Self {
        Self {
            values: vec![StampedValue::default(); function_count],
            hand_number: 1,
        }
    }

    pub fn start_next_hand(&mut self) {
        self.hand_number += 1;
    }

    pub fn get(&self, function: FunctionId) -> Option<f64> {
        let stamped = self.values[function.0];
        (stamped.hand_number == self.hand_number).then_some(stamped.value)
    }

    pub fn insert(&mut self, function: FunctionId, value: f64) {
        self.values[function.0] = StampedValue {
            hand_number: self.hand_number,
            value,
        };
    }
}
