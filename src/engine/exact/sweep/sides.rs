//! The asked and the counted range, as the lists that the sweep goes through.

use std::ops::Range;

use super::amount::Amount;
use crate::cards::{Card, CardSet};
use crate::engine::exact::grades::Low;
use crate::engine::exact::levels::Level;
use crate::engine::exact::pairs::{CardIndex, card_indexes};

/// The cards of the largest hand, which is six-card Omaha's.
pub const MOST_CARDS: usize = 6;

/// A stud player may have fewer cards to come than the totals are made for. Those hands are filled
/// up with cards that do not exist. The asked hands take the first of them, and the counted hands
/// the last, so the two never meet.
pub const CARDS_WITH_FILLERS: usize = Card::COUNT + MOST_FILLERS;

/// A hand on seventh street, against one on third street.
const MOST_FILLERS: usize = 4;

/// A hand as the totals see it.
#[derive(Clone, Copy, Default)]
pub struct ListedHand {
    /// Lowest first.
    pub cards: [CardIndex; MOST_CARDS],
    /// The asked hands are numbered in their order. A counted hand has the number of the asked
    /// hand with the same cards, and if there is none, a later number of its own.
    pub number: u32,
}

/// A hand on one board.
#[derive(Clone, Copy, Default)]
pub struct GradedHand {
    pub cards: [CardIndex; MOST_CARDS],
    pub level: Level,
    pub low: Low,
    pub number: u32,
}

/// Both ranges.
pub struct Sides<A> {
    /// The cards in each hand, with any fillers.
    pub hand_size: usize,
    pub asked: Vec<ListedHand>,
    /// By number.
    pub asked_weights: Vec<f64>,
    pub counted: Vec<ListedHand>,
    /// By number.
    pub counted_amounts: Vec<A>,
    /// The weight of a unit of those amounts.
    pub unit: f64,
}

impl<A: Amount> Sides<A> {
    /// Both lists must have their highest cards first, as a `HandSet` lists them.
    pub fn new(hand_size: usize, asked: &[(CardSet, f64)], counted: &[(CardSet, f64)]) -> Self {
        let weights_of = |hands: &[(CardSet, f64)]| -> Vec<f64> {
            hands.iter().map(|&(_, weight)| weight).collect()
        };
        let fillers_of =
            |hands: &[(CardSet, f64)]| hands.first().map_or(0, |(hand, _)| hand_size - hand.len());
        let first_fillers = Card::COUNT..Card::COUNT + fillers_of(asked);
        let last_fillers = CARDS_WITH_FILLERS - fillers_of(counted)..CARDS_WITH_FILLERS;

        let mut sides = Self {
            hand_size,
            asked: listed(asked, first_fillers),
            asked_weights: weights_of(asked),
            counted: listed(counted, last_fillers),
            counted_amounts: vec![A::default(); asked.len()],
            unit: A::unit(&weights_of(counted)),
        };

        // The lists are in the same order, so one walk along both finds the hands that they share.
        let mut asked_hands = sides.asked.iter().peekable();
        for (hand, &(_, weight)) in sides.counted.iter_mut().zip(counted) {
            let comes_before = |asked: &&ListedHand| asked.sort_key() > hand.sort_key();
            while asked_hands.next_if(comes_before).is_some() {}

            let amount = A::of_hand(weight, sides.unit);
            match asked_hands.peek() {
                Some(twin) if twin.cards == hand.cards => {
                    hand.number = twin.number;
                    sides.counted_amounts[twin.number as usize] = amount;
                }
                _ => {
                    hand.number = sides.counted_amounts.len() as u32;
                    sides.counted_amounts.push(amount);
                }
            }
        }
        sides
    }
}

impl ListedHand {
    /// A number that is greater for a hand with higher cards.
    fn sort_key(&self) -> u64 {
        let mut bytes = [0; size_of::<u64>()];
        bytes[..MOST_CARDS].copy_from_slice(&self.cards);
        u64::from_le_bytes(bytes)
    }
}

fn listed(hands: &[(CardSet, f64)], fillers: Range<usize>) -> Vec<ListedHand> {
    let real_cards = hands.first().map_or(0, |(hand, _)| hand.len());
    let listed_hand = |(&(hand, _), number): (&(CardSet, f64), u32)| {
        let mut cards = card_indexes::<MOST_CARDS>(hand);
        for (card, filler) in cards[real_cards..].iter_mut().zip(fillers.clone()) {
            *card = filler as CardIndex;
        }
        ListedHand { cards, number }
    };
    hands.iter().zip(0..).map(listed_hand).collect()
}
