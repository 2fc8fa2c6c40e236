//! Thirty-two decks at once, dealt without moving a card.
//!
//! Lanes cannot shuffle arrays of their own. So a deck only remembers its *picks*: the position of
//! each card that was taken, among those that were left at the time. A new card is a random
//! position among those that are left now. To find which card that is, put the earlier picks back,
//! latest first: each that sat at or before our position moves it up by one.
//!
//! Say that the picks were 3 and then 5, and we draw position 5. The pick at 5 moves us to 6, and
//! the pick at 3 moves us to 7. Indeed, cards 3 and 6 are gone, and the deck runs 0, 1, 2, 4, 5, 7.
//!
//! A position fits in a byte, so each lane steps two cards past a pick at once.

use crate::cards::{Card, CardSet};
use crate::eval::Suits;
use crate::lanes::{LaneRandom, Lanes};

/// Multiplying a byte by this puts it in both halves of a lane.
pub const BOTH_BYTES: u16 = 0x0101;
const LOW_BYTE: u16 = 0x00ff;
/// Positions that step past the picks side by side.
pub const SIDE_BY_SIDE: usize = 4;

/// As in stud.
const MAX_IN_A_HAND: usize = 7;

pub struct LaneDeck<V> {
    /// Each pick in both bytes, and less one, because lanes can test "greater than" but not
    /// "at least" in one step. A pick of 0 makes both bytes negative.
    picks: [V; Card::COUNT],
    gone: usize,
    /// How many of the lowest cards were never in the deck, as in short deck. Positions start
    /// after them, so that no draw has to step past them.
    skipped: usize,
    /// 1 in every byte, hidden from the optimiser for [`Lanes::bump_bytes_above`].
    ones: V,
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
            skipped: Card::all()
                .take_while(|&card| !cards.contains(card))
                .count(),
            ones: std::hint::black_box(V::splat(BOTH_BYTES)),
        };
        // Taking the highest first leaves each card's position as it was.
        for index in (deck.skipped..Card::COUNT).rev() {
            if !cards.contains(Card::at(index)) {
                deck.push(V::splat((index - deck.skipped) as u16));
            }
        }
        deck
    }

    #[inline(always)]
    fn push(&mut self, position: V) {
        self.picks[self.gone] = (position - V::splat(1)) * V::splat(BOTH_BYTES);
        self.gone += 1;
    }

    /// Takes out so many `cards`, which have no counts and must still be there.
    #[inline(always)]
    pub fn remove(&mut self, mut cards: Suits<V>, count: usize) {
        let gone_before = self.gone;
        for removed in 0..count {
            // This is a draw backwards: each pick below the card moved it down. A mask is minus one.
            let mut position = cards.take_lowest() - V::splat(self.skipped as u16);
            for &pick in &self.picks[..gone_before] {
                position = position + (position * V::splat(BOTH_BYTES)).exceeds_signed(pick);
            }
            // The cards come lowest first, so all those that were just removed were below it.
            self.push(position - V::splat(removed as u16));
        }
    }

    /// A random card's index in each lane.
    #[inline(always)]
    pub fn draw(&mut self, random: &mut LaneRandom) -> V {
        let [card] = self.draw_several(random);
        card
    }

    /// Fills `cards` with random cards.
    #[inline(always)]
    pub fn draw_into(&mut self, mut cards: &mut [V], random: &mut LaneRandom) {
        // Cards go in fours, which keep the CPU busy. The last go together, up to a whole board.
        while !cards.is_empty() {
            cards = match cards.len() {
                1 => self.draw_first::<1>(cards, random),
                2 => self.draw_first::<2>(cards, random),
                3 => self.draw_first::<3>(cards, random),
                5 => self.draw_first::<5>(cards, random),
                _ => self.draw_first::<4>(cards, random),
            };
        }
    }

    /// `hand` with this many more random cards.
    #[inline(always)]
    pub fn deal(&mut self, hand: Suits<V>, count: usize, random: &mut LaneRandom) -> Suits<V> {
        let mut cards = [V::zero(); MAX_IN_A_HAND];
        self.draw_into(&mut cards[..count], random);
        hand.with_cards(&cards[..count])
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

    /// Fills the first places of `cards`, and returns the others.
    #[inline(always)]
    fn draw_first<'a, const CARDS: usize>(
        &mut self,
        cards: &'a mut [V],
        random: &mut LaneRandom,
    ) -> &'a mut [V] {
        let (first, others) = cards.split_at_mut(CARDS);
        first.copy_from_slice(&self.draw_several::<CARDS>(random));
        others
    }

    /// Each step past a pick must wait for the step before it, so the CPU is mostly idle. Several
    /// cards that step side by side take hardly longer than one.
    #[inline(always)]
    fn draw_several<const CARDS: usize>(&mut self, random: &mut LaneRandom) -> [V; CARDS] {
        let gone_before = self.gone;
        let mut cards = [V::zero(); CARDS];
        for card in &mut cards {
            *card = random.below(Card::COUNT - self.skipped - self.gone);
            self.push(*card);
        }

        // Each new card steps past the new picks that came before it...
        for new_pick in (0..CARDS - 1).rev() {
            let below_pick = cards[new_pick] - V::splat(1);
            for card in &mut cards[new_pick + 1..] {
                *card = card.plus_one_where(card.exceeds_signed(below_pick));
            }
        }

        // ...and then past the old ones, with every second card in the high byte of the one before.
        for pair in 0..CARDS / 2 {
            cards[2 * pair] = cards[2 * pair] | cards[2 * pair + 1].shl(u8::BITS);
        }
        for &pick in self.picks[..gone_before].iter().rev() {
            for pair in 0..CARDS.div_ceil(2) {
                cards[2 * pair] = cards[2 * pair].bump_bytes_above(pick, self.ones);
            }
        }
        for pair in 0..CARDS.div_ceil(2) {
            if 2 * pair + 1 < CARDS {
                cards[2 * pair + 1] = cards[2 * pair].shr(u8::BITS);
            }
            cards[2 * pair] = cards[2 * pair] & V::splat(LOW_BYTE);
        }
        for card in &mut cards {
            *card = *card + V::splat(self.skipped as u16);
        }
        cards
    }

    /// Turns each byte, which is a position among the cards that are left, into that card's index.
    #[inline(always)]
    pub fn cards_at(&self, positions: &mut [V; SIDE_BY_SIDE]) {
        let mut cards = *positions;
        for &pick in self.picks[..self.gone].iter().rev() {
            for card in &mut cards {
                *card = card.bump_bytes_above(pick, self.ones);
            }
        }
        for (position, card) in positions.iter_mut().zip(cards) {
            *position = card + V::splat(self.skipped as u16 * BOTH_BYTES);
        }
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
