//! What a hand makes on the flop, in PQL's own words.

use strum::{IntoStaticStr, VariantArray};

use crate::cards::{CardSet, for_each_subset};
use crate::eval::Category;
use crate::holding::{HandInPlay, Holding};

/// Weakest first. "First", "second" and "third" are the flop's different ranks, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "flop")]
pub enum FlopCategory {
    Nothing,
    Underpair,
    ThirdPair,
    Pocket23,
    SecondPair,
    Pocket12,
    TopPair,
    Overpair,
    BottomTwo,
    TopAndBottom,
    TopTwo,
    Trips,
    Set,
    Straight,
    Flush,
    FullHouse,
    Quads,
    StraightFlush,
}

impl FlopCategory {
    /// A hand of more than two cards gets the strongest category of any two.
    pub fn of(hand: HandInPlay) -> Self {
        match hand.high().category() {
            Category::Straight => Self::Straight,
            Category::Flush => Self::Flush,
            Category::FullHouse => Self::FullHouse,
            Category::Quads => Self::Quads,
            Category::StraightFlush => Self::StraightFlush,
            Category::HighCard | Category::Pair | Category::TwoPair | Category::Trips => {
                let mut best = Self::Nothing;
                for_each_subset(hand.holding.hole, 2, |hole: CardSet| {
                    best = best.max(Self::of_two_cards(Holding {
                        hole,
                        ..hand.holding
                    }));
                });
                best
            }
        }
    }

    fn of_two_cards(holding: Holding) -> Self {
        if let Some(pair) = holding.pocket_pair() {
            let flop = holding.board_ranks();
            return match flop.iter().filter(|&rank| rank > pair).count() {
                _ if flop.contains(pair) => Self::Set,
                0 => Self::Overpair,
                _ if holding.has_underpair() => Self::Underpair,
                1 => Self::Pocket12,
                _ => Self::Pocket23,
            };
        }
        if holding
            .matched_ranks()
            .overlaps(holding.board_texture().paired_ranks())
        {
            return Self::Trips;
        }
        match [1, 2, 3].map(|place| holding.matches_board_rank(place)) {
            [true, true, _] => Self::TopTwo,
            [true, false, true] => Self::TopAndBottom,
            [false, true, true] => Self::BottomTwo,
            [true, false, false] => Self::TopPair,
            [false, true, false] => Self::SecondPair,
            [false, false, true] => Self::ThirdPair,
            [false, false, false] => Self::Nothing,
        }
    }
}
