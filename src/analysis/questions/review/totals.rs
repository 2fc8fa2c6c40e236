//! The hero's results over many hands, and how lucky they were.
//!
//! Luck is the winnings less the all-in adjusted winnings. All-ins are independent, so their
//! variances add up. A coin flip for a pot of 200 big blinds has a standard deviation of 100, and
//! four of them have one of 200. To win three of the four is 200 big blinds of luck: one deviation.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::findings::ReviewedHand;
use crate::analysis::questions::figures::without_rounding_noise;

/// A curve keeps about this many points, which is more than any chart has room for.
const CURVE_POINTS: u64 = 500;

/// The hero's results in one currency.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewTotal {
    /// As in the hands.
    pub currency: String,
    /// The hands that the hero was dealt.
    pub hands: u64,
    /// Those of them that were all in with cards to come.
    pub all_ins: u64,
    /// The winnings.
    pub net: f64,
    /// The all-in adjusted winnings.
    pub expected: f64,
    /// The winnings, with each hand's in its own big blinds.
    pub net_bb: f64,
    /// Likewise the adjusted winnings.
    pub expected_bb: f64,
    /// The first less the second.
    pub luck_bb: f64,
    /// The luck in standard deviations, if any all-in could have gone either way.
    pub luck_sd: Option<f64>,
    #[serde(skip)]
    variance: f64,
    #[serde(skip)]
    pub(crate) curve: Vec<CurvePoint>,
}

/// The running totals, in big blinds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CurvePoint {
    pub hands: u64,
    pub net: f64,
    pub expected: f64,
}

impl ReviewTotal {
    /// For hands in the order in which they were played.
    pub(crate) fn of<'a>(hands: impl Iterator<Item = &'a ReviewedHand>) -> Vec<Self> {
        let mut totals = RunningTotals::default();
        for hand in hands {
            totals.add(hand);
        }
        totals.so_far()
    }

    fn point(&self) -> CurvePoint {
        CurvePoint {
            hands: self.hands,
            net: self.net_bb,
            expected: self.expected_bb,
        }
    }

    /// Once there are twice too many points, every other one is dropped.
    fn extend_curve(&mut self) {
        let spacing = (self.hands / CURVE_POINTS).max(1).next_power_of_two();
        if self.hands.is_multiple_of(spacing) {
            self.curve.push(self.point());
        }
        if self.curve.len() as u64 > 2 * CURVE_POINTS {
            self.curve
                .retain(|point| point.hands.is_multiple_of(spacing));
        }
    }

    fn finished(mut self) -> Self {
        self.curve.insert(0, CurvePoint::default());
        self.curve.push(self.point());
        self.luck_bb = self.net_bb - self.expected_bb;
        self.luck_sd = (self.variance > 0.0).then(|| self.luck_bb / self.variance.sqrt());
        for sum in [
            &mut self.net,
            &mut self.expected,
            &mut self.net_bb,
            &mut self.expected_bb,
            &mut self.luck_bb,
        ] {
            *sum = without_rounding_noise(*sum);
        }
        self
    }
}

#[derive(Default)]
pub struct RunningTotals(Vec<ReviewTotal>);

impl RunningTotals {
    pub fn add(&mut self, hand: &ReviewedHand) {
        let Some(hero) = hand.hero() else {
            return;
        };
        let total = self.in_currency(&hand.currency);
        total.hands += 1;
        total.all_ins += u64::from(hero.all_in);
        total.net += hero.net;
        total.expected += hero.expected;
        total.net_bb += hand.in_big_blinds(hero.net);
        total.expected_bb += hand.in_big_blinds(hero.expected);
        total.variance += hand.in_big_blinds(hand.variance.sqrt()).powi(2);
        total.extend_curve();
    }

    fn in_currency(&mut self, currency: &str) -> &mut ReviewTotal {
        let known = self.0.iter().position(|total| total.currency == currency);
        let index = known.unwrap_or_else(|| {
            self.0.push(ReviewTotal {
                currency: currency.to_owned(),
                ..ReviewTotal::default()
            });
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    pub fn so_far(&self) -> Vec<ReviewTotal> {
        let mut totals: Vec<ReviewTotal> =
            self.0.iter().cloned().map(ReviewTotal::finished).collect();
        totals.sort_by_key(|total| Reverse(total.hands));
        totals
    }
}
