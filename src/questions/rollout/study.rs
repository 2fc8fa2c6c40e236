//! The study: many random hands, each estimated in several ways and then shown down.

use std::ops::{ControlFlow, Range};

use super::findings::Rollout;
use super::one_hand::OneHandOptions;
use super::sums::StudySums;
use crate::engine::{Control, Estimator, Experiment};
use crate::error::Result;
use crate::game::Game;
use crate::lanes::WIDTH;
use crate::questions::Question;
use crate::spot::{Context, Reporter};

/// The engine plays a batch of hands at once, one in each lane.
const BATCH_HANDS: u64 = WIDTH as u64;

/// However cheap its hands, a chunk of work has at most this many batches.
const MAX_BATCHES_PER_CHUNK: f64 = 64.0;

pub struct StudyOptions {
    pub players: usize,
    pub hands: u64,
    /// In the order of the report's conditions.
    pub estimators: Vec<Estimator>,
    pub keeps_rows: bool,
    pub shows_percents: bool,
}

impl StudyOptions {
    pub fn run(&self, context: &Context, reporter: &mut Reporter<Rollout>) -> Rollout {
        let experiment = self.experiment(context.seed);
        let batches = self.hands.div_ceil(BATCH_HANDS);
        let per_chunk = batches_per_chunk(&experiment);
        let work = |chunk: u64| {
            let first = chunk * per_chunk;
            let end = batches.min(first + per_chunk);
            self.play(&experiment, first..end, &context.control)
        };

        let progress = |sums: &StudySums| sums.hands as f64 / self.hands as f64;
        let findings = |sums: &StudySums| Rollout {
            conditions: sums.conditions(),
            rows: sums.rows.clone(),
            percents: self.shows_percents,
            ..Rollout::blank(self.players, context.seed)
        };

        let mut total = StudySums::new(self.players, &self.estimators);
        let chunks = batches.div_ceil(per_chunk);
        let complete = context.control.in_order(chunks, work, |sums| {
            total.merge(sums);
            reporter.offer(progress(&total), || findings(&total));
            ControlFlow::Continue(())
        });

        reporter.end_part(complete, progress(&total));
        findings(&total)
    }

    fn experiment(&self, seed: u64) -> Experiment {
        Experiment {
            opponents: self.players - 1,
            estimators: self.estimators.clone(),
            seed,
        }
    }

    /// The sums over these batches, or `None` when cancelled.
    fn play(
        &self,
        experiment: &Experiment,
        batches: Range<u64>,
        control: &Control,
    ) -> Option<StudySums<'_>> {
        let mut sums = StudySums::new(self.players, &self.estimators);
        for batch in batches {
            let hands_left = self.hands - batch * BATCH_HANDS;
            let hands = hands_left.min(BATCH_HANDS) as usize;
            experiment.play(batch, hands, control, |hand| {
                sums.add(&hand);
                if self.keeps_rows {
                    sums.add_row(&hand);
                }
            })?;
        }
        Some(sums)
    }
}

fn batches_per_chunk(experiment: &Experiment) -> u64 {
    let hands_per_chunk = Control::CHUNK_WORK / experiment.hand_work();
    (hands_per_chunk / BATCH_HANDS as f64).clamp(1.0, MAX_BATCHES_PER_CHUNK) as u64
}

pub enum RolloutOptions {
    Study(StudyOptions),
    OneHand(OneHandOptions),
}

impl Question for RolloutOptions {
    type Answer = Rollout;

    fn run(self, context: &Context, reporter: &mut Reporter<Rollout>) -> Result<Rollout> {
        Ok(match self {
            Self::Study(study) => study.run(context, reporter),
            Self::OneHand(one_hand) => one_hand.run(context, reporter),
        })
    }
}

/// The only game that a rollout plays, whatever game the user prefers.
pub const ROLLOUT_GAME: Game = Game::Holdem3;
