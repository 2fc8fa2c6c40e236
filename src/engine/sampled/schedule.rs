//! Cutting a sampled run into chunks that start small, so that its path shows from the start.
//!
//! The first chunk is about a thousand trials. Each later one adds a quarter to the trials so far,
//! until chunks reach their full size of [`Control::CHUNK_WORK`]. Every size is a whole number of
//! batches: with batches of 32 trials, the chunks end at 992, 1,408, 1,824, 2,272 and so on.

use super::sampler::Sampler;
use crate::engine::control::Control;

const FIRST_CHUNK_TRIALS: f64 = 1000.0;
const FEWEST_CHUNK_TRIALS: f64 = 400.0;
/// A growing chunk is the trials so far, divided by this.
const GROWTH_DIVISOR: u64 = 4;

pub struct Schedule {
    /// The first trial of each growing chunk.
    growing_starts: Vec<u64>,
    /// The first trial after the growing chunks.
    full_start: u64,
    full_size: u64,
    trials: u64,
}

impl Schedule {
    pub fn new(sampler: &Sampler, trials: u64) -> Self {
        let batch = sampler.batch_trials();
        let in_whole_batches =
            |trials: f64| (trials / batch as f64).max(1.0).round() as u64 * batch;
        let full_size = in_whole_batches(Control::CHUNK_WORK / sampler.work);

        let mut growing_starts = Vec::new();
        let mut start = 0;
        while start / GROWTH_DIVISOR < full_size && start < trials {
            growing_starts.push(start);
            let size = if start == 0 {
                FIRST_CHUNK_TRIALS
            } else {
                (start as f64 / GROWTH_DIVISOR as f64).max(FEWEST_CHUNK_TRIALS)
            };
            start += in_whole_batches(size).min(full_size);
        }
        Self {
            growing_starts,
            full_start: start,
            full_size,
            trials,
        }
    }

    pub fn chunks(&self) -> u64 {
        let full_chunks = self
            .trials
            .saturating_sub(self.full_start)
            .div_ceil(self.full_size);
        self.growing_starts.len() as u64 + full_chunks
    }

    pub fn trials_in(&self, chunk: u64) -> u64 {
        self.start(chunk + 1) - self.start(chunk)
    }

    fn start(&self, chunk: u64) -> u64 {
        let start = match chunk.checked_sub(self.growing_starts.len() as u64) {
            None => self.growing_starts[chunk as usize],
            Some(full_chunks_before) => self.full_start + full_chunks_before * self.full_size,
        };
        start.min(self.trials)
    }
}
