//! All-in equity.

use super::Question;
use super::engine_run::{EngineRun, RunPart};
use super::figures::Method;
use super::pot_odds::PotOdds;
use crate::cards::CardSet;
use crate::engine::{
    Checkpoint, Contest, Estimate, Goal, KnownHands, Outcome, Prizes, ShownDeal, Stat, Table, Tally,
};
use crate::error::Result;
use crate::game::Street;
use crate::lanes::Backend;
use crate::limits;
use crate::spot::{AllIn, BindOptions, BoundSpot, Context, Reporter, Run, Seat, Spot};

impl Spot {
    /// Each player's mean share of the pot, if all the cards are dealt.
    pub fn equity(&self, run: impl Into<Run>) -> Result<Equities> {
        let run = run.into();
        if let Some(equities) = self.equity_of_known_hands(&run) {
            return Ok(equities);
        }
        self.ask(run, BindOptions::default(), |spot, goal, context| {
            EquityOptions::new(spot, None, goal, context)
        })
    }

    /// Known hands on a flop take a microsecond, which is less than binding the spot would. Anything
    /// else, and any fault, is left to the usual way.
    fn equity_of_known_hands(&self, run: &Run) -> Option<Equities> {
        let (game, board) = (self.game, self.board.cards()?);
        let is_plain =
            self.second_board.is_none() && self.stacks.is_empty() && self.street.is_none();
        let streets = Street::Flop.board_cards()..=game.board_cards();
        if !is_plain
            || !run.may_count()
            || !streets.contains(&board.len())
            || self.dead.overlaps(board)
        {
            return None;
        }

        let mut hands = [CardSet::EMPTY; limits::PLAYERS];
        let hands = hands
            .get_mut(..self.players.len())
            .filter(|hands| hands.len() >= 2)?;
        let mut out = self.dead | board;
        for (hand, range) in hands.iter_mut().zip(&self.players) {
            *hand = range
                .known_hand(game)
                .filter(|cards| !cards.overlaps(out))?;
            out |= *hand;
        }
        let deck = game.deck().cards() - out;
        if out != game.deck().cards() - deck || deck.len() + board.len() < game.board_cards() {
            return None;
        }
        Some(Equities {
            tally: KnownHands {
                game,
                hands,
                board,
                deck,
            }
            .tally(Backend::chosen().ok()?),
            method: Method::Exhaustive,
            seed: None,
            scoop_error: None,
            repeats: 1,
            prizes: Prizes::plain(hands.len()),
            all_in: None,
            pot_odds: None,
            path: Vec::new(),
            shown: Vec::new(),
        })
    }
}

/// Every player's results in a spot. Its methods panic on a [`Seat`] that the spot does not have.
#[derive(Clone, Debug, PartialEq)]
pub struct Equities {
    pub(crate) tally: Tally,
    pub(crate) method: Method,
    seed: Option<u64>,
    pub(crate) scoop_error: Option<f64>,
    /// How many times a count met each deal.
    repeats: u64,
    prizes: Prizes,
    all_in: Option<AllIn>,
    pub(crate) pot_odds: Option<PotOdds>,
    /// The estimates along the way of a sampled run.
    pub(crate) path: Vec<Checkpoint>,
    /// The deals of a sample that has only a few.
    pub(crate) shown: Vec<ShownDeal>,
}

/// The main pot or a side pot.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PotEquities {
    /// Its chips.
    pub amount: f64,
    /// Each player who can win it, with their mean share of it.
    pub shares: Vec<(Seat, f64)>,
}

impl Equities {
    pub(super) fn new(spot: &BoundSpot, table: &Table, outcome: &Outcome, seed: u64) -> Self {
        Self {
            tally: outcome.tallies.whole.clone(),
            method: Method::of(outcome.exact),
            seed: Method::of(outcome.exact).seed_used(seed),
            scoop_error: outcome.scoop_error,
            repeats: 1,
            prizes: table.prizes().clone(),
            all_in: spot.all_in.clone(),
            pot_odds: None,
            path: outcome.path.clone(),
            shown: outcome.tallies.shown.clone(),
        }
    }

