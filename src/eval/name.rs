//! A hand's best five cards and its name, for showing to people.

use std::cmp::Reverse;

use super::{Category, HighValue, high_value};
use crate::cards::{Card, CardSet, Rank, subsets};
use crate::game::Making;

/// Five cards in the order a dealer would lay them out, and what they are called.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestHand {
    pub cards: Vec<Card>,
    pub name: String,
}

/// Every five cards that the rule allows.
fn choices(making: Making, hole: CardSet, board: CardSet) -> Vec<CardSet> {
    let from_hole = match making {
        Making::AnyFive => return subsets(hole | board, 5),
        Making::TwoFromHole => 2,
        Making::ThreeFromHole => 3,
    };
    let shared = subsets(board, 5 - from_hole);
    subsets(hole, from_hole)
        .into_iter()
        .flat_map(|own| shared.iter().map(move |&rest| own | rest))
        .collect()
}

/// The most repeated ranks first, then the highest.
fn laid_out(five: CardSet, ace_low: bool) -> Vec<Card> {
    let mut cards = five.descending();
    cards.sort_by_key(|card| {
        (
            Reverse(repeats(five, card.rank())),
            ace_low && card.rank() == Rank::ACE,
        )
    });
    cards
}

fn repeats(five: CardSet, rank: Rank) -> usize {
    (five & CardSet::of_rank(rank)).len()
}

/// The best high hand, if there are cards enough for one.
pub fn best_high(making: Making, hole: CardSet, board: CardSet) -> Option<BestHand> {
    let (value, five) = choices(making, hole, board)
        .into_iter()
        .map(|five| (high_value(five), five))
        .max()?;
    let wheel = matches!(
        value.category(),
        Category::Straight | Category::StraightFlush
    ) && value.made() == 1;
    let cards = laid_out(five, wheel);
    Some(BestHand {
        name: high_name(value, &cards),
        cards,
    })
}

fn high_name(value: HighValue, cards: &[Card]) -> String {
    let (top, lower) = (cards[0].rank(), cards[3].rank());
    match value.category() {
        Category::HighCard => format!("{} high", top.name()),
        Category::Pair => format!("pair of {}", top.plural()),
        Category::TwoPair => format!("two pair, {} and {}", top.plural(), lower.plural()),
        Category::Trips => format!("three {}", top.plural()),
        Category::Straight => format!("{}-high straight", top.name()),
        Category::Flush => format!("{}-high flush", top.name()),
        Category::FullHouse => format!("{} full of {}", top.plural(), lower.plural()),
        Category::Quads => format!("four {}", top.plural()),
        Category::StraightFlush if top == Rank::ACE => "royal flush".to_owned(),
        Category::StraightFlush => format!("{}-high straight flush", top.name()),
    }
}

/// The best ace-to-five low. With `qualified`, only five different ranks of eight or lower count.
pub fn best_low(
    making: Making,
    hole: CardSet,
    board: CardSet,
    qualified: bool,
) -> Option<BestHand> {
    let badness = |five: &CardSet| {
        let cards = laid_out(*five, true);
        let pattern: Vec<usize> = cards
            .iter()
            .map(|card| repeats(*five, card.rank()))
            .collect();
        (
            pattern,
            cards
                .iter()
                .map(|card| (card.rank().index() + 1) % 13)
                .collect::<Vec<_>>(),
        )
    };
    let five = choices(making, hole, board)
        .into_iter()
        .min_by_key(badness)?;
    let (pattern, heights) = badness(&five);
    let cards = laid_out(five, true);
    let ranks: Vec<String> = cards.iter().map(|card| card.rank().to_string()).collect();
    (!qualified || (pattern[0] == 1 && heights[0] < 8)).then(|| BestHand {
        name: format!("{} low", ranks.join("-")),
        cards,
    })
}
