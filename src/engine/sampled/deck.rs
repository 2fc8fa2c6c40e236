//! Thirty-two decks at once, dealt without moving a card.
//!
//! A card is drawn as a position among those that are left, and turned into a card by stepping it past
//! each earlier pick, latest first. With picks 3 and then 5, position 5 steps to 6 and then to card 7.

use crate::cards::{Card, CardSet};
use crate::eval::Suits;
use crate::lanes::{LaneRandom, Lanes};

pub struct LaneDeck<V> {
    /// Each pick's position at the time, less one, to suit a "greater than" comparison.
    picks: [V; 52],
    gone: usize,
    one: V,
}

impl<V: Lanes> LaneDeck<V> {
    /// The same cards in every lane.
    #[inline(always)]
    pub fn of(cards: CardSet) -> Self {
        let mut deck = Self {
            picks: [V::zero(); 52],
            gone: 0,
            one: std::hint::black_box(V::splat(1)),
        };
        // Taking the highest first leaves each card at its own index.
        for card in Card::all().rev().filter(|&card| !cards.contains(card)) {
            deck.push(V::splat(card.index() as u16));
        }
        deck
    }

    #[inline(always)]
    fn push(&mut self, position: V) {
        self.picks[self.gone] = position - V::splat(1);
        self.gone += 1;
    }

    /// Takes out a given card, which must still be there.
    #[inline(always)]
    pub fn remove(&mut self, card: V) {
        let mut position = card;
        for &pick in &self.picks[..self.gone] {
            position = position + position.exceeds_signed(pick);
        }
        self.push(position);
    }

    /// Stepping is a chain of waits, which several cards can sit out together.
    #[inline(always)]
    fn draw_several<const CARDS: usize>(&mut self, random: &mut LaneRandom) -> [V; CARDS] {
        let (before, mut cards) = (self.gone, [V::zero(); CARDS]);
        for card in &mut cards {
            *card = random.below(52 - self.gone);
            self.push(*card);
        }
        for picked in (0..CARDS - 1).rev() {
            for card in &mut cards[picked + 1..] {
                *card = card.count(card.exceeds_signed(self.picks[before + picked]), self.one);
            }
        }
        for &pick in self.picks[..before].iter().rev() {
            for card in &mut cards {
                *card = card.count(card.exceeds_signed(pick), self.one);
            }
        }
        cards
    }

    #[inline(always)]
    pub fn draw(&mut self, random: &mut LaneRandom) -> V {
        self.draw_several::<1>(random)[0]
    }

    /// `hand` with this many more cards.
    #[inline(always)]
    pub fn deal(
        &mut self,
        mut hand: Suits<V>,
        mut cards: usize,
        random: &mut LaneRandom,
    ) -> Suits<V> {
        if cards == 1 {
            hand.add_card(self.draw(random));
        } else if cards % 2 == 1 {
            for card in self.draw_several::<3>(random) {
                hand.add_card(card);
            }
            cards -= 3;
        }
        for _ in 0..cards / 2 {
            for card in self.draw_several::<2>(random) {
                hand.add_card(card);
            }
        }
        hand
    }

    /// A point to [`Self::rewind`] to.
    #[inline(always)]
    pub fn mark(&self) -> usize {
        self.gone
    }

    /// Puts back every card that was taken since the mark.
    #[inline(always)]
    pub fn rewind(&mut self, mark: usize) {
        self.gone = mark;
    }
}
