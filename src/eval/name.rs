//! A hand's best five cards and its name, for showing to people. Speed is no object here, so every
//! choice of five cards is tried.

use std::cmp::Reverse;

use super::single::{HAND_SIZE, HighValue, high_value_in};
use super::strength::Category;
use crate::cards::{Card, CardSet, Rank, subsets};
use crate::game::{GameRules, Making};

/// The highest card that a qualifying low may have, counting the ace as 1.
const QUALIFIER: usize = 8;

/// Five cards in the order a dealer would lay them out, and what they are called.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestHand {
    pub cards: Vec<Card>,
    pub name: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Ace {
    High,
    Low,
}

/// The best high hand, if there are cards enough for one.
pub fn best_high(rules: GameRules, hole: CardSet, board: CardSet) -> Option<BestHand> {
    let value_of = |five| high_value_in(rules.high_order(), five);
    // Among equal hands the cards decide, so that the higher suits are shown.
    let five = choices(rules.making, hole, board)
        .into_iter()
        .max_by_key(|&five| (value_of(five), five))?;
    let value = value_of(five);

    let is_straight = matches!(
        value.category(),
        Category::Straight | Category::StraightFlush
    );
    let king = Rank::at(Rank::ACE.index() - 1);
    let ace = if is_straight && repeats(five, king) == 0 {
        Ace::Low
    } else {
        Ace::High
    };
    let cards = laid_out(five, ace);
    Some(BestHand {
        name: high_name(value, &cards),
        cards,
    })
}

/// The best ace-to-five low. With `qualified`, only five different ranks of eight or lower count.
pub fn best_low(
    making: Making,
    hole: CardSet,
    board: CardSet,
    qualified: bool,
) -> Option<BestHand> {
    let five = choices(making, hole, board)
        .into_iter()
        .min_by_key(|&five| LowOrder::of(five))?;
    if qualified && !LowOrder::of(five).qualifies() {
        return None;
    }

    let cards = laid_out(five, Ace::Low);
    let ranks: Vec<String> = cards.iter().map(|card| card.rank().to_string()).collect();
    Some(BestHand {
        name: format!("{} low", ranks.join("-")),
        cards,
    })
}

/// Every five cards that the rule allows.
fn choices(making: Making, hole: CardSet, board: CardSet) -> Vec<CardSet> {
    let from_hole = match making {
        Making::AnyFive => return subsets(hole | board, HAND_SIZE),
        Making::TwoFromHole => 2,
        Making::ThreeFromHole => 3,
    };
    let board_parts = subsets(board, HAND_SIZE - from_hole);

    let mut choices = Vec::new();
    for hole_part in subsets(hole, from_hole) {
        for &board_part in &board_parts {
            choices.push(hole_part | board_part);
        }
    }
    choices
}

/// The most repeated ranks first, and then the highest.
fn laid_out(five: CardSet, ace: Ace) -> Vec<Card> {
    let mut cards = five.descending();
    cards.sort_by_key(|card| {
        let goes_last = ace == Ace::Low && card.rank() == Rank::ACE;
        (Reverse(repeats(five, card.rank())), goes_last)
    });
    cards
}

fn repeats(five: CardSet, rank: Rank) -> usize {
    (five & CardSet::of_rank(rank)).len()
}

fn high_name(value: HighValue, cards: &[Card]) -> String {
    let top = cards[0].rank();
    // In two pair and in a full house, the fourth card is of the second rank.
    let lower = cards[3].rank();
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

/// Orders lows with the best first. Both lists follow the cards as they are laid out.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LowOrder {
    /// How often each card's rank is held.
    repeats: Vec<usize>,
    /// Each card's rank, from 1 for the ace to 13 for the king.
    heights: Vec<usize>,
}

impl LowOrder {
    fn of(five: CardSet) -> Self {
        let cards = laid_out(five, Ace::Low);
        let height = |rank: Rank| {
            if rank == Rank::ACE {
                1
            } else {
                rank.index() + 2
            }
        };
        Self {
            repeats: cards
                .iter()
                .map(|card| repeats(five, card.rank()))
                .collect(),
            heights: cards.iter().map(|card| height(card.rank())).collect(),
        }
    }

    fn qualifies(&self) -> bool {
        self.repeats[0] == 1 && self.heights[0] <= QUALIFIER
    }
}
