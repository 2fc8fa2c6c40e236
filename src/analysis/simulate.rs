//! All-in equity.

use serde::{Deserialize, Serialize};

use super::context::{Context, Reporter};
use super::report::{whole, whole_if_any};
use super::request::bad;
use super::spot::Spot;
use super::{Findings, MadeHand, Method, Request};
use crate::engine::{Checkpoint, Outcome, Stat};
use crate::error::Result;
use crate::eval::{best_high, best_low};
use crate::game::Ranking;

/// The result of `simulate`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Simulation {
    /// The board's cards, or its pattern.
    pub board: String,
    /// The dead cards.
    pub dead: String,
    /// Counted or sampled.
    pub method: Method,
    /// The legal deals, or the deals sampled.
    pub trials: u64,
    /// What wins and ties are out of: the trials, or their weight when weighted ranges are counted.
    #[serde(serialize_with = "whole")]
    pub weight: f64,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// In the order of the ranges.
    pub players: Vec<Player>,
    /// Present when the pot and the call are given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pot_odds: Option<PotOdds>,
    #[serde(skip)]
    pub(crate) path: Vec<Checkpoint>,
}

/// One player's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// As it was given.
    pub range: String,
    /// The range's hands without the dead and board cards.
    pub combos: u64,
    /// The mean share of the pot, from 0 to 1.
    pub equity: f64,
    /// The equity's standard error; 0 when exact.
    pub std_error: f64,
    /// Deals with the sole best hand; in split games, for high.
    #[serde(serialize_with = "whole")]
    pub wins: f64,
    /// Deals that share the best hand.
    #[serde(serialize_with = "whole")]
    pub ties: f64,
    /// In split games, deals that take the whole pot.
    #[serde(
        default,
        serialize_with = "whole_if_any",
        skip_serializing_if = "Option::is_none"
    )]
    pub scoops: Option<f64>,
    /// In split games, deals with the sole best low.
    #[serde(
        default,
        serialize_with = "whole_if_any",
        skip_serializing_if = "Option::is_none"
    )]
    pub wins_low: Option<f64>,
    /// In split games, deals that share the best low.
    #[serde(
        default,
        serialize_with = "whole_if_any",
        skip_serializing_if = "Option::is_none"
    )]
    pub ties_low: Option<f64>,
    /// The best high hand, once all the player's cards and the board are known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub high_hand: Option<MadeHand>,
    /// Likewise the best low, where there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub low_hand: Option<MadeHand>,
    /// The mean gain from calling all-in, when the pot and the call are given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call_value: Option<f64>,
}

/// The price of calling all-in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PotOdds {
    /// The pot before the call, with the bet in it.
    pub pot: f64,
    /// The cost of calling.
    pub call: f64,
    /// The equity at which calling neither gains nor loses.
    pub break_even: f64,
}

impl PotOdds {
    fn of(request: &Request) -> Result<Option<Self>> {
        let amount = |name, value: Option<f64>| match value {
            Some(value) if value > 0.0 && value <= 1e15 => Ok(value),
            Some(_) => Err(bad(name, "must be an amount above zero")),
            None => Err(bad(name, "pot odds need both the pot and the call")),
        };
        if request.pot.or(request.call).is_none() {
            return Ok(None);
        }
        let (pot, call) = (amount("pot", request.pot)?, amount("call", request.call)?);
        Ok(Some(Self {
            pot,
            call,
            break_even: call / (pot + call),
        }))
    }
}

impl Simulation {
    /// The simulation of a spot before any deal.
    pub(super) fn blank(spot: &Spot, pot_odds: Option<PotOdds>) -> Self {
        let (game, board) = (
            spot.game,
            spot.exact_board()
                .filter(|board| board.len() == spot.game.board_cards()),
        );
        let player = |(text, range): (&String, &crate::hands::HandSet)| {
            let known = range
                .only()
                .map(|hand| hand.cards())
                .filter(|hand| hand.len() == game.hole_cards())
                .zip(board);
            let high = known
                .filter(|_| game.ranking() == Ranking::High)
                .and_then(|(hole, board)| best_high(game.making(), hole, board));
            let low = known
                .filter(|_| game.ranking() == Ranking::AceToFive || game.is_split())
                .and_then(|(hole, board)| best_low(game.making(), hole, board, game.is_split()));
            Player {
                range: text.clone(),
                combos: range.count_without(spot.seen()),
                equity: 0.0,
                std_error: 0.0,
                wins: 0.0,
                ties: 0.0,
                scoops: game.is_split().then_some(0.0),
                wins_low: game.is_split().then_some(0.0),
                ties_low: game.is_split().then_some(0.0),
                high_hand: high.map(MadeHand::of),
                low_hand: low.map(MadeHand::of),
                call_value: None,
            }
        };
        let (board, dead, players) = (
            spot.board_name(),
            spot.dead.to_string(),
            spot.texts.iter().zip(&spot.ranges).map(player).collect(),
        );
        Self {
            board,
            dead,
            method: Method::Exhaustive,
            trials: 0,
            weight: 0.0,
            seed: None,
            players,
            pot_odds,
            path: Vec::new(),
        }
    }

    /// This spot with the results of a run. Each of its deals was counted `repeats` times.
    pub(super) fn after(&self, outcome: &Outcome, seed: u64, repeats: u64) -> Self {
        let (tally, mut simulation) = (&outcome.tallies.whole, self.clone());
        let repeats = if outcome.exact { repeats } else { 1 };
        for (seat, player) in simulation.players.iter_mut().enumerate() {
            let times = |stat| tally.times(seat, stat) / repeats as f64;
            (player.equity, player.std_error) = (tally.equity(seat), tally.std_error(seat));
            (player.wins, player.ties) = (times(Stat::Wins), times(Stat::Ties));
            for (count, stat) in [
                (&mut player.scoops, Stat::Scoops),
                (&mut player.wins_low, Stat::LowWins),
                (&mut player.ties_low, Stat::LowTies),
            ] {
                *count = count.map(|_| times(stat));
            }
            player.call_value = self
                .pot_odds
                .map(|odds| player.equity * (odds.pot + odds.call) - odds.call);
        }
        let weight = if outcome.exact {
            tally.weight / repeats as f64
        } else {
            tally.deals as f64
        };
        let (method, seed) = (Method::of(outcome.exact), (!outcome.exact).then_some(seed));
        Self {
            method,
            trials: tally.deals / repeats,
            weight,
            seed,
            path: outcome.path.clone(),
            ..simulation
        }
    }
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    let spot = context.spot(2, reporter)?;
    let (table, blank, seed) = (
        spot.table(context)?,
        Simulation::blank(&spot, PotOdds::of(&context.request)?),
        context.seed,
    );
    let findings = |outcome: &Outcome| Findings::Simulate(blank.after(outcome, seed, 1));
    Ok(findings(&context.solve(
        &table,
        None,
        (0, 1),
        reporter,
        findings,
    )?))
}
