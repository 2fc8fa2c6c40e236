//! Counting, listing and numbering the subsets of a set of cards.
//!
//! The sets of one size are numbered from 0 with no gaps, so that a plain array can hold a value for
//! each. They are ordered by their highest card, then by the next highest, and so on, which is
//! called colexicographic order. With cards written as their indexes, the sets of three begin:
//!
//! ```text
//! number    0    1    2    3    4    5    6    7    8    9
//! set      210  310  320  321  410  420  421  430  431  432
//! ```
//!
//! A set's number is how many sets come before it. Take `3c2s2d`, which is 431:
//!
//! - `choose(4, 3)` = 4 sets have all three cards below the 4.
//! - `choose(3, 2)` = 3 sets have the 4, and two cards below the 3.
//! - `choose(1, 1)` = 1 set has the 4 and the 3, and one card below the 1.
//!
//! So its number is 8. The built-in orderings are stored as these numbers.

use super::card::Card;
use super::set::CardSet;

/// From no cards to all of them.
const SET_SIZES: usize = Card::COUNT + 1;

/// Pascal's triangle, with zeros where `k` is greater than `n`.
static BINOMIALS: [[u64; SET_SIZES]; SET_SIZES] = {
    let mut table = [[0; SET_SIZES]; SET_SIZES];
    let mut n = 0;
    while n < SET_SIZES {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The number of ways to pick `k` of `n` cards.
pub const fn choose(n: usize, k: usize) -> u64 {
    BINOMIALS[n][k]
}

/// Visits every subset of `size` cards. The order follows [`CardSet::iter`], and not their numbers.
pub fn for_each_subset(cards: CardSet, size: usize, mut visit: impl FnMut(CardSet)) {
    if size == 0 {
        visit(CardSet::EMPTY);
    } else {
        for_each_completion(CardSet::EMPTY, cards, size, &mut visit);
    }
}

/// Visits `chosen` with every way to add `missing` cards from `left`, where `missing` is at least 1.
fn for_each_completion(
    chosen: CardSet,
    mut left: CardSet,
    missing: usize,
    visit: &mut impl FnMut(CardSet),
) {
    for card in left.iter() {
        if missing == 1 {
            visit(chosen.with(card));
        } else {
            // The card stays out from here on, so that no subset is reached in two orders.
            left = left - CardSet::of(card);
            for_each_completion(chosen.with(card), left, missing - 1, visit);
        }
    }
}

/// Every subset of `size` cards, in the order of [`for_each_subset`].
pub fn subsets(cards: CardSet, size: usize) -> Vec<CardSet> {
    let mut all = Vec::with_capacity(choose(cards.len(), size) as usize);
    for_each_subset(cards, size, |subset| all.push(subset));
    all
}

/// A set's number among all sets of its size.
pub fn subset_index(cards: CardSet) -> usize {
    let mut sets_before = 0;
    let mut rest = cards.by_index();
    for place in 1..=cards.len() {
        let lowest_card = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        sets_before += choose(lowest_card, place);
    }
    sets_before as usize
}

/// The set of `size` cards with this number. It is the inverse of [`subset_index`].
pub fn subset_at(index: usize, size: usize) -> CardSet {
    let mut cards = CardSet::EMPTY;
    let mut missing = size;
    let mut sets_to_pass = index as u64;
    for card in Card::all().rev() {
        if missing == 0 {
            break;
        }
        // The sets that take all their missing cards from below this one come first.
        let sets_below = choose(card.index(), missing);
        if sets_below <= sets_to_pass {
            sets_to_pass -= sets_below;
            cards = cards.with(card);
            missing -= 1;
        }
    }
    cards
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_the_worked_example() {
        assert_eq!(subset_index("3c2s2d".parse().unwrap()), 8);
    }

    #[test]
    fn numbers_every_flop_once() {
        let mut indexes = Vec::new();
        for flop in subsets(CardSet::DECK, 3) {
            let index = subset_index(flop);
            assert_eq!(subset_at(index, 3), flop);
            indexes.push(index);
        }
        indexes.sort_unstable();
        assert!(indexes.into_iter().eq(0..22_100));
    }
}
