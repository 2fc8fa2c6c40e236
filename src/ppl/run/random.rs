//! The numbers that `Random` draws.
//!
//! A hand whose rules draw a random number is run many times, to find how often it does each
//! thing. Chance would make those shares noisy, so the first draws of each run are spread evenly.
//! Over 200 runs the first draw is 0.0025, 0.0075 and so on up to 0.9975, and `Random < 25` is true
//! in exactly 50 of them.
//!
//! The next three draws go round and round the same interval in irrational steps. Those never fall
//! in with the first draw or each other, so pairs of draws are spread evenly too. Any further draw
//! comes from a random stream with a fixed seed.

use crate::lanes::RandomStream;

/// Runs of a hand whose rules draw a random number. Each stands for half a percent of the hand.
pub const MIXED_RUNS: usize = 200;

/// The draws of a run that are spread evenly.
const EVEN_DRAWS: usize = 4;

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
