//! The hero's results over many hands, and how lucky they were.
//!
//! Luck is the winnings less the all-in adjusted winnings. All-ins are independent, so their
//! variances add up. A coin flip for a pot of 200 big blinds has a standard deviation of 100, and
//! four of them have one of 200. To win three of the four is 200 big blinds of luck: one deviation.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::findings::ReviewedHand;
use super::stats::{ReviewStats, RunningStats};
use crate::history::{HandTime, Site, TOURNAMENT_CHIPS};
use crate::questions::figures::without_rounding_noise;

/// A curve keeps about this many points, which is more than any chart has room for.
const CURVE_POINTS: u64 = 500;

/// One hero's results in one currency.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewTotal {
    /// The hero's name. One who plays on several sites has each name here, with commas between.
    pub hero: String,
    /// As in the hands.
    pub currency: String,
    /// The hands that the hero was dealt.
    pub hands: u64,
    /// Those of them that were all in with cards to come.
    pub all_ins: u64,
    /// The winnings. There are none over several tournaments, whose chips do not compare.
    pub net: Option<f64>,
    /// Likewise the all-in adjusted winnings.
    pub expected: Option<f64>,
    /// The winnings, with each hand's in its own big blinds.
    pub net_bb: f64,
    /// Likewise the adjusted winnings.
    pub expected_bb: f64,
    /// The first less the second.
    pub luck_bb: f64,
    /// The luck in standard deviations, if any all-in could have gone either way.
    pub luck_sd: Option<f64>,
    /// The win rate and the style.
    #[serde(flatten)]
    pub stats: ReviewStats,
    /// The running totals after each hand, or after evenly spaced ones if there are over a thousand.
    pub curve: Vec<CurvePoint>,
}

/// The running totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CurvePoint {
    /// The hands so far.
    pub hands: u64,
    /// Their winnings, in big blinds.
    pub net: f64,
    /// Their all-in EV.
    pub expected: f64,
    /// The winnings in the currency, where the total has any.
    pub money: Option<f64>,
    /// Likewise the all-in EV.
    pub expected_money: Option<f64>,
    /// The time of the latest hand.
    pub time: Option<HandTime>,
}

impl ReviewTotal {
    /// For hands in the order in which they were played.
    pub(crate) fn of<'a>(hands: impl Iterator<Item = &'a ReviewedHand> + Clone) -> Vec<Self> {
        let mut totals = RunningTotals::default();
        hands.clone().for_each(|hand| totals.note_hero(hand));
        for hand in hands {
            totals.add(hand);
        }
        totals.so_far()
    }

    fn point(&self, time: Option<HandTime>) -> CurvePoint {
        CurvePoint {
            hands: self.hands,
            net: self.net_bb,
            expected: self.expected_bb,
            money: self.net.map(without_rounding_noise),
            expected_money: self.expected.map(without_rounding_noise),
            time,
        }
    }

    /// Once there are twice too many points, every other one is dropped.
    fn extend_curve(&mut self, time: Option<HandTime>) {
        let spacing = (self.hands / CURVE_POINTS).max(1).next_power_of_two();
        if self.hands.is_multiple_of(spacing) {
            self.curve.push(self.point(time));
        }
        if self.curve.len() as u64 > 2 * CURVE_POINTS {
            self.curve
                .retain(|point| point.hands.is_multiple_of(spacing));
        }
    }

    /// `variance` is that of all the luck, in big blinds.
    fn finished(mut self, variance: f64, [first, last]: [Option<HandTime>; 2]) -> Self {
        let start = CurvePoint {
            money: Some(0.0),
            expected_money: Some(0.0),
            time: first,
            ..CurvePoint::default()
        };
        self.curve.insert(0, start);
        self.curve.push(self.point(last));
        self.luck_bb = self.net_bb - self.expected_bb;
        self.luck_sd = (variance > 0.0).then(|| self.luck_bb / variance.sqrt());
        let in_big_blinds = [&mut self.net_bb, &mut self.expected_bb, &mut self.luck_bb];
        for sum in in_big_blinds
            .into_iter()
            .chain(&mut self.net)
            .chain(&mut self.expected)
        {
            *sum = without_rounding_noise(*sum);
        }
        self
    }
}

