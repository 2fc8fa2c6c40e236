//! The best high hand of exactly two cards from one set and three from another.
//!
//! Trying every choice would be 60 evaluations in four-card Omaha, and 150 in six-card. Instead we
//! go by category. Each can be put together in at most three *ways*, and each way is a few
//! operations on the masks of ranks. Two pair, for example, is
//!
//! - two hole cards that each hit the board,
//! - a pocket pair with a pair on the board, or
//! - one hole card that hits the board, with another pair on the board.
//!
//! Take `A K 9 9` on `K 7 7 4 2`. Only the king hits, so the first way gives nothing. The second
//! gives nines and sevens, and the third kings and sevens with an ace, which is the best.
//!
//! A way may assume that no better category is possible. If one is, the way's strength may be
//! nonsense, but it is still in its own category, and the better one wins the final `max`.
//!
//! The names here are Omaha's, where the hole gives two cards and the board three. Three-card
//! hold'em passes them the other way round. `SPARE` says whether the side that gives three may have
//! more than three, so that the best of them have to be chosen.

use super::high::{flush_word, runs, straight_word};
use super::shape::{RANK_BITS, RanksHeld, Shape, ace_at_both_ends, has_cards};
use super::strength::{Category, Strength};
use crate::lanes::Lanes;

/// The strength of two cards of `hole` with three of `board`, which has three to five cards.
/// Quads get no kicker: they use all four cards of a rank, so no other player can share them.
#[inline(always)]
pub fn two_and_three<V: Lanes>(hole: Shape<V>, board: Shape<V>) -> Strength<V> {
    V::apart(
        #[inline(always)]
        || strength::<V, true>(hole, board),
    )
}

/// [`two_and_three`] where the second side has just three cards. It is inlined, so that a loop
/// works out the side that stays the same only once.
#[inline(always)]
pub fn two_and_all_three<V: Lanes>(hole: Shape<V>, board: Shape<V>) -> Strength<V> {
    strength::<V, false>(hole, board)
}

/// The major word of the flush or straight flush from two words of one suit, or zero.
#[inline(always)]
pub fn flush_of_two_and_three<V: Lanes>(hole: V, board: V) -> V {
    flush::<V, true>(hole, board)
}

#[inline(always)]
fn strength<V: Lanes, const SPARE: bool>(hole: Shape<V>, board: Shape<V>) -> Strength<V> {
    let straight = straight_word(best_run(hole.ranks.once, board.ranks.once));
    let flush = flush::<V, SPARE>(hole.suited, board.suited);
    by_pairs::<V, SPARE>(hole.ranks, board.ranks).or_without_kickers(straight.max(flush))
}

/// The highest `count` of the ranks.
#[inline(always)]
fn top<V: Lanes>(ranks: V, count: usize) -> V {
    let mut chosen = V::zero();
    for _ in 0..count {
        chosen = chosen | (ranks & !chosen).highest();
    }
    chosen
}

/// [`top`], for ranks that only spare cards could make more than `count`.
#[inline(always)]
fn top_if_spare<V: Lanes, const SPARE: bool>(ranks: V, count: usize) -> V {
    if SPARE { top(ranks, count) } else { ranks }
}

/// The best kickers once a rank is `taken`. They are the `best` ranks, unless the taken one is
/// among them. Then they are what is left of the best and `one_more`.
#[inline(always)]
fn kickers_without<V: Lanes>(taken: V, best: V, one_more: V) -> V {
    (best & taken).is_zero().select(best, one_more & !taken)
}

