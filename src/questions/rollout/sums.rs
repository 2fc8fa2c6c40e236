//! What is kept of a study's hands, and the figures that come from it.
//!
//! An estimate is a whole percent, so any number of hands fits into 101 buckets: for each estimate,
//! how many hands had it and how many of those won. Every figure but the squared miss is a mean
//! over the buckets.
//!
//! Say that 10 hands were estimated at 20% and 1 of them won, and 10 at 60% of which 5 won. Then 40%
//! were expected to win and 30% did, and the calibration error is the mean of (0.2 - 0.1)² and
//! (0.6 - 0.5)², which is 0.01.

use super::findings::{Bucket, Condition, HandResult, HandRow};
use super::player::{BestPlay, reported_model, stays};
use crate::engine::{DealtHand, Estimator, Moments, Showdown, TrueChance};

/// From 0% to 100%.
const ESTIMATES: usize = 101;

impl Estimator {
    /// The share of the deals that were won, to the nearest percent. Halves are rounded up.
    fn percent(self, wins: u16) -> u8 {
        let deals = u32::from(self.deals);
        let doubled_percent = 2 * 100 * u32::from(wins);
        ((doubled_percent + deals) / (2 * deals)) as u8
    }
}

/// The sums over some hands of a study.
pub struct StudySums<'a> {
    players: usize,
    estimators: &'a [Estimator],
    pub hands: u64,
    tied: u64,
    /// By estimator, and then by estimate.
    buckets: Vec<[Bucket; ESTIMATES]>,
    /// By estimator.
    misses: Vec<SquaredMisses>,
    pub rows: Vec<HandRow>,
}

impl<'a> StudySums<'a> {
    pub fn new(players: usize, estimators: &'a [Estimator]) -> Self {
        let empty_buckets = std::array::from_fn(|estimate| Bucket {
            estimate: estimate as u8,
            hands: 0,
            won: 0,
        });
        Self {
            players,
            estimators,
            hands: 0,
            tied: 0,
            buckets: vec![empty_buckets; estimators.len()],
            misses: vec![SquaredMisses::default(); estimators.len()],
            rows: Vec::new(),
        }
    }

    pub fn add(&mut self, hand: &DealtHand) {
        let showdown = hand.showdown();
        self.hands += 1;
        self.tied += u64::from(showdown == Showdown::Tied);

        let estimates = estimates(self.estimators, hand);
        for (buckets, estimate) in self.buckets.iter_mut().zip(estimates) {
            let bucket = &mut buckets[usize::from(estimate)];
            bucket.hands += 1;
            bucket.won += u64::from(showdown == Showdown::Won);
        }
        if let Some(truth) = hand.true_chance() {
            self.add_misses(hand, truth);
        }
    }

    fn add_misses(&mut self, hand: &DealtHand, truth: TrueChance) {
        let estimates = estimates(self.estimators, hand);
        for (misses, estimate) in self.misses.iter_mut().zip(estimates) {
            misses.add(estimate, truth);
        }
    }

    pub fn add_row(&mut self, hand: &DealtHand) {
        let best = BestPlay::of(hand.hole(), hand.board());
        let estimates: Vec<u8> = estimates(self.estimators, hand).collect();
        let stays = estimates
            .iter()
            .map(|&percent| stays(percent, self.players));
        self.rows.push(HandRow {
            hole: hand.hole().to_string(),
            board: hand.board().to_string(),
            chosen: best.chosen.to_string(),
            name: best.hand.name,
            stays: stays.collect(),
            estimates,
            opponents: hand.opponents().map(|cards| cards.to_string()).collect(),
            result: match hand.showdown() {
                Showdown::Won => HandResult::Won,
                Showdown::Tied => HandResult::Tied,
                Showdown::Lost => HandResult::Lost,
            },
        });
    }

    /// Takes in the sums over later hands.
    pub fn merge(&mut self, later: Self) {
        self.hands += later.hands;
        self.tied += later.tied;
        let later_buckets = later.buckets.iter().flatten();
        for (bucket, later_bucket) in self.buckets.iter_mut().flatten().zip(later_buckets) {
            bucket.hands += later_bucket.hands;
            bucket.won += later_bucket.won;
        }
        for (misses, later_misses) in self.misses.iter_mut().zip(later.misses) {
            misses.merge(later_misses);
        }
        self.rows.extend(later.rows);
    }

    /// The figures for each estimator.
    pub fn conditions(&self) -> Vec<Condition> {
        (0..self.estimators.len())
            .map(|index| self.condition(index))
            .collect()
    }

