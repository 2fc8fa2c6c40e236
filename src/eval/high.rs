//! The best five of five to seven cards, played for high.

use super::shape::{ONE_CARD, RANK_BITS};
use super::{Category, RanksHeld, Shape, Strength};
use crate::lanes::Lanes;

/// Rank bits moved up by one, with the ace also at the bottom, so that every straight is five bits in a row.
#[inline(always)]
pub fn ace_at_both_ends<V: Lanes>(ranks: V) -> V {
    ranks.shl(1) | ranks.shr(12)
}

/// One bit for each straight in the ranks, from bit 0 for the wheel to bit 9 for ten to ace.
#[inline(always)]
pub fn runs<V: Lanes>(ranks: V) -> V {
    let line = ace_at_both_ends(ranks);
    let two = line & line.shr(1);
    two & two.shr(2) & line.shr(4)
}

/// Seven cards hold no two separate straights, so the best is the top of one row of bits.
#[inline(always)]
fn best_run<V: Lanes>(ranks: V) -> V {
    let runs = runs(ranks);
    runs & !runs.shr(1)
}

/// The strength of a hand of `5 + SPARE` cards.
#[inline(always)]
pub fn best_five<V: Lanes, const SPARE: usize>(hand: Shape<V>) -> Strength<V> {
    let paired = by_pairs::<V, SPARE>(hand.ranks);
    let run = best_run(hand.ranks.once);
    let straight = (run | V::splat(Category::Straight.tag())).given(run);
    // Straights and flushes have no kickers.
    let major = paired.major.max(straight).max(flush_of_five(hand.suited));
    Strength::new(major, paired.minor & major.equals(paired.major))
}

#[inline(always)]
fn by_pairs<V: Lanes, const SPARE: usize>(ranks: RanksHeld<V>) -> Strength<V> {
    let RanksHeld {
        once,
        twice,
        thrice,
        four,
    } = ranks;
    // Of three pairs, or two sets, the lowest does not make the hand.
    let upper_pairs = twice.without_lowest();
    let two_pairs = upper_pairs
        .without_lowest()
        .is_zero()
        .select(twice, upper_pairs);
    let upper_set = thrice.without_lowest();
    let set = upper_set.is_zero().select(thrice, upper_set);

    let (few_pairs, no_set, no_quads) = (upper_pairs.is_zero(), thrice.is_zero(), four.is_zero());
    let made = no_quads.select(no_set.select(two_pairs, set), four);
    let with_set = few_pairs.select(
        V::splat(Category::Trips.tag()),
        V::splat(Category::FullHouse.tag()),
    );
    let without_set = !few_pairs & V::splat(Category::TwoPair.tag());
    let tag = no_quads.select(
        no_set.select(without_set, with_set),
        V::splat(Category::Quads.tag()),
    );

    // High card, one pair and trips play all their single cards but the spare ones. The rest play one kicker.
    let mut singles = once & !twice;
    for _ in 0..SPARE {
        singles = singles.without_lowest();
    }
    let kicker = ((no_quads & !no_set).select(twice, once) & !made).highest();
    Strength::new(tag | made, (few_pairs & no_quads).select(singles, kicker))
}

/// The major word of a flush or straight flush, or zero.
#[inline(always)]
pub fn flush_of_five<V: Lanes>(suited: V) -> V {
    let ranks = suited & V::splat(RANK_BITS);
    // Adding a mask subtracts one, so each line drops the lowest card only where there are too many.
    let six = ranks & (ranks + suited.at_least(V::splat(7 * ONE_CARD)));
    let five = six & (six + suited.at_least(V::splat(6 * ONE_CARD)));
    let run = best_run(ranks);
    let flush = five | V::splat(Category::Flush.tag());
    run.is_zero()
        .select(flush, run | V::splat(Category::StraightFlush.tag()))
        & suited.at_least(V::splat(5 * ONE_CARD))
}
