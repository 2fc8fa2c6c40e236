//! The best five of five to seven cards, played for high.
//!
//! The best hand by pairs and the best straight or flush are both worked out in every lane, and the
//! greater is the answer. A flush beats a plain straight, so each lane needs only one search for a
//! straight: in its flush if it has one, and otherwise in all its ranks.

use super::shape::{RANK_BITS, RanksHeld, Shape, ace_at_both_ends, has_cards};
use super::strength::{Category, Strength};
use crate::cards::Rank;
use crate::game::HighOrder;
use crate::lanes::Lanes;

/// The strength of a hand of `5 + SPARE` cards.
#[inline(always)]
pub fn best_five<V: Lanes, const SPARE: usize>(hand: Shape<V>, order: HighOrder) -> Strength<V> {
    // The standard order gets a copy of its own, in which every tag is a constant.
    match order {
        HighOrder::Standard => best_five_by::<V, SPARE>(hand, HighOrder::Standard),
        HighOrder::ShortDeck | HighOrder::ShortDeckTrips => best_five_by::<V, SPARE>(hand, order),
    }
}

#[inline(always)]
fn best_five_by<V: Lanes, const SPARE: usize>(hand: Shape<V>, order: HighOrder) -> Strength<V> {
    let has_flush = has_cards(hand.suited, 5);
    let ranks = has_flush.select(hand.suited & V::splat(RANK_BITS), hand.ranks.once);
    let run = match order {
        HighOrder::Standard => best_run(ranks),
        HighOrder::ShortDeck | HighOrder::ShortDeckTrips => best_run(ace_as_five(ranks)),
    };
    let word = straight_or_flush_word(has_flush, top_five(hand.suited), run, order);
    by_pairs::<V, SPARE>(hand.ranks, order).or_without_kickers(word)
}

/// Short deck has no fives, so an ace can stand for one to make `A6789`.
#[inline(always)]
fn ace_as_five<V: Lanes>(ranks: V) -> V {
    const ACE_TO_FIVE: u32 = (Rank::ACE.index() - Rank::FIVE.index()) as u32;

    ranks | (ranks & V::splat(Rank::ACE.bit())).shr(ACE_TO_FIVE)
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

/// The major word of a straight, a flush or a straight flush, or zero for none. `run` is the
/// straight's bit among the [`runs`], and must be in the flush's suit where there is a flush.
#[inline(always)]
pub(super) fn straight_or_flush_word<V: Lanes>(
    has_flush: V,
    five_ranks: V,
    run: V,
    order: HighOrder,
) -> V {
    let flush = (five_ranks | V::splat(Category::Flush.tag_in(order))) & has_flush;
    let tag_of_run = has_flush.select(
        V::splat(Category::StraightFlush.tag()),
        V::splat(Category::Straight.tag_in(order)),
    );
    run.is_zero().select(flush, run | tag_of_run)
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
    let run = best_run(suited & V::splat(RANK_BITS));
    flush_word(top_five(suited), run) & has_cards(suited, 5)
}

/// The five highest ranks in a suit's word.
#[inline(always)]
fn top_five<V: Lanes>(suited: V) -> V {
    let ranks = suited & V::splat(RANK_BITS);
    // Adding a mask subtracts one, so each line drops the lowest card only where there are too many.
    let best_six = ranks & (ranks + has_cards(suited, 7));
    best_six & (best_six + has_cards(suited, 6))
}

/// Clears the lowest of the ranks, unless it is the only one.
#[inline(always)]
pub(super) fn without_spare<V: Lanes>(ranks: V) -> V {
    let others = ranks.without_lowest();
    others | (ranks & others.is_zero())
}

/// The best hand from high card to quads, leaving out straights and flushes.
#[inline(always)]
fn by_pairs<V: Lanes, const SPARE: usize>(ranks: RanksHeld<V>, order: HighOrder) -> Strength<V> {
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
    let best_set = without_spare(thrice);

    // A set is in `twice` as well, so a set with a second rank there is a full house.
    let under_two_pairs = upper_pairs.is_zero();
    let no_set = thrice.is_zero();
    let no_quads = four.is_zero();
    let made = no_quads.select(no_set.select(best_pairs, best_set), four);

    let tag_with_set = under_two_pairs.select(
        V::splat(Category::Trips.tag_in(order)),
        V::splat(Category::FullHouse.tag_in(order)),
    );
    let tag_without_set = !under_two_pairs & V::splat(Category::TwoPair.tag());
    let tag = no_quads.select(
        no_set.select(tag_without_set, tag_with_set),
        V::splat(Category::Quads.tag()),
    );

    // The kickers are the other ranks, or a full house's other pairs, less one for each spare card.
    // Spare cards that pair each other leave fewer ranks to drop, but then only one kicker plays.
    let is_full_house = no_quads & !no_set & !under_two_pairs;
    let others = is_full_house.select(twice, once) & !made;
    Strength::new(tag | made, without_spares::<V, SPARE>(others))
}

/// [`without_spare`] so many times over, with no step that waits for a comparison.
///
/// Of the masks on the way, the last that is not zero is the least, and so has the greatest negative.
#[inline(always)]
fn without_spares<V: Lanes, const SPARE: usize>(mut ranks: V) -> V {
    let mut negative = V::zero() - ranks;
    let mut greatest = negative;
    for _ in 0..SPARE {
        // A number and its negative share only their lowest bit.
        ranks = ranks & !negative;
        negative = V::zero() - ranks;
        greatest = greatest.max(negative);
    }
    V::zero() - greatest
}
