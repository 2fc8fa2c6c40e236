//! The hero's win rate and style over some hands.

use serde::{Deserialize, Serialize};

use super::findings::{ReviewedHand, ReviewedPlayer};
use crate::questions::figures::without_rounding_noise;

/// Each share is of the hands in which the hero had the choice, and there is none without such a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewStats {
    /// The big blinds won in a hundred hands.
    pub bb_per_100: f64,
    /// The same, with each all-in at what it was worth.
    pub expected_bb_per_100: f64,
    /// The standard error of `bb_per_100`. It takes two hands to have one.
    pub std_error: Option<f64>,
    /// Likewise, of `expected_bb_per_100`.
    pub expected_std_error: Option<f64>,
    /// How often the hero put chips in by choice before the flop.
    pub vpip: Option<f64>,
    /// How often they raised there.
    pub pfr: Option<f64>,
    /// How often they raised first in.
    pub open: Option<f64>,
    /// How often they raised when facing one raise.
    pub three_bet: Option<f64>,
    /// How often they saw the flop.
    pub saw_flop: Option<f64>,
    /// How often they reached the showdown.
    pub showdown: Option<f64>,
}

#[derive(Clone, Default)]
pub struct RunningStats {
    pub hands: u64,
    pub net: BigBlinds,
    pub expected: BigBlinds,
    vpip: Frequency,
    pfr: Frequency,
    open: Frequency,
    three_bet: Frequency,
    saw_flop: Frequency,
    showdown: Frequency,
}

impl RunningStats {
    pub fn add(&mut self, hand: &ReviewedHand, hero: &ReviewedPlayer) {
        self.hands += 1;
        self.net.add(hand.in_big_blinds(hero.net));
        self.expected.add(hand.in_big_blinds(hero.expected));
        self.vpip.add(hero.play.vpip);
        self.pfr.add(hero.play.pfr);
        self.open.add(hero.play.open);
        self.three_bet.add(hero.play.three_bet);
        self.saw_flop.add(Some(hero.play.saw_flop));
        self.showdown.add(Some(hero.play.showdown));
    }

    pub fn so_far(&self) -> ReviewStats {
        let hands = self.hands.max(1) as f64;
        ReviewStats {
            bb_per_100: 100.0 * self.net.total() / hands,
            expected_bb_per_100: 100.0 * self.expected.total() / hands,
            std_error: self.net.error_per_100(hands),
            expected_std_error: self.expected.error_per_100(hands),
            vpip: self.vpip.share(),
            pfr: self.pfr.share(),
            open: self.open.share(),
            three_bet: self.three_bet.share(),
            saw_flop: self.saw_flop.share(),
            showdown: self.showdown.share(),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct BigBlinds {
    sum: f64,
    squares: f64,
}

impl BigBlinds {
    fn add(&mut self, result: f64) {
        self.sum += result;
        self.squares += result * result;
    }

    pub fn total(self) -> f64 {
        without_rounding_noise(self.sum)
    }

    fn error_per_100(self, hands: f64) -> Option<f64> {
        let spread = (self.squares - self.sum * self.sum / hands).max(0.0);
        (hands > 1.0).then(|| 100.0 * (spread / (hands - 1.0) / hands).sqrt())
    }
}

/// How often a choice was taken.
#[derive(Clone, Copy, Default)]
pub struct Frequency {
    taken: u32,
    chances: u32,
}

impl Frequency {
    pub fn add(&mut self, was_taken: Option<bool>) {
        self.taken += u32::from(was_taken == Some(true));
        self.chances += u32::from(was_taken.is_some());
    }

    pub fn share(self) -> Option<f64> {
        (self.chances > 0).then(|| f64::from(self.taken) / f64::from(self.chances))
    }
}
