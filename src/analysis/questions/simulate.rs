//! All-in equity.

use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use super::figures::{MadeHand, Method, serialize_count, serialize_optional_count};
use super::pot_odds::PotOdds;
use super::pots::{Payouts, PotResult};
use crate::analysis::context::Context;
use crate::analysis::engine_run::{EngineRun, Stage};
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::spot::{AllIn, Seat, Spot};
use crate::cards::{CardSet, spell};
use crate::engine::{Checkpoint, Goal, Outcome, Stat, Table};
use crate::error::Result;
use crate::eval::{BestHand, best_high, best_low};
use crate::game::{Game, Ranking};

pub struct SimulateOptions {
    spot: Spot,
    table: Table,
    pot_odds: Option<PotOdds>,
    goal: Goal,
}

impl Analysis for SimulateOptions {
    type Findings = Simulation;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let request = &prepared.request;
        let mut spot = prepared.spot(RangesNeeded::Two, notes)?;
        spot.all_in = AllIn::read(request, spot.seat_count())?;
        let pot_odds = match spot.all_in {
            Some(_) => None,
            None => PotOdds::read(
                request.pot,
                request.call,
                prepared.studied_seat(&spot)?,
                &spot,
            )?,
        };
        Ok(Self {
            table: spot.table(&prepared.context)?,
            pot_odds,
            goal: prepared.goal()?,
            spot,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<Simulation>) -> Result<Simulation> {
        let mut blank = BlankSimulation::new(&self.spot, &self.table);
        blank.simulation.pot_odds = self.pot_odds;
        let findings = |outcome: &Outcome| blank.after(outcome, context.seed);

        let mut goal = self.goal;
        loop {
            let run = EngineRun {
                table: &self.table,
                partition: None,
                goal,
                stage: Stage::ONLY,
            };
            let outcome = run.solve(context, reporter, findings)?;
            let mut simulation = findings(&outcome);
            let Some(odds) = simulation.pot_odds.as_mut().filter(|_| outcome.complete) else {
                return Ok(simulation);
            };

            if odds.verdict.is_none() {
                match odds.share_that_calls(&self.spot, &self.table, context) {
                    Ok(share) => odds.calling_share = Some(share),
                    Err(_) if context.is_cancelled() => reporter.skip_the_rest(),
                    Err(error) => return Err(error),
                }
            }
            match odds.sharper_goal(goal, outcome.tallies.whole.estimate(odds.caller().index())) {
                Some(sharper) => goal = sharper,
                None => return Ok(simulation),
            }
        }
    }
}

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
    #[serde(serialize_with = "serialize_count")]
    pub weight: f64,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// In the order of the ranges.
    pub players: Vec<Player>,
    /// Present when the pot and the call are given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pot_odds: Option<PotOdds>,
    /// The second board's cards, where there are two boards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board2: Option<String>,
    /// With stacks, the main pot and then each side pot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pots: Vec<PotResult>,
    /// The estimates along the way of a sampled run.
    #[serde(skip)]
    pub(crate) path: Vec<Checkpoint>,
}

/// All that is known of a spot before any deal. It is worked out once, and each report fills in a copy.
pub(super) struct BlankSimulation {
    simulation: Simulation,
    payouts: Payouts,
}

impl BlankSimulation {
    pub fn new(spot: &Spot, table: &Table) -> Self {
        let simulation = Simulation {
            board: spot.board_name(),
            dead: spot.given_dead().to_string(),
            method: Method::Exhaustive,
            trials: 0,
            weight: 0.0,
            seed: None,
            players: spot.seats().map(|seat| Player::blank(spot, seat)).collect(),
            pot_odds: None,
            board2: spot.second_board().map(spell),
            pots: Vec::new(),
            path: Vec::new(),
        };
        let payouts = Payouts {
            prizes: table.prizes().clone(),
            all_in: spot.all_in.clone(),
        };
        Self {
            simulation,
            payouts,
        }
    }

    /// This spot with the results of a run.
    pub fn after(&self, outcome: &Outcome, seed: u64) -> Simulation {
        self.after_repeated_deals(outcome, seed, 1)
    }

