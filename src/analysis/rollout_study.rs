//! The rollout study: many hands, each estimated and then shown down, summed by estimate.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::context::{Context, Reporter};
use super::request::{bad, bounded};
use super::rollout::{best_choice, stays};
use super::{Findings, Opponents, Rollout};
use crate::engine::{BoardPick, Control, DealtHand, Experiment, Showdown};
use crate::error::Result;
use crate::lanes::WIDTH;
use crate::limits;

/// The figures for one opponent model and number of deals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Condition {
    /// Deals behind each estimate.
    pub deals: u16,
    /// The opponent model.
    pub opponents: Opponents,
    /// Hands played.
    pub hands: u64,
    /// The mean estimate.
    pub expected: f64,
    /// The share really won.
    pub actual: f64,
    /// The share really tied.
    pub tied: f64,
    /// The standard error of `expected - actual`.
    pub gap_error: f64,
    /// The square of `expected - actual`.
    pub squared_error: f64,
    /// The buckets' squared differences, weighted by hands.
    pub calibration_error: f64,
    /// The mean of (estimate - outcome) squared.
    pub brier: f64,
    /// Hands that stayed in.
    pub stayed: u64,
    /// The share of those that won.
    pub stayed_won: Option<f64>,
    /// The share of the folded hands that would have won.
    pub folded_won: Option<f64>,
    /// One for each estimate that occurred, lowest first.
    pub buckets: Vec<Bucket>,
}

/// The hands with one estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bucket {
    /// In whole percent.
    pub estimate: u8,
    /// Hands with this estimate.
    pub hands: u64,
    /// Those that won.
    pub won: u64,
}

/// How a hand really fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HandResult {
    /// Strictly highest.
    Won,
    /// Shared the best hand.
    Tied,
    /// Beaten.
    Lost,
}

/// One hand of a study.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandRow {
    /// Our three cards.
    pub hole: String,
    /// The five board cards.
    pub board: String,
    /// The two of them that we play.
    pub chosen: String,
    /// Our hand's name.
    pub name: String,
    /// In whole percent, one for each condition.
    pub estimates: Vec<u8>,
    /// Whether we stay, for each condition.
    pub stays: Vec<bool>,
    /// The opponents' real cards.
    pub opponents: Vec<String>,
    /// The real showdown.
    pub result: HandResult,
}

/// What is kept of any number of hands.
#[derive(Clone)]
struct Sums {
    hands: u64,
    tied: u64,
    /// By condition and estimate.
    buckets: Vec<[Bucket; 101]>,
    rows: Vec<HandRow>,
}

impl Sums {
    fn new(conditions: usize) -> Self {
        let buckets = std::array::from_fn(|estimate| Bucket {
            estimate: estimate as u8,
            hands: 0,
            won: 0,
        });
        Self {
            hands: 0,
            tied: 0,
            buckets: vec![buckets; conditions],
            rows: Vec::new(),
        }
    }

    fn add(&mut self, hand: &DealtHand, experiment: &Experiment, keep_row: bool) {
        let percent = |(index, &(deals, _)): (usize, &(u16, BoardPick))| {
            ((200 * u32::from(hand.wins(index)) + u32::from(deals)) / (2 * u32::from(deals))) as u8
        };
        let (estimates, showdown) = (
            experiment.conditions.iter().enumerate().map(percent),
            hand.showdown(),
        );
        self.hands += 1;
        self.tied += u64::from(showdown == Showdown::Tied);
        for (buckets, estimate) in self.buckets.iter_mut().zip(estimates.clone()) {
            buckets[usize::from(estimate)].hands += 1;
            buckets[usize::from(estimate)].won += u64::from(showdown == Showdown::Won);
        }
        self.rows.extend(keep_row.then(|| {
            let (chosen, best) = best_choice(hand.hole(), hand.board());
            HandRow {
                hole: hand.hole().to_string(),
                board: hand.board().to_string(),
                chosen,
                name: best.name,
                stays: estimates
                    .clone()
                    .map(|estimate| stays(estimate, experiment.opponents + 1))
                    .collect(),
                estimates: estimates.collect(),
                opponents: hand.opponents().map(|cards| cards.to_string()).collect(),
                result: [HandResult::Won, HandResult::Tied, HandResult::Lost][showdown as usize],
            }
        }));
    }

    fn merge(&mut self, other: Self) {
        self.hands += other.hands;
        self.tied += other.tied;
        for (bucket, other) in self
            .buckets
            .iter_mut()
            .flatten()
            .zip(other.buckets.iter().flatten())
        {
            (bucket.hands, bucket.won) = (bucket.hands + other.hands, bucket.won + other.won);
        }
        self.rows.extend(other.rows);
    }

