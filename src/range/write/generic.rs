//! Omaha and stud hands as patterns.
//!
//! Each hand is written as the widest of four terms whose hands are all in the set at its weight:
//!
//! ```text
//!   AAK2       its ranks, in any suits
//!   AxAyKx2y   its suit class, where the order of the deal does not matter
//!   A[2s,2h]3  in stud games, its ranks in the suits that are left, as when cards are dead
//!   AsAhKs2h   just the hand
//! ```
//!
//! A first pass counts the hands of each such group at each weight. A group is whole when that count
//! is its size. A second pass writes the terms, highest ranks first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::with_percent;
use crate::cards::{Card, CardSet, Rank, Suit, choose};
use crate::error::{Error, Result};
use crate::game::Deck;
use crate::hands::{Hand, HandSet};
use crate::{limits, text};

pub fn pattern_text(hands: &HandSet, deck: Deck) -> Result<String> {
    if hands.is_all_of(deck.size()) {
        // In stud, the number of stars says which street the range is on.
        let layout = hands.layout();
        let stars = if layout.is_unordered() {
            1
        } else {
            layout.cards()
        };
        return Ok("*".repeat(stars));
    }
    if hands.count() > limits::WRITTEN_HANDS {
        let limit = text::grouped(limits::WRITTEN_HANDS);
        return Err(Error::input(format!(
            "a range of more than {limit} hands is too large to write out"
        )));
    }

    let groups = GroupCounts::of(hands);
    let mut weights_by_term = BTreeMap::new();
    hands.for_each(|hand, weight| {
        let ranks = RankRowCode::of(hand);
        let term = groups.widest_term(hand, ranks, weight);
        weights_by_term.insert((Reverse(ranks), term), weight);
    });

    let terms: Vec<String> = weights_by_term
        .into_iter()
        .map(|((_, term), weight)| with_percent(term, weight))
        .collect();
    Ok(terms.join(","))
}

/// A hand's ranks in the order in which they are written, as one number that sorts as they do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct RankRowCode(u32);

impl RankRowCode {
    const BITS_PER_RANK: u32 = 4;

    fn of(hand: &Hand) -> Self {
        let mut code = 0;
        for card in hand.in_order() {
            code = code << Self::BITS_PER_RANK | card.rank().index() as u32;
        }
        Self(code)
    }
}

/// The bits of a weight, which can be hashed.
type WeightBits = u64;

/// The hands of a set that have the same ranks in the same places, and the same weight.
#[derive(Clone, Copy, Default)]
struct RankGroup {
    hands: u64,
    /// Every card that one of them holds.
    cards: CardSet,
}

/// How many hands of each group a set holds at each weight.
#[derive(Default)]
struct GroupCounts {
    is_unordered: bool,
    by_ranks: FxHashMap<(RankRowCode, WeightBits), RankGroup>,
    by_suit_class: FxHashMap<(CardSet, WeightBits), u64>,
}

impl GroupCounts {
    fn of(hands: &HandSet) -> Self {
        let is_unordered = hands.layout().is_unordered();

        let mut counts = Self {
            is_unordered,
            ..Self::default()
        };
        hands.for_each(|hand, weight| {
            let weight = weight.to_bits();
            let ranks = RankRowCode::of(hand);
            let group = counts.by_ranks.entry((ranks, weight)).or_default();
            group.hands += 1;
            group.cards |= hand.cards();

            if is_unordered {
                let class = hand.cards().suit_class();
                *counts.by_suit_class.entry((class, weight)).or_default() += 1;
            }
        });
        counts
    }

    fn widest_term(&self, hand: &Hand, ranks: RankRowCode, weight: f64) -> String {
        let weight = weight.to_bits();
        let group = self.by_ranks[&(ranks, weight)];
        if group.hands == hands_with_same_ranks(hand, CardSet::DECK) {
            return ranks_term(hand, CardSet::DECK);
        }
        let is_whole_in_its_cards = group.hands == hands_with_same_ranks(hand, group.cards);
        if !self.is_unordered && group.hands > 1 && is_whole_in_its_cards {
            return ranks_term(hand, group.cards);
        }

        let class = hand.cards().suit_class();
        if self.by_suit_class.get(&(class, weight)) == Some(&class.class_size()) {
            return suit_class_term(class);
        }
        hand.to_string()
    }
}

/// The number of hands from these cards with the same ranks in the same places.
fn hands_with_same_ranks(hand: &Hand, cards: CardSet) -> u64 {
    let mut hands = 1;
    for rank in Rank::each(hand.cards().ranks()) {
        let mut suits_left = (cards & CardSet::of_rank(rank)).len();
        for &place in hand.places() {
            let held = (place & CardSet::of_rank(rank)).len();
            hands *= choose(suits_left, held);
            suits_left -= held;
        }
    }
    hands
}

/// The hand's ranks, each of which may be any of its cards among `cards`.
fn ranks_term(hand: &Hand, cards: CardSet) -> String {
    let slots = hand.in_order().into_iter();
    slots.map(|card| rank_slot(card.rank(), cards)).collect()
}

/// `2`, `[2s,2h]` or `2s`.
fn rank_slot(rank: Rank, cards: CardSet) -> String {
    let choices = cards & CardSet::of_rank(rank);
    match choices.len() {
        Suit::COUNT => rank.to_string(),
        1 => choices.to_string(),
        _ => {
            let names: Vec<String> = choices.descending().iter().map(Card::to_string).collect();
            format!("[{}]", names.join(","))
        }
    }
}

fn suit_class_term(class: CardSet) -> String {
    let mut term = String::new();
    for card in class.descending() {
        // The hand that stands for a class has its highest cards in spades, then hearts, and so on.
        let variable = match card.suit() {
            Suit::Spades => 'x',
            Suit::Hearts => 'y',
            Suit::Diamonds => 'z',
            Suit::Clubs => 'w',
        };
        term += &format!("{}{variable}", card.rank());
    }
    term
}
