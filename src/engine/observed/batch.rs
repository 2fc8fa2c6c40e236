//! A deal in each lane.

use std::ops::ControlFlow;

use crate::cards::{Card, CardSet};
use crate::engine::prizes::{Contests, PartSink};
use crate::engine::showdown::{Score, Sink, settle};
use crate::engine::table::{ByOwner, Owner, Table};
use crate::engine::tally::{POT, Stat, Stats};
use crate::engine::{SeatFilter, cost};
use crate::eval::Suits;
use crate::game::Dealing;
use crate::hands::{Hand, Layout};
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};
use crate::limits::PLAYERS;
use crate::range::CardsByStreet;

/// Is shown each batch, and may break off.
pub type Observe<'a> = &'a mut dyn FnMut(&DealBatch) -> ControlFlow<()>;

/// Only the cards that are wanted mean anything, and only in the first [`Self::deals`] lanes.
pub struct DealBatch {
    pub deals: usize,
    pub weights: [f64; WIDTH],
    /// For each of an owner's cards in turn, its index in each lane.
    pub(super) cards: ByOwner<[Row; Dealing::FULL_STUD_HAND]>,
}

impl DealBatch {
    pub(super) fn new() -> Self {
        Self {
            deals: 0,
            weights: [1.0; WIDTH],
            cards: ByOwner::default(),
        }
    }

    /// The owner's card at this position, counted from 0.
    #[inline]
    pub fn card(&self, owner: Owner, position: usize, lane: usize) -> Card {
        Card::at(self.cards[owner][position].0[lane].into())
    }

    /// The owner's first so many cards.
    #[inline]
    pub fn held(&self, owner: Owner, cards: usize, lane: usize) -> CardSet {
        (0..cards)
            .map(|position| self.card(owner, position, lane))
            .collect()
    }

    /// The owner's cards as a hand of this layout.
    pub fn hand(&self, owner: Owner, layout: Layout, lane: usize) -> Hand {
        let cards: [Card; Dealing::FULL_STUD_HAND] =
            std::array::from_fn(|position| self.card(owner, position, lane));
        Hand::new(layout, &cards[..layout.cards()])
    }

    /// The weight that a range with filters gives a seat's hand, whose cards must all be
    /// [wanted](super::WantedCards::read_for_filters).
    pub fn weight_in(&self, filter: &SeatFilter, layout: Layout, lane: usize) -> f64 {
        let mut streets = CardsByStreet::default();
        for position in 0..Dealing::FULL_STUD_HAND {
            streets[position + 1] =
                streets[position].with(self.card(filter.streets_of, position, lane));
        }
        filter
            .range
            .weight(&self.hand(Owner::seat(filter.seat), layout, lane), &streets)
    }

    /// Each deal's weight, once the table's filters have had their say.
    pub fn filtered_weights(&self, table: &Table) -> [f64; WIDTH] {
        let mut weights = self.weights;
        for filter in table.filters() {
            let range = table.range(filter.seat);
            for (lane, weight) in weights[..self.deals]
                .iter_mut()
                .enumerate()
                .filter(|(_, weight)| **weight > 0.0)
            {
                let hand = self.hand(Owner::seat(filter.seat), range.layout(), lane);
                *weight *= self.weight_in(filter, range.layout(), lane) / range.weight_of(&hand);
            }
        }
        weights
    }

    /// The owner's first so many cards in every lane.
    #[inline(always)]
    pub(super) fn held_in_lanes<V: Lanes>(&self, owner: Owner, cards: usize) -> Suits<V> {
        let mut held = Suits::empty();
        for row in &self.cards[owner][..cards] {
            held.add_card(V::load(row));
        }
        held
    }

    #[inline]
    pub(super) fn set_cards(
        &mut self,
        owner: Owner,
        lane: usize,
        cards: impl Iterator<Item = Card>,
    ) {
        for (row, card) in self.cards[owner].iter_mut().zip(cards) {
            row.0[lane] = card.index() as u16;
        }
    }
}

#[derive(Default)]
pub struct Showdowns {
    seats: [Stats<Row>; PLAYERS],
}

impl Showdowns {
    /// The parts that a pot is divided into. Every share is a whole number of them.
    pub const POT_PARTS: u16 = POT;

    /// Estimated nanoseconds for one deal.
    pub fn work(table: &Table) -> f64 {
        table.seats() as f64 * cost::seat_in_lanes(table.game) / WIDTH as f64
    }

    /// Settles a batch that has every card of the table, which must have a seat.
    pub fn settle(&mut self, table: &Table, batch: &DealBatch, backend: Backend) {
        backend.run(SettleBatch {
            table,
            batch,
            showdowns: self,
        });
    }

    /// A share of the pot from 0 to 1. Any other stat that the game keeps is 0 or 1.
    #[inline]
    pub fn get(&self, seat: usize, stat: Stat, lane: usize) -> f64 {
        let whole = if stat == Stat::Share { POT } else { 1 };
        f64::from(self.seats[seat][stat].0[lane]) / f64::from(whole)
    }
}

impl<V: Lanes> Sink<V> for Showdowns {
    #[inline(always)]
    fn add(&mut self, seat: usize, stat: Stat, value: V) {
        self.seats[seat][stat] = value.row();
    }
}

impl<V: Lanes> PartSink<V> for Showdowns {
    #[inline(always)]
    fn add_part(&mut self, _part: usize, _share: V) {}
}

struct SettleBatch<'a> {
    table: &'a Table,
    batch: &'a DealBatch,
    showdowns: &'a mut Showdowns,
}

impl Kernel for SettleBatch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let seats = self.table.seats();
        let rules = self.table.game.rules();
        let full = self.table.full_deal();

        let board = self
            .batch
            .held_in_lanes::<V>(Owner::BOARD, full.board_cards);
        let mut holes = [Suits::empty(); PLAYERS];
        for (seat, hole) in holes[..seats].iter_mut().enumerate() {
            *hole = self.batch.held_in_lanes(Owner::seat(seat), full.hole_cards);
        }
        let mut scores = [Score::nothing(); PLAYERS];
        Score::of_each(rules, &holes[..seats], board, &mut scores);
        if self.table.prizes().boards() == 1 {
            return settle(&scores[..seats], rules.pot, self.showdowns);
        }

        let dealt = self
            .batch
            .held_in_lanes::<V>(Owner::SECOND_BOARD, self.table.to_come_on_second_board());
        let second_board = dealt.join(Suits::splat(self.table.second_board()));
        let mut contests = Contests::new(self.table.prizes(), rules.pot);
        contests.scores[0] = scores;
        Score::of_each(
            rules,
            &holes[..seats],
            second_board,
            &mut contests.scores[1],
        );
        contests.settle(self.showdowns);
    }
}
