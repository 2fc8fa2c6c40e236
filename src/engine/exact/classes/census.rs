//! Finding out which hands share their scores, and which deals share their terms.
//!
//! A deal finds a term by a number with one digit for each draw. Say that the first range is `QQ+`
//! and the second `AK,AQ`. They have three and two sets of ranks, so there are six plain terms. A
//! hand of the first range brings its digit of 0, 1 or 2, and a hand of the second brings 0 or 3.
//! Their sum is the number of the term. Suit terms are numbered in the same way.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::cards::{CardSet, Suit};
use crate::engine::table::Draw;

/// Suit terms that are worth keeping in memory.
pub const MAX_TERMS: usize = 500_000;

/// Sets of plain scores that are worth keeping. Each takes 170 KB, or 260 KB with lows.
/// A set of flush scores takes 73 KB, and counts as half of one.
const MAX_SCORE_SETS: usize = 250;

/// Numbers things from 0, in the order that they are first seen.
pub struct Numbering<T>(FxHashMap<T, usize>);

impl<T: Hash + Eq> Numbering<T> {
    pub fn new() -> Self {
        Self(FxHashMap::default())
    }

    pub fn number(&mut self, item: T) -> usize {
        let next = self.len();
        *self.0.entry(item).or_insert(next)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

/// A hand's ranks without its suits: four bits for each rank, which count its cards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RankCounts(u64);

impl RankCounts {
    fn of(hand: CardSet) -> Self {
        Self(hand.iter().map(|card| 1 << (4 * card.rank().index())).sum())
    }
}

/// All that a suit term depends on in one hand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SeenFromSuit {
    ranks: RankCounts,
    /// The mask of those that are in the suit.
    suited_ranks: u16,
}

/// Where one hand finds what it shares with others.
pub struct HandKeys {
    /// The number of its plain scores.
    pub plain_scores_index: usize,
    /// By suit, the number of its flush scores.
    pub flush_scores_index: [usize; Suit::COUNT],
    /// What it adds to the number of a deal's plain term.
    pub plain_term_offset: usize,
    /// By suit, what it adds to the number of a deal's suit term.
    pub suit_term_offsets: [usize; Suit::COUNT],
}

pub struct Census {
    /// By draw, and then in the order of the draw's list of hands.
    pub keys: Vec<Vec<HandKeys>>,
    /// For each set of plain scores, one hand that has them.
    pub examples: Vec<CardSet>,
    pub flush_score_sets: usize,
    pub plain_term_count: usize,
    /// The terms of one suit.
    pub suit_term_count: usize,
    /// Those of them in which no hand has two cards of the suit. They skip the largest section.
    pub thin_suit_term_count: usize,
}

impl Census {
    /// Gives `None` when too little is shared for the scores or the terms to fit in memory.
    pub fn take(draws: &[Draw]) -> Option<Self> {
        let mut census = Self {
            keys: Vec::new(),
            examples: Vec::new(),
            flush_score_sets: 0,
            plain_term_count: 1,
            suit_term_count: 1,
            thin_suit_term_count: 1,
        };
        // Scores are shared among all draws.
        let mut plain_scores = Numbering::new();
        let mut flush_scores = Numbering::new();

        for draw in draws {
            census.add_draw(draw, &mut plain_scores, &mut flush_scores);
            // This loose, early cut only bounds the room for terms. Few of them may ever be needed,
            // and it is those that the plan holds to `MAX_TERMS`.
            if census.suit_term_count > Suit::COUNT * MAX_TERMS {
                return None;
            }
        }
        census.flush_score_sets = flush_scores.len();
        (census.score_sets() <= MAX_SCORE_SETS).then_some(census)
    }

    /// The size of all the scores, in sets of plain scores.
    pub fn score_sets(&self) -> usize {
        self.examples.len() + self.flush_score_sets / 2
    }

    fn add_draw(
        &mut self,
        draw: &Draw,
        plain_scores: &mut Numbering<RankCounts>,
        flush_scores: &mut Numbering<u16>,
    ) {
        // Digits are numbered within the draw. The terms of the draws before it are their place value.
        let mut plain_digits = Numbering::new();
        let mut suit_digits = Numbering::new();

        let mut keys = Vec::new();
        for (hand, _) in draw.hands.list() {
            let ranks = RankCounts::of(hand);
            let scores = plain_scores.number(ranks);
            if scores == self.examples.len() {
                self.examples.push(hand);
            }
            keys.push(HandKeys {
                plain_scores_index: scores,
                flush_scores_index: hand
                    .suits()
                    .map(|suited_ranks| flush_scores.number(suited_ranks)),
                plain_term_offset: self.plain_term_count * plain_digits.number(ranks),
                suit_term_offsets: hand.suits().map(|suited_ranks| {
                    self.suit_term_count
                        * suit_digits.number(SeenFromSuit {
                            ranks,
                            suited_ranks,
                        })
                }),
            });
        }
        self.keys.push(keys);

        let is_thin = |hand: &&SeenFromSuit| hand.suited_ranks.count_ones() < 2;
        self.plain_term_count *= plain_digits.len();
        self.suit_term_count *= suit_digits.len();
        self.thin_suit_term_count *= suit_digits.0.keys().filter(is_thin).count();
    }
}
