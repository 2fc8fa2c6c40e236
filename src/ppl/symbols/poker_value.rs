//! OpenHoldem's number for a hand, `pokerval`, which can be had for any number of cards.
//!
//! It is one bit for the kind of hand, over the best five ranks as hexadecimal digits, with the
//! largest group first. Kings and sevens with an ace are `0x20DD77E`.

use super::made_hands::rank_number;
use crate::cards::{CardSet, Rank, Suit};
use crate::eval::{Category, high_value};
use crate::holding::{RankSet, Straights, Texture};

const FIVE: usize = 5;
const LOW_ACE: usize = 1;
/// The bit of one pair. Each better kind has the next.
const PAIR_BIT: u32 = 24;
const ROYAL_FLUSH: f64 = 0x800E_DCBA_u32 as f64;

/// The kind of hand that any number of cards make.
pub fn category_of(cards: CardSet) -> Category {
    let texture = Texture::of(cards);
    match cards.len() {
        FIVE.. => high_value(cards).category(),
        _ if texture.has_quads() => Category::Quads,
        _ if texture.has_trips() => Category::Trips,
        _ if texture.has_two_pair() => Category::TwoPair,
        _ if texture.is_paired() => Category::Pair,
        _ => Category::HighCard,
    }
}

fn class_bit(category: Category) -> u32 {
    match category {
        Category::HighCard => 0,
        _ => 1 << (PAIR_BIT + category as u32 - Category::Pair as u32),
    }
}

/// The value of a name in lower case such as `twopair`.
pub fn class_constant(name: &str) -> Option<f64> {
    let category = match name {
        "hicard" => Category::HighCard,
        "onepair" => Category::Pair,
        "twopair" => Category::TwoPair,
        "threeofakind" => Category::Trips,
        "straight" => Category::Straight,
        "flush" => Category::Flush,
        "fullhouse" => Category::FullHouse,
        "fourofakind" => Category::Quads,
        "straightflush" => Category::StraightFlush,
        "royalflush" => return Some(ROYAL_FLUSH),
        _ => return None,
    };
    Some(class_bit(category).into())
}

/// The cards that can play, and the ranks of the best five in their order.
fn best_ranks(cards: CardSet, category: Category) -> (CardSet, Vec<Rank>) {
    let playable = match category {
        Category::Flush | Category::StraightFlush => {
            let suited = Suit::ALL.map(|suit| cards & CardSet::of_suit(suit));
            suited
                .into_iter()
                .max_by_key(|suit| suit.len())
                .unwrap_or_default()
        }
        _ => cards,
    };
    let groups: &[usize] = match category {
        Category::Straight | Category::StraightFlush => {
            let ranks = Straights::STANDARD
                .best_in(RankSet::of(playable))
                .map(|straight| {
                    let upper_four = straight.ranks().without(straight.bottom());
                    upper_four.iter().chain([straight.bottom()]).collect()
                });
            return (playable, ranks.unwrap_or_default());
        }
        Category::Quads => &[4, 1],
        Category::FullHouse => &[3, 2],
        Category::Trips => &[3, 1, 1],
        Category::TwoPair => &[2, 2, 1],
        Category::Pair => &[2, 1, 1, 1],
        Category::HighCard | Category::Flush => &[1; FIVE],
    };

    let mut ranks = Vec::with_capacity(FIVE);
    let mut unused = RankSet::of(playable);
    for &size in groups {
        if let Some(rank) = unused
            .iter()
            .find(|&rank| (playable & CardSet::of_rank(rank)).len() >= size)
        {
            ranks.extend(std::iter::repeat_n(rank, size));
            unused = unused.without(rank);
        }
    }
    (playable, ranks)
}

pub fn poker_value(cards: CardSet) -> u32 {
    let category = category_of(cards);
    let (_, ranks) = best_ranks(cards, category);
    let is_straight = matches!(category, Category::Straight | Category::StraightFlush);

    let mut digits = 0;
    for place in 0..FIVE {
        let rank = ranks.get(place).copied();
        let is_low_ace = is_straight && place > 0 && rank == Some(Rank::ACE);
        digits = digits << 4
            | if is_low_ace {
                LOW_ACE
            } else {
                rank_number(rank)
            };
    }
    class_bit(category) | digits as u32
}

/// A bit for each digit of the value that is a hole card, which comes first in its group.
pub fn hole_card_bits(hole: CardSet, board: CardSet) -> usize {
    let cards = hole | board;
    let (playable, ranks) = best_ranks(cards, category_of(cards));

    let mut bits = 0;
    for (place, &rank) in ranks.iter().enumerate() {
        let before = ranks[..place]
            .iter()
            .filter(|&&other| other == rank)
            .count();
        if before < (hole & playable & CardSet::of_rank(rank)).len() {
            bits |= 1 << (FIVE - 1 - place);
        }
    }
    bits
}

pub fn is_royal_flush(cards: CardSet) -> bool {
    f64::from(poker_value(cards)) == ROYAL_FLUSH
}
