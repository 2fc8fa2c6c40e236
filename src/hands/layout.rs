//! Where a hand's cards sit.
//!
//! A hand is a row of *places*. Order matters between places, and not inside one. The first place
//! may hold several cards, and each later one holds a single card:
//!
//! ```text
//! an Omaha hand          [As Ks 7d 2c]
//! a board on the river   [Ks 9s 7d] [2h] [Ac]
//! stud on fourth street  [As Ad] [7c] [2h]
//! ```
//!
//! So `AsAd7c` and `AdAs7c` are one stud hand, and `As7cAd`, which shows an ace, is another.
//! Boards count as hands throughout this module.

use std::fmt;

use crate::cards::{Card, CardSet, choose};
use crate::game::{Dealing, Game, Street};

/// The face-down cards that a stud hand starts with.
const STUD_DOWN_CARDS: usize = 2;

/// The most places that a hand can have. A full stud hand has one for its first two cards, and one
/// for each of the others.
pub(super) const PLACES: usize = 1 + Dealing::FULL_STUD_HAND - STUD_DOWN_CARDS;

/// How many cards each place holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    sizes: [u8; PLACES],
}

impl Layout {
    /// The cards of a stud hand at its first betting round: two down, and the door card.
    pub const THIRD_STREET: usize = STUD_DOWN_CARDS + 1;

    /// Up to `together` cards in any order, and then the rest one by one.
    fn led_by(together: usize, cards: usize) -> Self {
        let together = together.min(cards);
        let one_by_one = cards - together;

        let mut sizes = [0; PLACES];
        sizes[0] = together as u8;
        for size in sizes[1..].iter_mut().take(one_by_one) {
            *size = 1;
        }
        Self { sizes }
    }

    pub fn unordered(cards: usize) -> Self {
        Self::led_by(cards, cards)
    }

    /// A flop, a turn and a river, as far as `cards` reaches.
    pub fn board(cards: usize) -> Self {
        Self::led_by(Street::Flop.board_cards(), cards)
    }

    /// A player's cards. Only in stud games can `described` be fewer than the whole hand.
    pub fn hand(game: Game, described: usize) -> Self {
        match game.dealing() {
            Dealing::Board { hole_cards } => Self::unordered(hole_cards),
            Dealing::Stud => Self::led_by(STUD_DOWN_CARDS, described.max(Self::THIRD_STREET)),
        }
    }

    pub fn cards(self) -> usize {
        self.sizes.into_iter().map(usize::from).sum()
    }

    /// The number of places that hold a card.
    pub fn places(self) -> usize {
        self.sizes.into_iter().filter(|&size| size > 0).count()
    }

    pub fn is_unordered(self) -> bool {
        self.places() <= 1
    }

    /// How many cards this place holds.
    pub(super) fn size_of(self, place: usize) -> usize {
        usize::from(self.sizes[place])
    }

    /// The place of the card that is written at this position, counted from 0.
    pub fn place_of(self, position: usize) -> usize {
        (position + 1).saturating_sub(self.size_of(0))
    }

    /// The layout of the first `cards` cards.
    pub fn cut_to(self, cards: usize) -> Self {
        Self::led_by(self.size_of(0), cards.min(self.cards()))
    }

    /// What is left to fill once this place has been given a card.
    pub(super) fn after_card_in(mut self, place: usize) -> Self {
        self.sizes[place] -= 1;
        self
    }

    /// Whether there is no room for a card.
    pub(super) fn is_empty(self) -> bool {
        self.sizes == [0; PLACES]
    }

    /// The number of hands that a deck of this size holds.
    pub fn hands_in(self, deck_size: usize) -> u64 {
        let mut hands = 1;
        let mut cards_left = deck_size;
        for size in self.sizes.map(usize::from) {
            hands *= choose(cards_left, size);
            cards_left = cards_left.saturating_sub(size);
        }
        hands
    }
}

/// The cards of one hand or board, by place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub(super) places: [CardSet; PLACES],
}

impl Hand {
    /// The hand whose cards are written in this order.
    pub fn new(layout: Layout, cards: &[Card]) -> Self {
        let mut hand = Self::default();
        for (position, &card) in cards.iter().enumerate() {
            hand.places[layout.place_of(position)] |= CardSet::of(card);
        }
        hand
    }

    pub fn unordered(cards: CardSet) -> Self {
        let mut hand = Self::default();
        hand.places[0] = cards;
        hand
    }

    pub fn cards(&self) -> CardSet {
        self.places.into_iter().collect()
    }

    /// The places in order, empty ones too.
    pub fn places(&self) -> &[CardSet] {
        &self.places
    }

    /// The cards place by place, in no promised order inside one.
    pub fn dealt_cards(&self) -> impl Iterator<Item = Card> {
        self.places.into_iter().flat_map(CardSet::iter)
    }

    /// The cards place by place, highest first inside each.
    pub fn in_order(&self) -> Vec<Card> {
        self.places
            .iter()
            .flat_map(|place| place.descending())
            .collect()
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in &self.places {
            write!(f, "{place}")?;
        }
        Ok(())
    }
}
