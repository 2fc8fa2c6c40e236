//! What the hands that were left at the end of the betting were worth.
//!
//! Each pot, less its part of the rake, is shared by equity among those who can win it, and every
//! other known card is dead. Say that aces and kings put in 50 each, and the rake is 2. The aces
//! have 82% of 98, which less their 50 is worth 30.4, whoever then won.

use crate::betting::{Chips, Position, Pot};
use crate::cards::{Card, CardSet};
use crate::engine::{Goal, Precision, Stop, Table, exact_cost, variance_of_a_deal};
use crate::error::Result;
use crate::history::{HandRecord, PlayedHand, Settlement};
use crate::questions::Question;
use crate::questions::equity::{Equities, EquityOptions};
use crate::spot::{BindOptions, Board, Context, Notes, Seat, Spot};
use crate::{Street, limits};

/// A pot that would take longer to count is sampled. That is stud or two boards, with many cards to come.
const MAX_EXACT_SECONDS: f64 = 0.25;
/// These give the standard deviation of an all-in to about one part in a hundred.
const VARIANCE_TRIALS: u64 = 50_000;
/// A review has no seed to report, so that the same files always give the same figures.
const SEED: u64 = 1;

/// The hands that were left, and the cards that were out, on one street.
pub struct ShownHands<'a> {
    record: &'a HandRecord,
    settlement: &'a Settlement,
    /// By player: the cards so far of those who are left, and nothing for the others.
    hands: Vec<CardSet>,
    /// The different boards so far. Runs that have not yet parted are one.
    boards: Vec<&'a [Card]>,
    /// Every card that is known to be in a player's hand, or on those boards.
    out: CardSet,
    pots: Vec<Pot>,
    put_in: Vec<f64>,
    context: &'a Context,
}

impl<'a> ShownHands<'a> {
    /// `None` unless there are two hands or more, and all are known.
    pub fn on_street(hand: &'a PlayedHand, street: Street, context: &'a Context) -> Option<Self> {
        let PlayedHand {
            record,
            replay,
            settlement,
            ..
        } = hand;
        let mut boards = record.boards_on(street);
        boards.dedup();
        if replay.wagers.in_hand().count() < 2 || boards.len() > 2 || settlement.pot <= Chips::ZERO
        {
            return None;
        }

        let mut hands = Vec::new();
        let mut out: CardSet = boards.concat().into_iter().collect();
        for (player, wager) in replay.wagers.players.iter().enumerate() {
            if wager.is_in_hand {
                // A hand that was never shown leaves the equities unknown.
                record.whole_hand(player)?;
                let so_far = record.cards_on(player, street);
                hands.push(so_far.iter().flatten().copied().collect());
                out |= hands[player];
            } else {
                hands.push(CardSet::EMPTY);
                out |= record.players[player].known_cards();
            }
        }

        let wagers = replay.wagers.players.iter().zip(&settlement.returned);
        let known = Self {
            record,
            settlement,
            hands,
            boards,
            out,
            pots: replay.wagers.pots(&settlement.returned),
            put_in: wagers
                .map(|(wager, &back)| (wager.invested - back).in_units())
                .collect(),
            context,
        };
        known.can_be_dealt().then_some(known)
    }

    /// A history may claim more players or cards than a deck has room for.
    fn can_be_dealt(&self) -> bool {
        let game = self.record.game;
        let seats = self.pots[0].contestants.len();
        let held: usize = self.hands.iter().map(|hand| hand.len()).sum();
        let on_boards: usize = self.boards.iter().map(|board| board.len()).sum();
        let full_deal = seats * game.hole_cards() + self.boards.len().max(1) * game.board_cards();
        let to_come = full_deal.saturating_sub(held + on_boards);
        seats <= game.most_players() && self.out.len() + to_come <= game.deck().size()
    }

