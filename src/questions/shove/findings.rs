//! What `shove` reports.

use serde::{Deserialize, Serialize};

use crate::engine::starting_hands;
use crate::game::Game;
use crate::hands::HandSet;
use crate::questions::figures::Method;
use crate::range::{RangeStyle, short_text};

/// The result of `shove`. Values, gains and regrets are in chips, or with prizes in those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shove {
    /// The small blind and the big one.
    pub blinds: [f64; 2],
    /// From each seat.
    pub ante: f64,
    /// Dead money from the big blind.
    pub bb_ante: f64,
    /// From the first place down; none when values are chips.
    pub prizes: Vec<f64>,
    /// The players at other tables.
    pub field: usize,
    /// What one big blind is worth on average, in the units of the values.
    pub big_blind_value: f64,
    /// Whether the figures are exact, which they are for two seats.
    pub method: Method,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// The solver's steps.
    pub steps: u64,
    /// From the first to act to the big blind.
    pub seats: Vec<ShoveSeat>,
    /// Seat by seat. One that comes up less than once in a million hands may be left out.
    pub decisions: Vec<ShoveDecision>,
    /// The name of the decision to print as a grid, if one was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decision: Option<String>,
}

impl Shove {
    /// The largest regret of any seat, in big blinds.
    pub fn regret(&self) -> f64 {
        self.seats
            .iter()
            .map(|seat| seat.regret)
            .fold(0.0, f64::max)
            / self.big_blind_value
    }

    /// The decision with this name, such as `BB vs BTN`.
    pub fn named(&self, name: &str) -> Option<&ShoveDecision> {
        self.decisions.iter().find(|decision| decision.name == name)
    }
}

/// One seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ShoveSeat {
    /// Its name, such as `BTN`.
    pub seat: String,
    /// Its chips before any blind or ante.
    pub stack: f64,
    /// Its blind and its ante, which it loses by folding.
    pub posted: f64,
    /// What its stack is worth.
    pub value_before: f64,
    /// Its mean chips or prizes after the hand, with the bounties that it wins.
    pub value: f64,
    /// The standard error of that; 0 when exact.
    pub std_error: f64,
    /// What its best reply would gain, in the decisions that are not locked.
    pub regret: f64,
    /// Whether its blind or its ante took all that it had, which leaves it no decision.
    pub posted_all_in: bool,
}

/// One seat's turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ShoveDecision {
    /// Such as `BTN`, or `BB vs CO,BTN`.
    pub name: String,
    /// Counted from 1.
    pub player: usize,
    /// The earlier players who are in.
    pub after: Vec<usize>,
    /// Whether its range was given.
    pub locked: bool,
    /// That it comes up in a hand. It is 0 where an earlier seat would have to leave its range.
    pub chance: f64,
    /// How often the player then goes all in.
    pub share: f64,
    /// Those hands as a range, weighted by how often they do. It is empty while the run goes on.
    pub text: String,
    /// All 169, row by row of the grid.
    pub hands: Vec<ShoveHand>,
}

impl ShoveDecision {
    /// The share of all combos that its range holds.
    pub fn width(&self) -> f64 {
        let combos = |play_of: &dyn Fn(&ShoveHand) -> f64| -> f64 {
            starting_hands()
                .zip(&self.hands)
                .map(|(cell, hand)| cell.size() as f64 * play_of(hand))
                .sum()
        };
        combos(&|hand| hand.play) / combos(&|_| 1.0)
    }

    /// The text of the range in which each hand, by its place in the grid, has this weight.
    pub(crate) fn text_of(weight_of: impl Fn(usize) -> f64) -> String {
        let played = starting_hands()
            .enumerate()
            .filter(|&(hand, _)| weight_of(hand) > 0.0);
        let combos = played.flat_map(|(hand, cell)| {
            let weight = weight_of(hand);
            cell.combos().into_iter().map(move |cards| (cards, weight))
        });
        short_text(&HandSet::listed(2, combos), RangeStyle::usual(Game::Holdem)).unwrap_or_default()
    }
}

/// One starting hand at one decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ShoveHand {
    /// Such as `AKs`.
    pub hand: String,
    /// How often it goes all in, from 0 to 1.
    pub play: f64,
    /// Going all in less folding.
    pub gain: f64,
    /// The standard error of that; 0 when exact.
    pub std_error: f64,
}
