//! The best five of five to seven cards, played for high.
//!
//! The best hand by pairs, the best straight and the best flush are each worked out in every lane,
//! and the greatest of the three is the answer.

use super::shape::{RANK_BITS, RanksHeld, Shape, ace_at_both_ends, has_cards};
use super::strength::{Category, Strength};
use crate::lanes::Lanes;

/// The strength of a hand of `5 + SPARE` cards.
#[inline(always)]
pub fn best_five<V: Lanes, const SPARE: usize>(hand: Shape<V>) -> Strength<V> {
    let straight = straight_word(best_run(hand.ranks.once));
    let flush = flush_of_five(hand.suited);
    by_pairs::<V, SPARE>(hand.ranks).or_without_kickers(straight.max(flush))
}

/// One bit for each straight in the ranks, from bit 0 for the wheel to bit 9 for ten to ace.
#[inline(always)]
pub fn runs<V: Lanes>(ranks: V) -> V {
    let line = ace_at_both_ends(ranks);
    let two_in_a_row = line & line.shr(1);
    let four_in_a_row = two_in_a_row & two_in_a_row.shr(2);
    four_in_a_row & line.shr(4)
}

/// Seven cards hold no two separate straights, so the best is the top of one row of bits.
#[inline(always)]
fn best_run<V: Lanes>(ranks: V) -> V {
    let runs = runs(ranks);
    runs & !runs.shr(1)
}

/// The major word of the straight with this bit among the [`runs`], or zero for none.
#[inline(always)]
pub(super) fn straight_word<V: Lanes>(run: V) -> V {
    (run | V::splat(Category::Straight.tag())).given(run)
}

/// The major word of a flush of five ranks, or of a straight flush where there is a `run`.
#[inline(always)]
pub(super) fn flush_word<V: Lanes>(five_ranks: V, run: V) -> V {
    let flush = five_ranks | V::splat(Category::Flush.tag());
    let straight_flush = run | V::splat(Category::StraightFlush.tag());
    run.is_zero().select(flush, straight_flush)
}

/// The major word of the flush or straight flush in a suit's word, or zero.
#[inline(always)]
pub fn flush_of_five<V: Lanes>(suited: V) -> V {
    let ranks = suited & V::splat(RANK_BITS);
    // Adding a mask subtracts one, so each line drops the lowest card only where there are too many.
    let best_six = ranks & (ranks + has_cards(suited, 7));
    let best_five = best_six & (best_six + has_cards(suited, 6));
    flush_word(best_five, best_run(ranks)) & has_cards(suited, 5)
}

/// The best hand from high card to quads, leaving out straights and flushes.
#[inline(always)]
fn by_pairs<V: Lanes, const SPARE: usize>(ranks: RanksHeld<V>) -> Strength<V> {
    let RanksHeld {
        once,
        twice,
        thrice,
        four,
    } = ranks;

    // Of three pairs, or of two sets, the lowest does not make the hand.
    let upper_pairs = twice.without_lowest();
    let best_pairs = upper_pairs
        .without_lowest()
        .is_zero()
        .select(twice, upper_pairs);
    let upper_set = thrice.without_lowest();
    let best_set = upper_set.is_zero().select(thrice, upper_set);

    // A set is in `twice` as well, so a set with a second rank there is a full house.
    let under_two_pairs = upper_pairs.is_zero();
    let no_set = thrice.is_zero();
    let no_quads = four.is_zero();
    let made = no_quads.select(no_set.select(best_pairs, best_set), four);

    let tag_with_set = under_two_pairs.select(
        V::splat(Category::Trips.tag()),
        V::splat(Category::FullHouse.tag()),
    );
    let tag_without_set = !under_two_pairs & V::splat(Category::TwoPair.tag());
    let tag = no_quads.select(
        no_set.select(tag_without_set, tag_with_set),
        V::splat(Category::Quads.tag()),
    );

    // High card, one pair and trips play all their single cards but the spare ones.
    let mut singles = once & !twice;
    for _ in 0..SPARE {
        singles = singles.without_lowest();
    }
    // Two pair and quads play their best other rank, and a full house its best other pair.
    let has_set = no_quads & !no_set;
    let one_kicker = (has_set.select(twice, once) & !made).highest();

    Strength::new(
        tag | made,
        (under_two_pairs & no_quads).select(singles, one_kicker),
    )
}