/// One person has one name on a site, and may have another on the next. So two names on one site
/// are kept apart, and all other names share a total.
#[derive(Default)]
pub struct RunningTotals {
    heroes: FxHashMap<Site, FxHashSet<Arc<str>>>,
    totals: IndexMap<TotalKey, RunningTotal, FxBuildHasher>,
}

#[derive(PartialEq, Eq, Hash)]
struct TotalKey {
    currency: Arc<str>,
    /// The hero's name, if it is kept apart.
    hero: Option<Arc<str>>,
}

struct RunningTotal {
    total: ReviewTotal,
    stats: RunningStats,
    /// Of its first hand and its last.
    times: [Option<HandTime>; 2],
    variance: f64,
    names: BTreeSet<Arc<str>>,
    /// That of its first hand, or else that hand's file.
    tournament: Arc<str>,
}

/// Bovada names players by their positions, which change with every hand.
fn hero_name(hand: &ReviewedHand) -> Option<Arc<str>> {
    let hero = hand.hero()?;
    Some(if hand.site == Site::Bovada {
        "ME".into()
    } else {
        Arc::clone(&hero.name)
    })
}

impl RunningTotals {
    pub fn note_hero(&mut self, hand: &ReviewedHand) {
        self.heroes
            .entry(hand.site)
            .or_default()
            .extend(hero_name(hand));
    }

    pub fn add(&mut self, hand: &ReviewedHand) {
        let (Some(hero), Some(name)) = (hand.hero(), hero_name(hand)) else {
            return;
        };
        let is_apart = self
            .heroes
            .values()
            .any(|names| names.len() > 1 && names.contains(&name));
        let key = TotalKey {
            currency: Arc::clone(&hand.currency),
            hero: is_apart.then(|| Arc::clone(&name)),
        };
        let tournament = hand.tournament.as_ref().unwrap_or(&hand.file);
        let running = self.totals.entry(key).or_insert_with(|| RunningTotal {
            total: ReviewTotal {
                currency: hand.currency.to_string(),
                net: Some(0.0),
                expected: Some(0.0),
                ..ReviewTotal::default()
            },
            stats: RunningStats::default(),
            times: [None; 2],
            variance: 0.0,
            names: BTreeSet::new(),
            tournament: Arc::clone(tournament),
        });
        running.names.insert(name);

        let do_amounts_compare =
            &*hand.currency != TOURNAMENT_CHIPS || running.tournament == *tournament;
        let total = &mut running.total;
        total.hands += 1;
        total.all_ins += u64::from(hero.all_in);
        total.net = total
            .net
            .filter(|_| do_amounts_compare)
            .map(|net| net + hero.net);
        total.expected = total
            .expected
            .filter(|_| do_amounts_compare)
            .map(|sum| sum + hero.expected);
        total.net_bb += hand.in_big_blinds(hero.net);
        total.expected_bb += hand.in_big_blinds(hero.expected);
        running.variance += hand.in_big_blinds(hand.variance.sqrt()).powi(2);
        total.extend_curve(hand.time);
        running.stats.add(hand, hero);
        running.times = [running.times[0].or(hand.time), hand.time];
    }

    pub fn so_far(&self) -> Vec<ReviewTotal> {
        let named = |running: &RunningTotal| ReviewTotal {
            hero: Vec::from_iter(running.names.iter().cloned()).join(", "),
            stats: running.stats.so_far(),
            ..running
                .total
                .clone()
                .finished(running.variance, running.times)
        };
        let mut totals: Vec<ReviewTotal> = self.totals.values().map(named).collect();
        totals.sort_by_key(|total| Reverse(total.hands));
        totals
    }
}