    /// The figures for the estimator at this position.
    fn condition(&self, index: usize) -> Condition {
        let estimator = self.estimators[index];
        let misses = &self.misses[index];
        let mut buckets = self.buckets[index].to_vec();
        buckets.retain(|bucket| bucket.hands > 0);

        // A study may be cancelled before its first hand.
        let hands = self.hands.max(1) as f64;
        let mean = |term| sum_over_hands(&buckets, term) / hands;
        let expected = mean(|estimate, _| estimate);
        let actual = mean(|_, won| won);
        // This is (estimate - outcome)² multiplied out. An outcome is 0 or 1, and so is its own square.
        let brier = mean(|estimate, won| estimate * estimate - 2.0 * estimate * won + won);

        let squared_error = (expected - actual).powi(2);
        let gaps = Moments {
            squares: brier * hands,
            ..Moments::of_hits((expected - actual) * hands, self.hands)
        };
        let gap_error = gaps.estimate().std_error;

        let mut stayed = WinRecord::default();
        let mut folded = WinRecord::default();
        for bucket in &buckets {
            if stays(bucket.estimate, self.players) {
                stayed.add(bucket);
            } else {
                folded.add(bucket);
            }
        }

        Condition {
            deals: estimator.deals,
            opponents: reported_model(estimator.pick),
            hands: self.hands,
            expected,
            actual,
            tied: self.tied as f64 / hands,
            gap_error,
            squared_error,
            brier,
            stayed: stayed.hands,
            stayed_won: stayed.share_won(),
            folded_won: folded.share_won(),
            buckets,
            squared_miss: misses.mean(),
            squared_miss_error: misses.std_error(),
            miss_hands: misses.hands(),
        }
    }
}

/// The hand's estimate by each estimator, in whole percent.
fn estimates(estimators: &[Estimator], hand: &DealtHand) -> impl Iterator<Item = u8> {
    let numbered = estimators.iter().enumerate();
    numbered.map(|(index, estimator)| estimator.percent(hand.wins(index)))
}

/// Adds up a term for every hand. It is given the hand's estimate, and the share of the hand's bucket that won.
fn sum_over_hands(buckets: &[Bucket], term: fn(f64, f64) -> f64) -> f64 {
    let mut sum = 0.0;
    for bucket in buckets {
        let hands = bucket.hands as f64;
        let estimate = f64::from(bucket.estimate) / 100.0;
        let share_won = bucket.won as f64 / hands;
        sum += hands * term(estimate, share_won);
    }
    sum
}

/// The hands of several buckets together.
#[derive(Default)]
struct WinRecord {
    hands: u64,
    won: u64,
}

impl WinRecord {
    fn add(&mut self, bucket: &Bucket) {
        self.hands += bucket.hands;
        self.won += bucket.won;
    }

    fn share_won(&self) -> Option<f64> {
        (self.hands > 0).then(|| self.won as f64 / self.hands as f64)
    }
}

/// The squared misses of one estimator, in the order of the hands.
///
/// They are kept apart, and not added up as they come, so that the rounding of their sum does not
/// depend on how the work was cut up. The engine measures only a few thousand hands.
///
/// A hand's true chance `p` is not known, but it is measured: the hand is dealt real opponents many
/// more times. Setting an estimate `e` against that share would blame it for the noise of the
/// measurement too. So the squared miss is multiplied out, as `e² - 2ep + p²`, and each term is
/// measured without bias. The share of the deals that were won stands for `p`. The share of the
/// pairs of different deals that were both won stands for `p²`.
///
/// Say that a hand was estimated at 20% and wins 3 of 10 deals. It wins both deals in 3 × 2 of the
/// 10 × 9 pairs, so its term is 0.2² - 2 × 0.2 × 0.3 + 6/90, which is -0.013. One hand's term may
/// be negative like this. It is the mean over many hands that is right.
#[derive(Clone, Default)]
pub struct SquaredMisses(Vec<f64>);

impl SquaredMisses {
    pub fn add(&mut self, percent: u8, truth: TrueChance) {
        let estimate = f64::from(percent) / 100.0;
        let wins = f64::from(truth.wins);
        let deals = f64::from(truth.deals);

        let chance = wins / deals;
        let chance_squared = chance * (wins - 1.0) / (deals - 1.0);
        let squared_miss = estimate * estimate - 2.0 * estimate * chance + chance_squared;
        self.0.push(squared_miss);
    }

    /// Takes in the misses of later hands.
    pub fn merge(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    pub fn hands(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn mean(&self) -> Option<f64> {
        (!self.0.is_empty()).then(|| self.moments().mean())
    }

    pub fn std_error(&self) -> Option<f64> {
        self.moments().measured_error()
    }

    fn moments(&self) -> Moments {
        self.0.iter().copied().collect()
    }
}
