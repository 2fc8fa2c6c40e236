//! Random cards in each lane, kept in order so that any hand among them is quick to number.
//!
//! A hand's number is [`subset_index`](crate::cards::subset_index): for its cards `a < b < c`, it
//! is `choose(a, 1) + choose(b, 2) + choose(c, 3)`. Each card's part is worked out once for every
//! place that it could have in a hand, and then shared by all the hands that it is in.

use crate::cards::choose;
use crate::engine::sampled::LaneDeck;
use crate::eval::Suits;
use crate::lanes::{LaneRandom, Lanes, WIDTH};

pub const MOST_CARDS: usize = 12;

/// No game with more hole cards has an ordering.
const MOST_HOLE_CARDS: usize = 6;

/// Some of the sorted cards, as a bit for each.
pub type Selection = u16;

/// A number in each lane, which may be too large for 16 bits.
pub type WideRow = [u32; WIDTH];

pub struct NumberedHand<V> {
    pub cards: Suits<V>,
    pub numbers: WideRow,
}

pub struct SortedCards<V> {
    hole_cards: usize,
    /// Their indexes, lowest first.
    cards: [V; MOST_CARDS],
    /// By card, and then by its place in a hand, what it adds to the hand's number.
    parts: [[WideRow; MOST_HOLE_CARDS]; MOST_CARDS],
}

impl<V: Lanes> SortedCards<V> {
    #[inline(always)]
    pub fn new(hole_cards: usize) -> Self {
        Self {
            hole_cards,
            cards: [V::zero(); MOST_CARDS],
            parts: [[[0; WIDTH]; MOST_HOLE_CARDS]; MOST_CARDS],
        }
    }

    /// Replaces the cards with `count` new ones from the deck.
    #[inline(always)]
    pub fn deal(&mut self, count: usize, deck: &mut LaneDeck<V>, random: &mut LaneRandom) {
        V::apart(
            #[inline(always)]
            || {
                for index in 0..count {
                    self.insert(deck.draw(random), index);
                }
                self.work_out_parts(count);
            },
        );
    }

    /// An insertion sort with no branch: each earlier card keeps the lower, and passes on the higher.
    #[inline(always)]
    fn insert(&mut self, mut card: V, count_before: usize) {
        for earlier in &mut self.cards[..count_before] {
            let higher = card.max(*earlier);
            *earlier = card + *earlier - higher;
            card = higher;
        }
        self.cards[count_before] = card;
    }

    #[inline(always)]
    fn work_out_parts(&mut self, count: usize) {
        for index in 0..count {
            // A place needs enough cards below this one, and enough above it, to fill the hand.
            let first_place = (index + self.hole_cards).saturating_sub(count);
            let last_place = index.min(self.hole_cards - 1);
            let cards = self.cards[index].row();
            for place in first_place..=last_place {
                self.parts[index][place] =
                    cards.0.map(|card| choose(card.into(), place + 1) as u32);
            }
        }
    }

    #[inline(always)]
    pub fn hand(&self, selection: Selection) -> NumberedHand<V> {
        let mut hand = NumberedHand {
            cards: Suits::empty(),
            numbers: [0; WIDTH],
        };
        let selected = (0..MOST_CARDS).filter(|index| selection >> index & 1 == 1);
        for (place, index) in selected.enumerate() {
            hand.cards.add_card(self.cards[index]);
            for (number, part) in hand.numbers.iter_mut().zip(&self.parts[index][place]) {
                *number += part;
            }
        }
        hand
    }
}
