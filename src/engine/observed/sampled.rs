//! A sample of deals. The hands come from the dealer of any other run, and are independent.

use std::ops::ControlFlow;

use super::batch::{DealBatch, Observe};
use super::wanted::{RandomGroup, WantedCards};
use crate::cards::CardSet;
use crate::engine::control::Cancel;
use crate::engine::sampled::{DealQueue, Dealer, DrawnDeals, LaneDeck};
use crate::engine::setup::Setup;
use crate::engine::table::Table;
use crate::error::Result;
use crate::eval::Suits;
use crate::game::Dealing;
use crate::lanes::{Backend, Kernel, LaneRandom, Lanes, RandomStream, Row, WIDTH};

/// Nanoseconds to put a card of a range into its lane, and to draw one from the deck.
const PLACE_CARD: f64 = 2.0;
const DRAW_CARD: f64 = 0.4;

pub struct SampledDeals<'a> {
    table: &'a Table,
    wanted: WantedCards,
    setup: Setup,
    dealer: Dealer,
    groups: Vec<RandomGroup>,
    cancel: &'a Cancel,
}

impl<'a> SampledDeals<'a> {
    /// It is prepared for about `expected` deals.
    pub fn new(
        table: &'a Table,
        wanted: &WantedCards,
        expected: u64,
        cancel: &'a Cancel,
    ) -> Result<Self> {
        let setup = Setup::new(table, &[]);
        Ok(Self {
            table,
            wanted: *wanted,
            dealer: Dealer::new(&setup, 0, expected, cancel)?,
            setup,
            groups: wanted.random_groups(table),
            cancel,
        })
    }

    /// Estimated nanoseconds for one deal.
    pub fn work(&self) -> f64 {
        let random_cards: usize = self.groups.iter().map(|group| group.positions.len()).sum();
        self.dealer.work_per_deal
            + PLACE_CARD * self.setup.drawn_cards() as f64
            + DRAW_CARD * random_cards as f64
    }

    /// Deals so many batches, unless it is cancelled or the observer breaks off.
    pub fn deal(&self, batches: u64, stream: RandomStream, backend: Backend, observe: Observe) {
        let _ = backend.run(DealBatches {
            deals: self,
            batches,
            stream,
            observe,
        });
    }

    /// A batch with the cards that are the same in every deal.
    fn first_batch(&self) -> DealBatch {
        let mut batch = DealBatch::new();
        batch.deals = WIDTH;
        for id in self.table.draw_ids() {
            let draw = self.table.draw(id);
            if let Some(hand) = draw.hands.only() {
                for lane in 0..WIDTH {
                    batch.set_cards(draw.owner, lane, hand.dealt_cards());
                }
            }
        }
        batch
    }

    /// Puts the hands of the ranges into the batch, and gives all their cards.
    fn hand_out(
        &self,
        drawn: &DrawnDeals,
        batch: &mut DealBatch,
        stream: &mut RandomStream,
    ) -> Suits<Row> {
        let mut taken = [CardSet::EMPTY; WIDTH];
        for (index, draw) in self.setup.draws.iter().enumerate() {
            let is_read = self.wanted.depth(draw.owner) > 0;
            let needs_order = self.wanted.needs_order(draw.owner, draw.cards());
            for (lane, &cards) in drawn.column(index).iter().enumerate() {
                taken[lane] |= cards;
                if needs_order {
                    let hand = draw.hands.pick_order(cards, stream);
                    batch.set_cards(draw.owner, lane, hand.dealt_cards());
                } else if is_read {
                    batch.set_cards(draw.owner, lane, cards.iter());
                }
            }
        }
        batch.weights.copy_from_slice(&drawn.corrections);

        let mut packed = Suits::<Row>::default();
        for (lane, cards) in taken.into_iter().enumerate() {
            packed.set_ranks(lane, cards);
        }
        packed
    }
}

struct DealBatches<'a> {
    deals: &'a SampledDeals<'a>,
    batches: u64,
    stream: RandomStream,
    observe: Observe<'a>,
}

impl Kernel for DealBatches<'_> {
    type Output = ControlFlow<()>;

    #[inline(always)]
    fn run<V: Lanes>(mut self) -> ControlFlow<()> {
        let SampledDeals {
            setup,
            dealer,
            groups,
            cancel,
            ..
        } = self.deals;
        let mut batch = self.deals.first_batch();
        let mut queue = DealQueue::default();
        let mut random = LaneRandom::new(&mut self.stream);
        let mut deck = LaneDeck::<V>::of(setup.deck);
        let full_deck = deck.mark();

        for _ in 0..self.batches {
            deck.rewind(full_deck);
            if !setup.draws.is_empty() {
                let Some(drawn) = dealer.deal(&mut queue, WIDTH, &mut self.stream, &[], cancel)
                else {
                    break;
                };
                let taken = self.deals.hand_out(drawn, &mut batch, &mut self.stream);
                deck.remove(taken.load(), setup.drawn_cards());
            }

            for group in groups {
                let mut cards = [V::zero(); Dealing::FULL_STUD_HAND];
                let cards = &mut cards[..group.positions.len()];
                deck.draw_into(cards, &mut random);
                for (row, card) in batch.cards[group.owner][group.positions.clone()]
                    .iter_mut()
                    .zip(cards)
                {
                    *row = card.row();
                }
            }
            (self.observe)(&batch)?;
        }
        ControlFlow::Continue(())
    }
}