    /// This spot with the results of a run that, if it was exact, counted each deal `repeats` times.
    pub fn after_repeated_deals(&self, outcome: &Outcome, seed: u64, repeats: u64) -> Simulation {
        let tally = &outcome.tallies.whole;
        let repeats = if outcome.exact { repeats } else { 1 };

        let mut simulation = self.simulation.clone();
        simulation.method = Method::of(outcome.exact);
        simulation.seed = simulation.method.seed_used(seed);
        simulation.trials = tally.deals / repeats;
        simulation.weight = match simulation.method {
            Method::Exhaustive => tally.weight / repeats as f64,
            Method::MonteCarlo => tally.deals as f64,
        };
        simulation.path = outcome.path.clone();
        simulation.pots = self.payouts.pots(tally);
        // The deals that a count has been through so far say nothing.
        if let Some(odds) = &mut simulation.pot_odds
            && (outcome.complete || !outcome.exact)
            && tally.deals > 0
        {
            odds.judge(tally.estimate(odds.caller().index()));
        }

        // On two boards, the engine's wins are of the whole pot.
        let scoops = if simulation.board2.is_some() {
            Stat::Wins
        } else {
            Stat::Scoops
        };
        for (seat, player) in simulation.players.iter_mut().enumerate() {
            player.equity = tally.equity(seat);
            player.std_error = tally.std_error(seat);
            player.call_value = simulation
                .pot_odds
                .map(|odds| odds.call_value(player.equity));
            player.board_equities = self.payouts.board_equities(tally, seat);
            if let Some(chips) = self.payouts.chips(tally, seat) {
                player.chips = Some(chips.mean);
                player.chips_std_error = Some(chips.std_error);
            }

            let times = |stat| tally.times(seat, stat) / repeats as f64;
            player.wins = times(Stat::Wins);
            player.ties = times(Stat::Ties);
            // A blank player has these three only where they apply.
            player.scoops = player.scoops.map(|_| times(scoops));
            player.wins_low = player.wins_low.map(|_| times(Stat::LowWins));
            player.ties_low = player.ties_low.map(|_| times(Stat::LowTies));
        }
        simulation
    }
}

/// One player's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// As it was given.
    pub range: String,
    /// The range's hands without the dead and board cards.
    pub combos: u64,
    /// The mean share of the pot, from 0 to 1. With stacks, it is of all the pots together.
    pub equity: f64,
    /// The equity's standard error; 0 when exact.
    pub std_error: f64,
    /// Deals with the sole best hand; in split games, for high. On two boards, those that take the
    /// whole pot. With stacks, this and the other counts are of the main pot.
    #[serde(serialize_with = "serialize_count")]
    pub wins: f64,
    /// Deals that share the best hand. On two boards, those that take a part of the pot.
    #[serde(serialize_with = "serialize_count")]
    pub ties: f64,
    /// In split games and on two boards, deals that take the whole pot.
    #[serde(
        default,
        serialize_with = "serialize_optional_count",
        skip_serializing_if = "Option::is_none"
    )]
    pub scoops: Option<f64>,
    /// In split games, deals with the sole best low.
    #[serde(
        default,
        serialize_with = "serialize_optional_count",
        skip_serializing_if = "Option::is_none"
    )]
    pub wins_low: Option<f64>,
    /// In split games, deals that share the best low.
    #[serde(
        default,
        serialize_with = "serialize_optional_count",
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
    /// On two boards, the equity on each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub board_equities: Vec<f64>,
    /// With stacks, the player's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stack: Option<f64>,
    /// With stacks, the mean stack after the hand, with any uncalled part returned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chips: Option<f64>,
    /// Its standard error; 0 when exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chips_std_error: Option<f64>,
}

impl Player {
    fn blank(spot: &Spot, seat: Seat) -> Self {
        let has_two_boards = spot.second_board().is_some();
        let low_count = (spot.game.is_split() && !has_two_boards).then_some(0.0);
        let shown = ShownDown::of(spot, seat).filter(|_| !has_two_boards);
        Self {
            range: spot.range_text(seat).to_owned(),
            combos: spot.live_combos(seat),
            equity: 0.0,
            std_error: 0.0,
            wins: 0.0,
            ties: 0.0,
            scoops: (spot.game.is_split() || has_two_boards).then_some(0.0),
            wins_low: low_count,
            ties_low: low_count,
            high_hand: shown.and_then(ShownDown::high).map(MadeHand::of),
            low_hand: shown.and_then(ShownDown::low).map(MadeHand::of),
            call_value: None,
            board_equities: Vec::new(),
            stack: spot
                .all_in
                .as_ref()
                .map(|all_in| all_in.stacks[seat.index()]),
            chips: None,
            chips_std_error: None,
        }
    }
}

/// All the cards that a player has at showdown.
#[derive(Clone, Copy)]
struct ShownDown {
    game: Game,
    hole: CardSet,
    board: CardSet,
}

impl ShownDown {
    /// `None` while any of the cards is unknown or still to come.
    fn of(spot: &Spot, seat: Seat) -> Option<Self> {
        let game = spot.game;
        let hole = spot.exact_hand(seat)?;
        let board = spot.exact_board()?;
        let is_complete = hole.len() == game.hole_cards() && board.len() == game.board_cards();
        is_complete.then_some(Self { game, hole, board })
    }

    fn high(self) -> Option<BestHand> {
        match self.game.ranking() {
            Ranking::High(_) => best_high(self.game.rules(), self.hole, self.board),
            Ranking::AceToFive => None,
        }
    }

    fn low(self) -> Option<BestHand> {
        let must_qualify = self.game.is_split();
        let plays_low = match self.game.ranking() {
            Ranking::High(_) => self.game.is_split(),
            Ranking::AceToFive => true,
        };
        if !plays_low {
            return None;
        }
        best_low(self.game.making(), self.hole, self.board, must_qualify)
    }
}