    /// By player, the mean net.
    pub fn expected_nets(&self) -> Result<Vec<f64>> {
        let mut nets: Vec<f64> = self.put_in.iter().map(|&amount| -amount).collect();
        for pot in &self.pots {
            let amount = pot.amount.in_units() * self.share_after_rake();
            if let [only] = pot.contestants[..] {
                nets[only.0] += amount;
                continue;
            }
            let equities = self.equities(&self.spot(pot))?;
            for (seat, player) in pot.contestants.iter().enumerate() {
                nets[player.0] += amount * equities.of(Seat(seat));
            }
        }
        Ok(nets)
    }

    /// The variance of this player's net. Running it twice takes about half of it away.
    pub fn variance(&self, player: usize) -> Result<f64> {
        let main_pot = &self.pots[0];
        let Some(seat) = main_pot
            .contestants
            .iter()
            .position(|position| position.0 == player)
        else {
            return Ok(0.0);
        };
        // These stacks make pots in the same proportions, whatever the players who folded put in.
        let chips_per_unit = limits::ALL_IN_CHIPS / self.settlement.pot.in_units();
        let stack_of = |player: &Position| {
            let own_pots = self
                .pots
                .iter()
                .filter(|pot| pot.contestants.contains(player));
            let own_part: f64 = own_pots
                .map(|pot| pot.amount.in_units() / pot.contestants.len() as f64)
                .sum();
            (own_part * chips_per_unit).clamp(1.0, limits::ALL_IN_CHIPS)
        };
        let spot = self
            .spot(main_pot)
            .stacks(Vec::from_iter(main_pot.contestants.iter().map(stack_of)));
        let context = self.context_for(&spot);
        let spot = spot.bind(BindOptions::default(), &context, &mut Notes::default())?;
        let of_share = variance_of_a_deal(
            &spot.table(&context)?,
            seat,
            VARIANCE_TRIALS,
            SEED,
            &context.control,
        )?;
        let all = spot.all_in.map_or(0.0, |all_in| all_in.contested()) / chips_per_unit;

        let runs_to_come = self.record.boards.len().max(1) / self.boards.len().max(1);
        let after_rake = all * self.share_after_rake();
        let of_one_run = of_share * after_rake.powi(2);
        Ok(of_one_run / runs_to_come as f64)
    }

    fn share_after_rake(&self) -> f64 {
        1.0 - self.settlement.rake.in_units() / self.settlement.pot.in_units()
    }

    fn spot(&self, pot: &Pot) -> Spot {
        let hands = pot.contestants.iter().map(|player| self.hands[player.0]);
        let on_boards: CardSet = self.boards.concat().into_iter().collect();
        let spot = Spot::new(self.record.game).dead(self.out - hands.clone().collect() - on_boards);
        let board = |run: usize| Board::new(self.boards.get(run)?).ok();
        Spot {
            board: board(0).unwrap_or_default(),
            second_board: board(1),
            ..hands.fold(spot, Spot::player)
        }
    }

    fn goal_for(&self, table: &Table) -> Goal {
        let is_always_quick = !self.record.game.is_stud() && self.boards.len() < 2;
        if is_always_quick
            || exact_cost(table, &[]).is_ok_and(|cost| cost.seconds <= MAX_EXACT_SECONDS)
        {
            Goal::Exact
        } else {
            Goal::Sampled(Stop::Precision(Precision::DEFAULT))
        }
    }

    fn context_for(&self, spot: &Spot) -> Context {
        Context {
            game: spot.game,
            seed: SEED,
            wants_previews: false,
            ..self.context.clone()
        }
    }

    fn equities(&self, spot: &Spot) -> Result<Equities> {
        let context = &self.context_for(spot);
        let spot = spot.bind(BindOptions::default(), context, &mut Notes::default())?;
        let mut question = EquityOptions::new(spot, None, Goal::Exact, context)?;
        question.goal = self.goal_for(&question.table);
        question.answer(context)
    }
}
