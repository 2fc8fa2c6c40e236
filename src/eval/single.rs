//! The evaluators for one hand at a time.

use std::iter::repeat_n;

use super::high::best_five;
use super::low::{low_ranks, omaha_low};
use super::omaha::two_and_three;
use super::shape::RANK_BITS;
use super::strength::{Category, Strength};
use super::suits::Suits;
use crate::cards::{CardSet, Rank};
use crate::game::{GameRules, HighOrder, Making};
use crate::lanes::{Lanes, Single};

/// The cards that make a poker hand.
pub const HAND_SIZE: usize = 5;

/// One high hand's strength. The greater wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HighValue {
    major: u16,
    minor: u16,
    order: HighOrder,
}

impl HighValue {
    #[inline]
    pub(super) fn new(strength: Strength<Single>, order: HighOrder) -> Self {
        Self {
            major: strength.major.get(),
            minor: strength.minor.get(),
            order,
        }
    }

    /// One number, which is greater for the better hand.
    pub fn packed(self) -> u32 {
        u32::from(self.major) << u16::BITS | u32::from(self.minor)
    }

    pub fn from_packed(packed: u32, order: HighOrder) -> Self {
        Self {
            major: (packed >> u16::BITS) as u16,
            minor: packed as u16,
            order,
        }
    }

    /// The ranks of its cards as a dealer would lay them out, as in `KK77A` or `5432A`.
    pub fn ranks(self) -> Vec<Rank> {
        let (made_times, kicker_times) = match self.category() {
            Category::Straight | Category::StraightFlush => return self.straight_ranks(),
            Category::HighCard | Category::Flush => (1, 1),
            Category::Pair | Category::TwoPair => (2, 1),
            Category::Trips => (3, 1),
            Category::FullHouse => (3, 2),
            Category::Quads => (4, 1),
        };
        let repeated = |mask, times| Rank::each(mask).flat_map(move |rank| repeat_n(rank, times));
        repeated(self.made(), made_times)
            .chain(repeated(self.kickers(), kicker_times))
            .collect()
    }

    fn straight_ranks(self) -> Vec<Rank> {
        let top = Rank::FIVE.index() + self.made().ilog2() as usize;
        let lowest_rank = match self.order {
            HighOrder::Standard => Rank::TWO,
            HighOrder::ShortDeck | HighOrder::ShortDeckTrips => Rank::SIX,
        };
        // Under the deck's lowest rank comes the ace.
        let in_deck = (lowest_rank.index()..=top).rev().map(Rank::at);
        in_deck.chain([Rank::ACE]).take(HAND_SIZE).collect()
    }

    #[inline]
    pub fn category(self) -> Category {
        Category::of_major_word(self.major, self.order)
    }

    /// The mask of the ranks that make the hand. For a straight, its bit among the [`runs`](super::high::runs).
    pub fn made(self) -> u16 {
        self.major & RANK_BITS
    }

    /// The mask of the side cards' ranks. For a full house, that of its pair.
    pub fn kickers(self) -> u16 {
        self.minor
    }
}

/// The best five of up to seven cards, in the standard order. Of fewer than five, only equal ranks count.
pub fn high_value(cards: CardSet) -> HighValue {
    high_value_in(HighOrder::Standard, cards)
}

#[inline]
pub fn high_value_in(order: HighOrder, cards: CardSet) -> HighValue {
    let shape = Suits::<Single>::splat(cards).shape();
    let strength = match cards.len() {
        7 => best_five::<_, 2>(shape, order),
        6 => best_five::<_, 1>(shape, order),
        _ => best_five::<_, 0>(shape, order),
    };
    HighValue::new(strength, order)
}

/// The best high hand that the rules allow, from five cards or more in all.
pub fn value_in(rules: GameRules, hole: CardSet, board: CardSet) -> HighValue {
    let (gives_two, gives_three) = match rules.making {
        Making::AnyFive => return high_value_in(rules.high_order(), hole | board),
        Making::TwoFromHole => (hole, board),
        Making::ThreeFromHole => (board, hole),
    };
    let two = Suits::<Single>::splat(gives_two);
    let three = Suits::<Single>::splat(gives_three);
    let strength = two_and_three(two.shape_beside(three), three.shape());
    HighValue::new(strength, HighOrder::Standard)
}

/// The best Omaha hand that any two of these cards make on the board.
pub fn best_omaha_value(cards: CardSet, board: CardSet) -> HighValue {
    let board = Suits::<Single>::splat(board);
    let strength = two_and_three(Suits::splat_many(cards).shape_beside(board), board.shape());
    HighValue::new(strength, HighOrder::Standard)
}

/// The best eight-or-better low from two hole and three board cards.
/// The greater wins, and zero is no low.
pub fn omaha_low_value(hole: CardSet, board: CardSet) -> u16 {
    let hole = low_ranks(Single::splat(hole.ranks()));
    let board = low_ranks(Single::splat(board.ranks()));
    omaha_low(hole, board).get()
}
