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

/// Pascal's triangle by `k` and then by `n`, with zeros where `k` is greater than `n`.
static BINOMIALS: [[u64; SET_SIZES]; SET_SIZES] = {
    let mut table = [[0; SET_SIZES]; SET_SIZES];
    let mut n = 0;
    while n < SET_SIZES {
        table[0][n] = 1;
        let mut k = 1;
        while k <= n {
            table[k][n] = table[k - 1][n - 1] + table[k][n - 1];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The number of ways to pick `k` of `n` cards.
#[inline]
pub const fn choose(n: usize, k: usize) -> u64 {
    BINOMIALS[k][n]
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

/// Whether some subset of `size` cards passes the test. It stops at the first that does.
pub fn any_subset(cards: CardSet, size: usize, test: impl Fn(CardSet) -> bool) -> bool {
    any_completion(CardSet::EMPTY, cards, size, &test)
}

fn any_completion(
    chosen: CardSet,
    mut left: CardSet,
    missing: usize,
    test: &impl Fn(CardSet) -> bool,
) -> bool {
    if missing == 0 {
        return test(chosen);
    }
    for card in left.iter() {
        left = left - CardSet::of(card);
        if any_completion(chosen.with(card), left, missing - 1, test) {
            return true;
        }
    }
    false
}

/// Every subset of `size` cards, in the order of [`for_each_subset`].
pub fn subsets(cards: CardSet, size: usize) -> Vec<CardSet> {
    let mut all = Vec::with_capacity(choose(cards.len(), size) as usize);
    for_each_subset(cards, size, |subset| all.push(subset));
    all
}

/// A set's number among all sets of its size.
pub fn subset_index(cards: CardSet) -> usize {
    share_of_index(cards, 0)
}

/// What these cards add to the number of a set that also has so many cards below them all.
pub(super) fn share_of_index(cards: CardSet, lower_cards: usize) -> usize {
    let mut sets_before = 0;
    let mut rest = cards.by_index();
    for place in 1..=cards.len() {
        let lowest_card = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        sets_before += choose(lowest_card, lower_cards + place);
    }
    sets_before as usize
}

/// The set of `size` cards with this number. It is the inverse of [`subset_index`].
pub fn subset_at(mut index: usize, size: usize) -> CardSet {
    let from_the_top = (1..=size).rev();
    from_the_top
        .map(|missing| take_highest_card(&mut index, missing))
        .collect()
}

/// [`subset_at`] for each of many numbers.
pub fn subsets_at(mut indexes: Vec<usize>, size: usize) -> Vec<CardSet> {
    let mut sets = vec![CardSet::EMPTY; indexes.len()];
    // Every set gets one card before any gets the next, so that no search waits for the one before.
    for missing in (1..=size).rev() {
        for (set, index) in sets.iter_mut().zip(&mut indexes) {
            *set = set.with(take_highest_card(index, missing));
        }
    }
    sets
}

/// The highest card of the set with this number. The number becomes that of its other cards.
#[inline]
fn take_highest_card(index: &mut usize, size: usize) -> Card {
    // The sets that take all their cards from below a card come before those that hold it.
    let sets_below = &BINOMIALS[size];
    let card = match size {
        1 => *index,
        _ => sets_below.partition_point(|&sets| sets <= *index as u64) - 1,
    };
    *index -= sets_below[card] as usize;
    Card::at(card)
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
        assert_eq!(subsets_at(indexes.clone(), 3), subsets(CardSet::DECK, 3));

        indexes.sort_unstable();
        assert!(indexes.into_iter().eq(0..22_100));
    }
}
