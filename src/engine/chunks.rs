//! Cutting numbered steps into chunks, and visiting the chunks in a scattered order.
//!
//! Neighbouring steps often need the same shared values, and two threads that ran them at once
//! would wait for each other. So each turn jumps ahead by a stride that has no factor in common
//! with the number of chunks, which reaches every chunk once. Ten chunks have a stride of 3, and
//! are visited in the order 0, 3, 6, 9, 2, 5, 8, 1, 4, 7.

use std::ops::Range;

use super::control::Control;

/// The smaller part of the golden section. Its multiples spread most evenly round a circle.
const GOLDEN_SECTION: f64 = 0.382;

/// Steps, cut into chunks of about [`Control::CHUNK_WORK`].
pub struct Chunks {
    steps: u64,
    count: u64,
    stride: u64,
}

impl Chunks {
    /// `work` is the counted nanoseconds of all the steps together.
    pub fn new(steps: u64, work: f64) -> Self {
        let count = ((work / Control::CHUNK_WORK) as u64).clamp(1, steps.max(1));
        let mut stride = (count as f64 * GOLDEN_SECTION) as u64;
        while gcd(stride, count) != 1 {
            stride += 1;
        }
        Self {
            steps,
            count,
            stride,
        }
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// The steps of the chunk that is visited on this turn.
    pub fn steps_of_turn(&self, turn: u64) -> Range<u64> {
        let travelled = u128::from(turn) * u128::from(self.stride);
        let chunk = (travelled % u128::from(self.count)) as u64;
        self.first_step(chunk)..self.first_step(chunk + 1)
    }

    fn first_step(&self, chunk: u64) -> u64 {
        (u128::from(self.steps) * u128::from(chunk) / u128::from(self.count)) as u64
    }
}

/// The greatest common divisor, by Euclid's algorithm.
pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_is_visited_once() {
        for wanted_chunks in 0..60 {
            let chunks = Chunks::new(50, f64::from(wanted_chunks) * Control::CHUNK_WORK);
            let turns = 0..chunks.count();
            let mut steps: Vec<u64> = turns.flat_map(|turn| chunks.steps_of_turn(turn)).collect();
            steps.sort_unstable();
            assert!(steps.into_iter().eq(0..50), "{wanted_chunks} chunks");
        }
    }
}
