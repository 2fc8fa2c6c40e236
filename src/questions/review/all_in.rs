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

pub struct AllInWorth {
    /// By player, the mean net.
    pub nets: Vec<f64>,
    pub hero_variance: f64,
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

    pub fn worth(&self) -> Result<AllInWorth> {
        let mut nets: Vec<f64> = self.put_in.iter().map(|&amount| -amount).collect();
        let mut main_equities = None;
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
            main_equities.get_or_insert(equities);
        }

        let main_pot = &self.pots[0];
        let is_hero = |player: &Position| self.record.players[player.0].is_hero;
        let of_one_run = match (main_pot.contestants.iter().position(is_hero), main_equities) {
            (Some(seat), Some(equities)) if self.is_won_lost_or_halved() => {
                let mean_square =
                    equities.win_chance(Seat(seat)) + equities.tie_chance(Seat(seat)) / 4.0;
                let amount = main_pot.amount.in_units() * self.share_after_rake();
                (mean_square - equities.of(Seat(seat)).powi(2)).max(0.0) * amount.powi(2)
            }
            (Some(seat), Some(_)) => self.sampled_variance(seat)?,
            _ => 0.0,
        };
        // Running it twice takes about half of the variance away.
        let runs_to_come = self.record.boards.len().max(1) / self.boards.len().max(1);
        Ok(AllInWorth {
            nets,
            hero_variance: of_one_run / runs_to_come as f64,
        })
    }

    /// Most all-ins are, and then the chances of a win and of a tie give the variance.
    fn is_won_lost_or_halved(&self) -> bool {
        let mut contested = self.pots.iter().filter(|pot| pot.contestants.len() > 1);
        contested
            .next()
            .is_some_and(|pot| pot.contestants.len() == 2)
            && contested.next().is_none()
            && self.boards.len() < 2
            && !self.record.game.is_split()
    }

    /// The variance of the net of this seat of the main pot, in one run.
    fn sampled_variance(&self, seat: usize) -> Result<f64> {
        let main_pot = &self.pots[0];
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
        Ok(of_share * (all * self.share_after_rake()).powi(2))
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
