//! What the hands that were left at the end of the betting were worth.
//!
//! Each pot, less its part of the rake, is shared by equity among those who can win it, and every
//! other known card is dead. Say that aces and kings put in 50 each, and the rake is 2. The aces
//! have 82% of 98, which less their 50 is worth 30.4, whoever then won.

use crate::Street;
use crate::betting::{Chips, Pot};
use crate::cards::{Card, CardSet};
use crate::engine::{Control, Goal, Precision, SidePot, Stop, Table, Tally, exact_cost, solve};
use crate::error::Result;
use crate::hands::HandSet;
use crate::history::{HandRecord, Replay, Settlement};

/// A pot that would take longer to count is sampled. That is stud or two boards, with many cards to come.
const MOST_EXACT_SECONDS: f64 = 0.25;
/// These give the standard deviation of an all-in to about one part in a hundred.
const VARIANCE_TRIALS: u64 = 50_000;
/// A review has no seed to report, so that the same files always give the same figures.
const SEED: u64 = 1;

/// The hands that were left, and the cards that were out, on one street.
pub struct KnownHands<'a> {
    record: &'a HandRecord,
    settlement: &'a Settlement,
    /// By player: the cards so far of those who are left, and nothing for the others.
    hands: Vec<CardSet>,
    /// The different boards so far. Runs that have not yet parted are one.
    boards: Vec<CardSet>,
    /// Every card that is known to be in a player's hand, or on those boards.
    out: CardSet,
    pots: Vec<Pot>,
    put_in: Vec<f64>,
    control: &'a Control,
}

impl<'a> KnownHands<'a> {
    /// `None` unless there are two hands or more, and all are known.
    pub fn on_street(
        record: &'a HandRecord,
        replay: &Replay,
        settlement: &'a Settlement,
        street: Street,
        control: &'a Control,
    ) -> Option<Self> {
        let set_of = |cards: &[Card]| cards.iter().copied().collect::<CardSet>();
        let mut boards: Vec<CardSet> = record.boards_on(street).into_iter().map(set_of).collect();
        boards.dedup();
        if replay.wagers.in_hand().count() < 2 || boards.len() > 2 || settlement.pot <= Chips::ZERO
        {
            return None;
        }

        let mut hands = Vec::new();
        let mut out: CardSet = boards.iter().copied().collect();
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
            control,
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
            let table = self.table(pot);
            let tally = self.play(&table, self.goal_for(&table))?;
            for (seat, player) in pot.contestants.iter().enumerate() {
                nets[player.0] += amount * tally.equity(seat);
            }
        }
        Ok(nets)
    }

    /// The variance of this player's net. Running it twice takes about half of it away.
    pub fn variance(&self, player: usize) -> Result<f64> {
        let main_pot = &self.pots[0];
        let seat_of = |player| {
            main_pot
                .contestants
                .iter()
                .position(|position| position.0 == player)
        };
        let Some(seat) = seat_of(player) else {
            return Ok(0.0);
        };

        let mut table = self.table(main_pot);
        let all: f64 = self.pots.iter().map(|pot| pot.amount.in_units()).sum();
        let side_pot = |pot: &Pot| SidePot {
            fraction: pot.amount.in_units() / all,
            seats: pot
                .contestants
                .iter()
                .filter_map(|position| seat_of(position.0))
                .collect(),
        };
        table.set_side_pots(self.pots[1..].iter().map(side_pot).collect());

        let tally = self.play(&table, Goal::Sampled(Stop::Trials(VARIANCE_TRIALS)))?;
        let runs_to_come = self.record.boards.len().max(1) / self.boards.len().max(1);
        let after_rake = all * self.share_after_rake();
        let of_one_run = tally.variance_of_a_deal(seat) * after_rake.powi(2);
        Ok(of_one_run / runs_to_come as f64)
    }

    fn share_after_rake(&self) -> f64 {
        1.0 - self.settlement.rake.in_units() / self.settlement.pot.in_units()
    }

    fn table(&self, pot: &Pot) -> Table {
        let only = |cards: CardSet| HandSet::listed(cards.len(), [(cards, 1.0)]);
        let hands = pot.contestants.iter().map(|player| self.hands[player.0]);
        let first_board = self.boards.first().copied().unwrap_or_default();
        let dead = self.out - hands.clone().collect() - first_board;

        let ranges: Vec<HandSet> = hands.map(only).collect();
        let mut table = Table::new(self.record.game, &ranges, &only(first_board), dead);
        if let Some(&second) = self.boards.get(1) {
            table.add_second_board(second);
        }
        table
    }

    fn goal_for(&self, table: &Table) -> Goal {
        let is_always_quick = !self.record.game.is_stud() && self.boards.len() < 2;
        if is_always_quick
            || exact_cost(table, &[]).is_ok_and(|cost| cost.seconds <= MOST_EXACT_SECONDS)
        {
            Goal::Exact
        } else {
            Goal::Sampled(Stop::Precision(Precision::DEFAULT))
        }
    }

    fn play(&self, table: &Table, goal: Goal) -> Result<Tally> {
        let outcome = solve(table, None, goal, SEED, self.control, &mut |_| {})?;
        Ok(outcome.tallies.whole)
    }
}