    /// For a run that, if it was exact, counted each deal this many times.
    pub(super) fn with_repeats(self, repeats: u64) -> Self {
        Self {
            repeats: if self.is_exact() { repeats } else { 1 },
            ..self
        }
    }

    /// The player's mean share of the pot, from 0 to 1. With stacks, it is of all the pots together.
    pub fn of(&self, seat: Seat) -> f64 {
        self.tally.equity(seat.0)
    }

    /// The same with its standard error.
    pub fn estimate(&self, seat: Seat) -> Estimate {
        self.tally.estimate(seat.0)
    }

    /// The chance of the sole best hand, which in a split game is for high and with stacks is for
    /// the main pot. On two boards, it is the chance of the whole pot, which for wide ranges is
    /// sampled to within 0.003 even when the equities are exact.
    pub fn win_chance(&self, seat: Seat) -> f64 {
        self.tally.rate(seat.0, Stat::Wins)
    }

    /// The chance of sharing the best hand. On two boards, it is the chance of a part of the pot.
    pub fn tie_chance(&self, seat: Seat) -> f64 {
        self.tally.rate(seat.0, Stat::Ties)
    }

    /// The player's equity on each board.
    pub fn by_board(&self, seat: Seat) -> Vec<f64> {
        let equity = |board| self.over(seat, |contest| contest.board == board);
        (0..self.prizes.boards()).map(equity).collect()
    }

    /// With stacks, the player's mean stack after the hand, with any uncalled part returned.
    pub fn chips(&self, seat: Seat) -> Option<Estimate> {
        let all_in = self.all_in.as_ref()?;
        let won = self.estimate(seat).times(all_in.contested());
        Some(Estimate {
            mean: all_in.uncalled[seat.0] + won.mean,
            ..won
        })
    }

    /// With stacks, the main pot and then each side pot.
    pub fn pots(&self) -> Vec<PotEquities> {
        let pots = self
            .all_in
            .iter()
            .flat_map(|all_in| &all_in.pots)
            .enumerate();
        pots.map(|(number, pot)| {
            let seats = pot.contestants.iter().map(|position| Seat(position.0));
            PotEquities {
                amount: pot.amount.in_units(),
                shares: seats
                    .map(|seat| (seat, self.over(seat, |contest| contest.pot == number)))
                    .collect(),
            }
        })
        .collect()
    }

    /// Whether every legal deal was counted.
    pub fn is_exact(&self) -> bool {
        self.method == Method::Exhaustive
    }

    /// The legal deals, or the deals that were sampled.
    pub fn trials(&self) -> u64 {
        self.tally.deals / self.repeats
    }

    /// The seed that repeats a sampled run.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// What [`times`](Self::times) are out of: the trials, or their weight when weighted ranges are counted.
    pub(crate) fn weight(&self) -> f64 {
        if self.is_exact() {
            self.tally.weight / self.repeats as f64
        } else {
            self.tally.deals as f64
        }
    }

    pub(crate) fn times(&self, seat: Seat, stat: Stat) -> f64 {
        let times = self.tally.times(seat.0, stat) / self.repeats as f64;
        let is_unweighted = self.tally.weight == self.tally.deals as f64;
        if self.scoop_error.is_some() && is_unweighted {
            times.round()
        } else {
            times
        }
    }

    /// The seat's mean share of the chips in some of the contests.
    fn over(&self, seat: Seat, is_wanted: impl Fn(&Contest) -> bool) -> f64 {
        let mut taken = 0.0;
        let mut at_stake = 0.0;
        for contest in self.prizes.contests().filter(is_wanted) {
            // A main pot can be too small a part of the whole to tell from nothing.
            let fraction = self.prizes.fraction(contest).max(f64::EPSILON);
            taken += fraction * self.tally.equity_in(&self.prizes, contest, seat.0);
            at_stake += fraction;
        }
        taken / at_stake
    }
}

