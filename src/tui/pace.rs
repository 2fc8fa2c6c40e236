//! A sample played slowly enough to follow.
//!
//! Each step is an ordinary run of the spot, with one seed and about twice the trials of the step before. So
//! every pane firms up together, and `--trials` with `--seed` gives the very same figures.

use super::form::SpotForm;
use crate::engine::Checkpoint;
use crate::request::{Command, Request};

/// The steps of the first power of ten, which each later one repeats.
const FIRST_TRIALS: [u64; 3] = [10, 20, 50];
/// Ten million trials, which take about as long as a step.
const LAST_STEP: u32 = 18;

pub struct Pace {
    /// Any change to it ends the play.
    pub spot: SpotForm,
    pub seed: u64,
    step: u32,
    pub is_playing: bool,
    /// The estimates of the steps so far.
    pub path: Vec<Checkpoint>,
}

impl Pace {
    pub fn new(spot: SpotForm, seed: u64) -> Self {
        Self {
            spot,
            seed,
            step: 0,
            is_playing: true,
            path: Vec::new(),
        }
    }

    pub fn trials(&self) -> u64 {
        let per_power = FIRST_TRIALS.len() as u32;
        FIRST_TRIALS[(self.step % per_power) as usize] * 10_u64.pow(self.step / per_power)
    }

    pub fn is_at_end(&self) -> bool {
        self.step == LAST_STEP
    }

    pub fn step_by(&mut self, steps: i32) {
        self.step = self.step.saturating_add_signed(steps).min(LAST_STEP);
        self.is_playing &= !self.is_at_end();
    }

    /// Takes the estimates of a step, in place of any from as many trials or more.
    pub fn record(&mut self, estimates: Checkpoint) {
        self.path
            .retain(|earlier| earlier.trials < estimates.trials);
        self.path.push(estimates);
    }

    /// Makes a pane's request that of this step, if the pane shows equities.
    pub fn apply(&self, request: &mut Request) {
        use Command::{Breakdown, Hands, Next, Simulate, Unroll};

        if matches!(
            request.command,
            Simulate | Hands | Next | Breakdown | Unroll
        ) {
            (request.exact, request.auto, request.precision) = (false, false, None);
            request.trials = Some(self.trials());
            request.seed.get_or_insert(self.seed);
        }
    }
}
