//! What `bet` reports.

use serde::{Deserialize, Serialize};

use crate::cards::CardSet;
use crate::game::Street;
use crate::questions::figures::Method;

/// The result of `bet`. Player 1 bets or checks, and player 2 calls or folds. Amounts are in chips.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bet {
    /// The board's cards.
    pub board: String,
    /// The second board's, where there are two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board2: Option<String>,
    /// The dead cards.
    pub dead: String,
    /// The street of the bet.
    pub street: Street,
    /// Before the bet.
    pub pot: f64,
    /// The size of the bet.
    pub bet: f64,
    /// Whether the figures were measured on every runout.
    pub method: Method,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// The solver's steps, which are none where a range is fixed.
    pub steps: u64,
    /// What player 1 takes from here on average, less any bet.
    pub value: f64,
    /// Its standard error; 0 when exact.
    pub std_error: f64,
    /// The same if every hand checks.
    pub check_value: f64,
    /// The most that a player who is not fixed could gain by their best reply.
    pub regret: f64,
    /// The share of folds at which a pure bluff breaks even.
    pub needs_folds: f64,
    /// The equity at which a call breaks even.
    pub needs_equity: f64,
    /// The bettor, and then the caller.
    pub players: Vec<BetPlayer>,
    /// Each card of player 1's range, by how much holding it adds to the folds, most first.
    pub blockers: Vec<BlockerCard>,
    /// What one hand takes out of the opponent's range, if a hand was named, or player 1 has only one and the calls are given.
    pub removed: Option<RemovedHands>,
}

impl Bet {
    /// The minimum defence frequency: how often player 2 must call for pure bluffs to gain nothing.
    pub fn minimum_defence(&self) -> f64 {
        1.0 - self.needs_folds
    }

    /// On the last street, the value bets for each bluff that leave a bluff-catcher nothing to gain.
    pub fn value_to_bluffs(&self) -> f64 {
        (self.pot + self.bet) / self.bet
    }
}

/// What one player does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BetPlayer {
    /// As it was given.
    pub range: String,
    /// Whether the player's play was given, and not solved for.
    pub fixed: bool,
    /// How often the player bets, or calls a bet.
    pub share: f64,
    /// For player 1, the share of the bets that are bluffs.
    pub bluffs: Option<f64>,
    /// What the player's best reply would gain.
    pub regret: f64,
    /// The hands that bet or call, weighted by how often they do. `None` if there are none, or
    /// while the run goes on.
    pub text: Option<String>,
    /// By made hand, draw and low. There are none before the flop.
    pub classes: Vec<BetClass>,
    /// The largest gain first.
    pub hands: Vec<BetHand>,
}

/// What one hand does. In games with no grid it stands for all that differ only by suits that do not matter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BetHand {
    /// Its cards.
    pub hand: String,
    /// How many hands it stands for.
    pub combos: usize,
    /// Their share of the deals.
    pub weight: f64,
    /// Against the opponent's whole range.
    pub equity: f64,
    /// The standard error of that; 0 when exact.
    pub std_error: f64,
    /// How often it bets or calls, from 0 to 1.
    pub play: f64,
    /// Betting less checking, or calling less folding. `None` for a hand that never faces a bet.
    pub gain: Option<f64>,
    /// For player 1, how often the opponent folds to this hand.
    pub folds: Option<f64>,
    /// Its equity when a bet is called, unless that never happens.
    pub equity_called: Option<f64>,
}

impl BetHand {
    /// Its cards as a set.
    pub fn cards(&self) -> CardSet {
        self.hand.parse().unwrap_or_default()
    }

    /// Whether it is behind when it is called, and so would bet as a bluff or a semi-bluff.
    pub fn is_bluff(&self) -> bool {
        self.equity_called.unwrap_or(self.equity) < 0.5
    }
}

/// What the hands of one class do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BetClass {
    /// Such as `top pair`.
    pub name: String,
    /// `made`, `draw`, `low` or `finer`.
    pub kind: String,
    /// Its hands, by weight.
    pub combos: f64,
    /// How often they bet or call.
    pub play: f64,
    /// For player 1, the combos that bet as bluffs.
    pub bluffs: Option<f64>,
    /// Their equity against the whole range.
    pub equity: f64,
    /// Their mean gain by betting or calling.
    pub gain: Option<f64>,
}

/// What holding one card does to the opponent's folds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BlockerCard {
    /// The card.
    pub card: String,
    /// The share of the opponent's hands without it that fold.
    pub folds: f64,
    /// That, less the share of all their hands that fold.
    pub change: f64,
}

/// The opponent's hands that one hand's cards rule out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RemovedHands {
    /// Whose hand it is, counted from 1.
    pub player: usize,
    /// Its cards.
    pub hand: String,
    /// The whole range as `all`, and then each made hand, draw and low that it has.
    pub classes: Vec<RemovedClass>,
}

/// The opponent's combos in one class, by weight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RemovedClass {
    /// Such as `top pair`.
    pub name: String,
    /// Those that call, or for player 1 bet.
    pub plays: f64,
    /// How many of them the hand rules out.
    pub plays_removed: f64,
    /// Those that fold, or for player 1 check.
    pub passes: f64,
    /// How many of them the hand rules out.
    pub passes_removed: f64,
}