pub struct EquityOptions {
    spot: BoundSpot,
    pub table: Table,
    pot_odds: Option<PotOdds>,
    pub goal: Goal,
}

impl EquityOptions {
    pub fn new(
        spot: BoundSpot,
        pot_odds: Option<PotOdds>,
        goal: Goal,
        context: &Context,
    ) -> Result<Self> {
        Ok(Self {
            table: spot.table(context)?,
            spot,
            pot_odds,
            goal,
        })
    }

    fn equities(&self, outcome: &Outcome, seed: u64) -> Equities {
        let mut equities = Equities::new(&self.spot, &self.table, outcome, seed);
        equities.pot_odds = self.pot_odds;
        // The deals that a count has been through so far say nothing.
        let can_judge = (outcome.complete || !outcome.exact) && equities.trials() > 0;
        if let Some(odds) = equities.pot_odds.as_mut().filter(|_| can_judge) {
            odds.judge(outcome.tallies.whole.estimate(odds.caller().0));
        }
        equities
    }
}

impl Question for EquityOptions {
    type Answer = Equities;

    fn run(self, context: &Context, reporter: &mut Reporter<Equities>) -> Result<Equities> {
        let so_far = |outcome: &Outcome| self.equities(outcome, context.seed);
        let mut goal = self.goal;
        loop {
            let run = EngineRun {
                table: &self.table,
                partition: None,
                goal,
                stage: RunPart::ONLY,
            };
            let outcome = run.solve(context, reporter, so_far)?;
            let mut equities = so_far(&outcome);
            let Some(odds) = equities.pot_odds.as_mut().filter(|_| outcome.complete) else {
                return Ok(equities);
            };
            if odds.verdict.is_none() {
                match odds.share_that_calls(&self.spot, &self.table, context) {
                    Ok(share) => odds.calling_share = Some(share),
                    Err(_) if context.is_cancelled() => reporter.skip_the_rest(),
                    Err(error) => return Err(error),
                }
            }
            match odds.sharper_goal(goal, outcome.tallies.whole.estimate(odds.caller().0)) {
                Some(sharper) => goal = sharper,
                None => return Ok(equities),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::CardSet;
    use crate::game::Game;
    use crate::lanes::RandomStream;
    use crate::questions::equity::EquityOptions;
    use crate::spot::{BindOptions, Run, Spot};

    #[test]
    fn the_short_way_for_known_hands_answers_as_the_usual_one_or_not_at_all() {
        let mut stream = RandomStream::new(29, 2);
        let (mut answered, mut refused) = (0, 0);
        for game in Game::all().flat_map(|game| [game; 60]) {
            // Cards come back now and then, and some are not in the game's deck.
            let mut deck = if stream.below(8) == 0 {
                CardSet::DECK
            } else {
                game.deck().cards()
            }
            .descending();
            stream.shuffle(&mut deck);
            let players = 1 + stream.below(4);
            let board_cards = 2 + stream.below(4);
            let mut deal = |cards: usize| {
                let dealt = CardSet::from(&deck[..cards]);
                deck.drain(..cards - usize::from(stream.below(20) == 0));
                dealt
            };
            let start = Spot::new(game).board(deal(board_cards)).dead(deal(1));
            let spot = (0..players).fold(start, |spot, _| spot.player(deal(game.hole_cards())));

            let usual = spot.ask(
                Run::default(),
                BindOptions::default(),
                |spot, goal, context| EquityOptions::new(spot, None, goal, context),
            );
            refused += usize::from(usual.is_err());
            if let Some(equities) = spot.equity_of_known_hands(&Run::default()) {
                assert_eq!(Ok(equities), usual);
                answered += 1;
            }
        }
        assert!(answered > 150 && refused > 150, "{answered} {refused}");
    }
}
