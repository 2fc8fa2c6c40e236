//! Where a hand's cards sit. Order matters between places and not inside one.

use std::fmt;

use crate::cards::{Card, CardSet, choose};
use crate::game::Game;

pub const PLACES: usize = 6;

/// How many cards each place holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout(pub(super) [u8; PLACES]);

impl Layout {
    /// `first` cards in any order, then the rest one by one.
    fn led_by(first: usize, cards: usize) -> Self {
        let first = first.min(cards);
        Self(std::array::from_fn(|place| {
            if place == 0 {
                first as u8
            } else {
                u8::from(first + place <= cards)
            }
        }))
    }

    pub fn unordered(cards: usize) -> Self {
        Self::led_by(cards, cards)
    }

    /// A flop, a turn and a river.
    pub fn board(cards: usize) -> Self {
        Self::led_by(3, cards)
    }

    /// A player's cards. Only in stud games can `described` be fewer than the whole hand.
    pub fn hand(game: Game, described: usize) -> Self {
        if game.is_stud() {
            Self::led_by(2, described.max(3))
        } else {
            Self::unordered(game.hole_cards())
        }
    }

    pub fn cards(self) -> usize {
        self.0.iter().map(|&size| usize::from(size)).sum()
    }

    pub fn places(self) -> usize {
        self.0.iter().filter(|&&size| size > 0).count()
    }

    pub fn is_unordered(self) -> bool {
        self.places() <= 1
    }

    /// The place of the card that is written at this position.
    pub fn place_of(self, position: usize) -> usize {
        (position + 1).saturating_sub(self.0[0].into())
    }

    /// The layout of the first `cards` cards.
    pub fn cut_to(self, cards: usize) -> Self {
        Self::led_by(self.0[0].into(), cards.min(self.cards()))
    }

    /// The number of hands that a deck of this size holds.
    pub fn hands_in(self, deck: usize) -> u64 {
        let deal = |(ways, left): (u64, usize), &size: &u8| {
            (
                ways * choose(left, size.into()),
                left.saturating_sub(size.into()),
            )
        };
        self.0.iter().fold((1, deck), deal).0
    }
}

/// Cards by place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand(pub(super) [CardSet; PLACES]);

impl Hand {
    pub fn new(layout: Layout, cards: &[Card]) -> Self {
        let mut hand = Self::default();
        for (position, &card) in cards.iter().enumerate() {
            hand.0[layout.place_of(position)] |= CardSet::of(card);
        }
        hand
    }

    pub fn unordered(cards: CardSet) -> Self {
        Self(std::array::from_fn(|place| {
            if place == 0 { cards } else { CardSet::EMPTY }
        }))
    }

    pub fn cards(&self) -> CardSet {
        self.0.into_iter().collect()
    }

    /// The places in order, empty ones too.
    pub fn places(&self) -> &[CardSet] {
        &self.0
    }

    /// The cards place by place, highest first inside each.
    pub fn in_order(&self) -> Vec<Card> {
        self.0.iter().flat_map(|place| place.descending()).collect()
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|place| write!(f, "{place}"))
    }
}
