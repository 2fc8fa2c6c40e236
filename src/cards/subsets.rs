//! Counting, listing and numbering the subsets of a set of cards.

use super::{Card, CardSet};

static BINOMIALS: [[u64; 53]; 53] = {
    let mut table = [[0; 53]; 53];
    let mut n = 0;
    while n <= 52 {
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

/// Visits every subset of `size` cards.
pub fn for_each_subset(cards: CardSet, size: usize, mut visit: impl FnMut(CardSet)) {
    fn extend(mut rest: CardSet, size: usize, chosen: CardSet, visit: &mut impl FnMut(CardSet)) {
        for card in rest.iter() {
            if size == 1 {
                visit(chosen.with(card));
            } else {
                rest = rest - CardSet::of(card);
                extend(rest, size - 1, chosen.with(card), visit);
            }
        }
    }
    if size == 0 {
        visit(CardSet::EMPTY)
    } else {
        extend(cards, size, CardSet::EMPTY, &mut visit)
    }
}

/// Every subset of `size` cards.
pub fn subsets(cards: CardSet, size: usize) -> Vec<CardSet> {
    let mut all = Vec::with_capacity(choose(cards.len(), size) as usize);
    for_each_subset(cards, size, |subset| all.push(subset));
    all
}

/// A set's number among all sets of its size, counted from 0 in colexicographic order.
pub fn subset_index(cards: CardSet) -> usize {
    let (mut rest, mut index) = (cards.by_index(), 0);
    for size in 1..=cards.len() {
        index += choose(rest.trailing_zeros() as usize, size);
        rest &= rest - 1;
    }
    index as usize
}

/// The inverse of [`subset_index`].
pub fn subset_at(index: usize, size: usize) -> CardSet {
    let (mut rest, mut cards) = (index as u64, CardSet::EMPTY);
    for card in Card::all().rev() {
        let below = choose(card.index(), size - cards.len());
        if cards.len() < size && below <= rest {
            rest -= below;
            cards = cards.with(card);
        }
    }
    cards
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_every_flop_once() {
        let flops = subsets(CardSet::DECK, 3);
        let mut indexes: Vec<usize> = flops.iter().map(|&flop| subset_index(flop)).collect();
        assert!(
            flops
                .iter()
                .zip(&indexes)
                .all(|(&flop, &index)| subset_at(index, 3) == flop)
        );
        indexes.sort_unstable();
        assert!(indexes.into_iter().eq(0..22_100));
    }
}