/// The best hand from high card to quads, leaving out straights and flushes.
#[inline(always)]
fn by_pairs<V: Lanes, const SPARE: bool>(hole: RanksHeld<V>, board: RanksHeld<V>) -> Strength<V> {
    // Each side's highest ranks, from which kickers are taken.
    let hole_first = top(hole.once, 1);
    let hole_two = top(hole.once, 2);
    let board_first = top(board.once, 1);
    let board_two = top(board.once, 2);
    let board_three = top_if_spare::<V, SPARE>(board.once, 3);

    // The highest rank that is paired in each possible manner, or zero.
    let pocket_pair = hole.twice.highest();
    let board_pair = top_if_spare::<V, SPARE>(board.twice, 1);
    let hits = hole.once & board.once;
    let hit = hits.highest();
    let second_hit = (hits ^ hit).highest();
    let both_hits = hit | second_hit;
    let set = (hole.twice & board.once).highest();
    let trips = top_if_spare::<V, SPARE>(hole.once & board.twice, 1);
    let quads =
        top_if_spare::<V, SPARE>((hole.twice & board.twice) | (hole.once & board.thrice), 1);

    let hole_beside_hit = kickers_without(hit, hole_first, hole_two);
    let board_beside_pair = kickers_without(board_pair, board_first, board_two);
    let mut best = Strength::new(V::zero(), hole_two | board_three);

    // One pair: in the hole, across the two sides, or on the board.
    let beside_hit = hole_beside_hit | kickers_without(hit, board_two, board_three);
    best = best.max(Strength::of(Category::Pair, pocket_pair, board_three));
    best = best.max(Strength::of(Category::Pair, hit, beside_hit));
    best = best.max(Strength::of(
        Category::Pair,
        board_pair,
        hole_two | board_beside_pair,
    ));

    // Two pair: two hits, or the board's pair with a pocket pair or with a hit.
    let beside_both_hits = top_if_spare::<V, SPARE>(board.once & !both_hits, 1);
    let with_pocket_pair = (pocket_pair | board_pair)
        .given(pocket_pair)
        .given(board_pair);
    let with_hit = (hit | board_pair).given(hit).given(board_pair);
    best = best.max(Strength::of(
        Category::TwoPair,
        both_hits.given(second_hit),
        beside_both_hits,
    ));
    best = best.max(Strength::of(
        Category::TwoPair,
        with_pocket_pair,
        board_beside_pair,
    ));
    best = best.max(Strength::of(Category::TwoPair, with_hit, hole_beside_hit));

    // Three of a kind: with two, one or none of the three in the hole.
    let beside_set = kickers_without(set, board_two, board_three);
    let beside_trips = kickers_without(trips, hole_first, hole_two)
        | kickers_without(trips, board_first, board_two);
    best = best.max(Strength::of(Category::Trips, set, beside_set));
    best = best.max(Strength::of(Category::Trips, trips, beside_trips));
    best = best.max(Strength::of(Category::Trips, board.thrice, hole_two));

    // A full house: each of those three, with the pair that the cards still to be played allow.
    let other_hit = kickers_without(trips, hit, both_hits);
    best = best.max(Strength::of(
        Category::FullHouse,
        set.given(board_pair),
        board_pair,
    ));
    best = best.max(Strength::of(
        Category::FullHouse,
        trips.given(other_hit),
        other_hit,
    ));
    best = best.max(Strength::of(
        Category::FullHouse,
        board.thrice.given(pocket_pair),
        pocket_pair,
    ));

    best.max(Strength::of(Category::Quads, quads, V::zero()))
}

/// For each straight, in its bit among the [`runs`], how many of its five ranks one side holds.
struct RanksInRuns<V> {
    two_or_more: V,
    three_or_more: V,
}

impl<V: Lanes> RanksInRuns<V> {
    /// Five shifts bring each straight's ranks into its own bit, where two adders count them.
    #[inline(always)]
    fn of(ranks: V) -> Self {
        let line = ace_at_both_ends(ranks);
        let first_three = BitSum::of(line, line.shr(1), line.shr(2));
        let all_five = BitSum::of(first_three.ones, line.shr(3), line.shr(4));

        // The count is `all_five.ones`, and two more for each of the carries.
        let two_or_more = first_three.twos | all_five.twos;
        let four_or_more = first_three.twos & all_five.twos;
        Self {
            two_or_more,
            three_or_more: four_or_more | (two_or_more & all_five.ones),
        }
    }
}

/// In each bit, the sum of three bits.
struct BitSum<V> {
    ones: V,
    twos: V,
}

impl<V: Lanes> BitSum<V> {
    #[inline(always)]
    fn of(a: V, b: V, c: V) -> Self {
        Self {
            ones: a ^ b ^ c,
            twos: (a & b) | (c & (a ^ b)),
        }
    }
}

/// A straight can be made when all its ranks are there, with two or more of them in the hole and
/// three or more on the board.
#[inline(always)]
fn best_run<V: Lanes>(hole: V, board: V) -> V {
    let playable = RanksInRuns::of(hole).two_or_more & RanksInRuns::of(board).three_or_more;
    (runs(hole | board) & playable).highest()
}

#[inline(always)]
fn flush<V: Lanes, const SPARE: bool>(hole_word: V, board_word: V) -> V {
    let has_enough = has_cards(hole_word, 2) & has_cards(board_word, 3);
    let hole = hole_word & V::splat(RANK_BITS);
    let board = board_word & V::splat(RANK_BITS);
    let five_ranks = top(hole, 2) | top_if_spare::<V, SPARE>(board, 3);
    flush_word(five_ranks, best_run(hole, board)) & has_enough
}
