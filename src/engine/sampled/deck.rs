//! Thirty-two decks at once, dealt without moving a card.
//!
//! Lanes cannot shuffle arrays of their own. So a deck only remembers its *picks*: the position of
//! each card that was taken, among those that were left at the time. A new card is a random
//! position among those that are left now. To find which card that is, put the earlier picks back,
//! latest first: each that sat at or before our position moves it up by one.
//!
//! Say that the picks were 3 and then 5, and we draw position 5. The pick at 5 moves us to 6, and
//! the pick at 3 moves us to 7. Indeed, cards 3 and 6 are gone, and the deck runs 0, 1, 2, 4, 5, 7.

use crate::cards::{Card, CardSet};
use crate::eval::Suits;
use crate::lanes::{LaneRandom, Lanes};

pub struct LaneDeck<V> {
    /// Each pick less one, because lanes can test "greater than" but not "at least" in one step.
    picks: [V; Card::COUNT],
    gone: usize,
    /// 1 in every lane, hidden from the optimiser for [`Lanes::count`].
    one: V,
}

/// How far a deck had been dealt.
#[derive(Clone, Copy)]
pub struct DeckMark(usize);

impl<V: Lanes> LaneDeck<V> {
    /// The same cards in every lane.
    #[inline(always)]
    pub fn of(cards: CardSet) -> Self {
        let mut deck = Self {
            picks: [V::zero(); Card::COUNT],
            gone: 0,
            one: std::hint::black_box(V::splat(1)),
        };
        // Taking the highest first leaves each card's position equal to its index.
        for card in Card::all().rev() {
            if !cards.contains(card) {
                deck.push(V::splat(card.index() as u16));
            }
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
        // This is a draw backwards: each pick below the card moved it down. A mask is minus one.
        let mut position = card;
        for &pick in &self.picks[..self.gone] {
            position = position + position.exceeds_signed(pick);
        }
        self.push(position);
    }

    /// A random card's index in each lane.
    #[inline(always)]
    pub fn draw(&mut self, random: &mut LaneRandom) -> V {
        let [card] = self.draw_several(random);
        card
    }

    /// `hand` with this many more random cards.
    #[inline(always)]
    pub fn deal(
        &mut self,
        mut hand: Suits<V>,
        mut cards: usize,
        random: &mut LaneRandom,
    ) -> Suits<V> {
        // Cards go in twos. An odd number starts with three, unless it is one.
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

    /// [`Self::deal`] as a call to one shared copy, for places where speed matters little.
    #[inline(always)]
    pub fn deal_apart(
        &mut self,
        hand: Suits<V>,
        cards: usize,
        random: &mut LaneRandom,
    ) -> Suits<V> {
        V::apart(
            #[inline(always)]
            || self.deal(hand, cards, random),
        )
    }

    /// Each step past a pick must wait for the step before it, so the CPU is mostly idle. Several
    /// cards that step side by side take hardly longer than one.
    #[inline(always)]
    fn draw_several<const CARDS: usize>(&mut self, random: &mut LaneRandom) -> [V; CARDS] {
        let gone_before = self.gone;
        let mut cards = [V::zero(); CARDS];
        for card in &mut cards {
            *card = random.below(Card::COUNT - self.gone);
            self.push(*card);
        }

        // Each new card steps past the new picks that came before it...
        for new_pick in (0..CARDS - 1).rev() {
            let pick = self.picks[gone_before + new_pick];
            for card in &mut cards[new_pick + 1..] {
                *card = card.count(card.exceeds_signed(pick), self.one);
            }
        }
        // ...and then all of them step past the old ones.
        for &pick in self.picks[..gone_before].iter().rev() {
            for card in &mut cards {
                *card = card.count(card.exceeds_signed(pick), self.one);
            }
        }
        cards
    }

    #[inline(always)]
    pub fn mark(&self) -> DeckMark {
        DeckMark(self.gone)
    }

    /// Puts back every card that was taken since the mark.
    #[inline(always)]
    pub fn rewind(&mut self, mark: DeckMark) {
        self.gone = mark.0;
    }
}