    fn condition(
        &self,
        index: usize,
        deals: u16,
        opponents: Opponents,
        players: usize,
    ) -> Condition {
        let buckets: Vec<Bucket> = self.buckets[index]
            .into_iter()
            .filter(|bucket| bucket.hands > 0)
            .collect();
        let count = self.hands.max(1) as f64;
        // Each figure is a mean over hands of something that depends on the estimate and the share won.
        let mean = |of: fn(f64, f64) -> f64| {
            let term = |bucket: &Bucket| {
                bucket.hands as f64
                    * of(
                        f64::from(bucket.estimate) / 100.0,
                        bucket.won as f64 / bucket.hands as f64,
                    )
            };
            buckets.iter().map(term).fold(0.0, |sum, term| sum + term) / count
        };
        let (expected, actual) = (mean(|estimate, _| estimate), mean(|_, won| won));
        let (squared_error, brier) = (
            (expected - actual).powi(2),
            mean(|estimate, won| estimate * estimate - 2.0 * estimate * won + won),
        );
        let [(stayed, stayed_won), (_, folded_won)] = [true, false].map(|stay| {
            let group = buckets
                .iter()
                .filter(|bucket| stays(bucket.estimate, players) == stay);
            let (hands, won) = group.fold((0, 0), |sums, bucket| {
                (sums.0 + bucket.hands, sums.1 + bucket.won)
            });
            (hands, (hands > 0).then(|| won as f64 / hands as f64))
        });
        Condition {
            deals,
            opponents,
            hands: self.hands,
            expected,
            actual,
            tied: self.tied as f64 / count,
            gap_error: ((brier - squared_error).max(0.0) / (count - 1.0).max(1.0)).sqrt(),
            squared_error,
            calibration_error: mean(|estimate, won| (estimate - won).powi(2)),
            brier,
            stayed,
            stayed_won,
            folded_won,
            buckets,
        }
    }
}

pub(super) fn run(
    context: &Context,
    reporter: &mut Reporter,
    rollout: &Rollout,
    models: &[(Opponents, BoardPick)],
) -> Result<Findings> {
    let (request, control) = (&context.request, &context.control);
    let hands = bounded(
        "hands",
        request.hands.unwrap_or(super::DEFAULT_ROLLOUT_HANDS),
        limits::ROLLOUT_HANDS,
    )?;
    if request.rows && hands > limits::ROLLOUT_ROWS {
        return Err(bad(
            "rows",
            format!(
                "are kept for at most {} hands",
                crate::text::grouped(limits::ROLLOUT_ROWS)
            ),
        ));
    }
    if request.deals.len() > limits::ROLLOUT_DEAL_COUNTS {
        return Err(bad(
            "deals",
            format!("takes at most {} numbers", limits::ROLLOUT_DEAL_COUNTS),
        ));
    }
    let deals = if request.deals.is_empty() {
        &super::DEFAULT_ROLLOUT_DEALS
    } else {
        &request.deals[..]
    };
    let deals: Vec<u16> = deals
        .iter()
        .map(|&deals| {
            bounded("deals", deals, limits::ROLLOUT_DEALS.into()).map(|deals| deals as u16)
        })
        .collect::<Result<_>>()?;
    let conditions: Vec<(u16, Opponents, BoardPick)> = models
        .iter()
        .flat_map(|model| deals.iter().map(|&deals| (deals, model.0, model.1)))
        .collect();
    let played = conditions
        .iter()
        .map(|&(deals, _, choice)| (deals, choice))
        .collect();
    let experiment = Experiment {
        opponents: rollout.players - 1,
        conditions: played,
        seed: rollout.seed,
    };
    let findings = |sums: &Sums| {
        let each = conditions
            .iter()
            .enumerate()
            .map(|(index, &(deals, model, _))| {
                sums.condition(index, deals, model, rollout.players)
            });
        Findings::Rollout(Rollout {
            conditions: each.collect(),
            rows: sums.rows.clone(),
            ..rollout.clone()
        })
    };
    let (batches, keep_rows) = (hands.div_ceil(WIDTH as u64), request.rows);
    let per_chunk =
        (Control::CHUNK_WORK / experiment.hand_work() / WIDTH as f64).clamp(1.0, 64.0) as u64;
    let work = |chunk: u64| {
        let mut sums = Sums::new(conditions.len());
        for batch in chunk * per_chunk..batches.min((chunk + 1) * per_chunk) {
            let wanted = (hands - batch * WIDTH as u64).min(WIDTH as u64) as usize;
            experiment.play(batch, wanted, control, |hand| {
                sums.add(&hand, &experiment, keep_rows)
            })?;
        }
        Some(sums)
    };
    let mut sums = Sums::new(conditions.len());
    let complete = control.in_order(batches.div_ceil(per_chunk), work, |more| {
        sums.merge(more);
        reporter.offer(sums.hands as f64 / hands as f64, || findings(&sums));
        ControlFlow::Continue(())
    });
    reporter.reach(complete, sums.hands as f64 / hands as f64);
    Ok(findings(&sums))
}
