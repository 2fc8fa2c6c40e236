//! The study: many random hands, each estimated in several ways and then shown down.

use std::ops::{ControlFlow, Range};

use super::findings::Rollout;
use super::sums::StudySums;
use crate::analysis::context::Context;
use crate::analysis::defaults::{DEFAULT_ROLLOUT_DEALS, DEFAULT_ROLLOUT_HANDS};
use crate::analysis::reporter::Reporter;
use crate::analysis::request::{Request, RequestOption};
use crate::engine::{BoardPick, Control, Estimator, Experiment};
use crate::error::Result;
use crate::lanes::WIDTH;
use crate::{limits, text};

/// The engine plays a batch of hands at once, one in each lane.
const BATCH_HANDS: u64 = WIDTH as u64;

/// However cheap its hands, a chunk of work has at most this many batches.
const MOST_BATCHES_PER_CHUNK: f64 = 64.0;

pub struct StudyOptions {
    players: usize,
    hands: u64,
    /// In the order of the report's conditions.
    estimators: Vec<Estimator>,
    keeps_rows: bool,
    shows_percents: bool,
}

impl StudyOptions {
    pub fn read(request: &Request, players: usize, models: &[BoardPick]) -> Result<Self> {
        if request.trials.is_some() {
            let message = "applies to one hand; a study takes hands and deals";
            return Err(RequestOption::Trials.error(message));
        }

        let hands = request.hands.unwrap_or(DEFAULT_ROLLOUT_HANDS);
        let hands = RequestOption::Hands.bounded(hands, limits::ROLLOUT_HANDS)?;
        if request.rows && hands > limits::ROLLOUT_ROWS {
            let most = text::grouped(limits::ROLLOUT_ROWS);
            return Err(RequestOption::Rows.error(format!("are kept for at most {most} hands")));
        }

        let deal_counts = read_deal_counts(&request.deals)?;
        let mut estimators = Vec::new();
        for &model in models {
            for &deals in &deal_counts {
                estimators.push(Estimator { deals, pick: model });
            }
        }
        Ok(Self {
            players,
            hands,
            estimators,
            keeps_rows: request.rows,
            shows_percents: request.percents,
        })
    }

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

fn read_deal_counts(asked: &[u64]) -> Result<Vec<u16>> {
    if asked.len() > limits::ROLLOUT_DEAL_COUNTS {
        let message = format!("takes at most {} numbers", limits::ROLLOUT_DEAL_COUNTS);
        return Err(RequestOption::Deals.error(message));
    }

    let counts = if asked.is_empty() {
        &DEFAULT_ROLLOUT_DEALS
    } else {
        asked
    };
    let mut checked = Vec::new();
    for &deals in counts {
        RequestOption::Deals.bounded(deals, limits::ROLLOUT_DEALS.into())?;
        checked.push(deals as u16);
    }
    Ok(checked)
}

fn batches_per_chunk(experiment: &Experiment) -> u64 {
    let hands_per_chunk = Control::CHUNK_WORK / experiment.hand_work();
    (hands_per_chunk / BATCH_HANDS as f64).clamp(1.0, MOST_BATCHES_PER_CHUNK) as u64
}
