//! The best high hand of exactly two cards from one set and three from another, without trying the choices.
//!
//! Each category can be put together in at most three ways, and each way is a few mask operations.
//! A way may assume that no better category is possible: if one is, the better one wins the final `max`.

use super::high::ace_at_both_ends;
use super::shape::{ONE_CARD, RANK_BITS};
use super::{Category, RanksHeld, Shape, Strength};
use crate::lanes::Lanes;

/// The strength of two cards of `two` with three of `three`, which has three to five cards.
/// Quads get no kicker: they use all four cards of a rank, so no other player can share them.
#[inline(always)]
pub fn two_and_three<V: Lanes>(two: Shape<V>, three: Shape<V>) -> Strength<V> {
    V::apart(
        #[inline(always)]
        || strength::<V, true>(two, three),
    )
}

/// [`two_and_three`] where `three` has just three cards. It is inlined, so a loop works out the other side only once.
#[inline(always)]
pub fn two_and_all_three<V: Lanes>(two: Shape<V>, three: Shape<V>) -> Strength<V> {
    strength::<V, false>(two, three)
}

/// `SPARE` says whether `three` may have more cards than it plays.
#[inline(always)]
fn strength<V: Lanes, const SPARE: bool>(two: Shape<V>, three: Shape<V>) -> Strength<V> {
    let paired = by_pairs::<V, SPARE>(two.ranks, three.ranks);
    let run = best_run(two.ranks.once, three.ranks.once);
    let straight = Strength::of(Category::Straight, run, V::zero()).major;
    let major = paired
        .major
        .max(straight)
        .max(flush::<V, SPARE>(two.suited, three.suited));
    Strength::new(major, paired.minor & major.equals(paired.major))
}

/// [`top`], where only spare cards could make the ranks more than `count`.
#[inline(always)]
fn at_most<V: Lanes, const SPARE: bool>(ranks: V, count: usize) -> V {
    if SPARE { top(ranks, count) } else { ranks }
}

#[inline(always)]
fn top<V: Lanes>(ranks: V, count: usize) -> V {
    let mut chosen = V::zero();
    for _ in 0..count {
        chosen = chosen | (ranks & !chosen).highest();
    }
    chosen
}

/// Named for Omaha, where the hole gives two cards and the board three.
#[inline(always)]
fn by_pairs<V: Lanes, const SPARE: bool>(hole: RanksHeld<V>, board: RanksHeld<V>) -> Strength<V> {
    use Category::*;
    let (hole_first, hole_two) = (top(hole.once, 1), top(hole.once, 2));
    let (board_first, board_two, board_three) = (
        top(board.once, 1),
        top(board.once, 2),
        at_most::<V, SPARE>(board.once, 3),
    );
    // The best kickers that are left once a rank is taken: step one further down if it was among them.
    macro_rules! without {
        ($taken:expr, $best:expr, $one_more:expr) => {
            ($best & $taken)
                .is_zero()
                .select($best, $one_more & !$taken)
        };
    }
    let (pocket, board_pair) = (hole.twice.highest(), at_most::<V, SPARE>(board.twice, 1));
    let hits = hole.once & board.once;
    let hit = hits.highest();
    let second_hit = (hits ^ hit).highest();
    let set = (hole.twice & board.once).highest();
    let trips = at_most::<V, SPARE>(hole.once & board.twice, 1);
    let hit_kicker = without!(hit, hole_first, hole_two);
    let board_pair_kicker = without!(board_pair, board_first, board_two);
    let both_hits = hit | second_hit;
    let trips_pair = without!(trips, hit, both_hits);

    let ways = [
        Strength::of(
            Quads,
            at_most::<V, SPARE>((hole.twice & board.twice) | (hole.once & board.thrice), 1),
            V::zero(),
        ),
        Strength::of(FullHouse, set.given(board_pair), board_pair),
        Strength::of(FullHouse, trips.given(trips_pair), trips_pair),
        Strength::of(FullHouse, board.thrice.given(pocket), pocket),
        Strength::of(Trips, set, without!(set, board_two, board_three)),
        Strength::of(
            Trips,
            trips,
            without!(trips, hole_first, hole_two) | without!(trips, board_first, board_two),
        ),
        Strength::of(Trips, board.thrice, hole_two),
        Strength::of(
            TwoPair,
            both_hits.given(second_hit),
            at_most::<V, SPARE>(board.once & !both_hits, 1),
        ),
        Strength::of(
            TwoPair,
            (pocket | board_pair).given(pocket).given(board_pair),
            board_pair_kicker,
        ),
        Strength::of(
            TwoPair,
            (hit | board_pair).given(hit).given(board_pair),
            hit_kicker,
        ),
        Strength::of(Pair, pocket, board_three),
        Strength::of(
            Pair,
            hit,
            hit_kicker | without!(hit, board_two, board_three),
        ),
        Strength::of(Pair, board_pair, hole_two | board_pair_kicker),
    ];
    let mut best = Strength::new(V::zero(), hole_two | board_three);
    for way in ways {
        best = best.max(way);
    }
    best
}

/// For each straight, in its bit, whether the ranks hold at least two and at least three of its five.
#[inline(always)]
fn run_counts<V: Lanes>(line: V) -> (V, V) {
    let (a, b, c, d, e) = (line, line.shr(1), line.shr(2), line.shr(3), line.shr(4));
    let (odd, carry) = (a ^ b ^ c, (a & b) | (c & (a ^ b)));
    let (one, second_carry) = (odd ^ d ^ e, (odd & d) | (e & (odd ^ d)));
    let two = carry | second_carry;
    (two, (carry & second_carry) | (two & one))
}

/// A straight can be made when all its ranks are there, two or more of them on one side and three or more on the other.
#[inline(always)]
fn best_run<V: Lanes>(two: V, three: V) -> V {
    let all = super::runs(two | three);
    (all & run_counts(ace_at_both_ends(two)).0 & run_counts(ace_at_both_ends(three)).1).highest()
}

/// The major word of a flush or straight flush, or zero.
#[inline(always)]
pub fn flush_of_two_and_three<V: Lanes>(two: V, three: V) -> V {
    flush::<V, true>(two, three)
}

#[inline(always)]
fn flush<V: Lanes, const SPARE: bool>(two: V, three: V) -> V {
    let enough = two.at_least(V::splat(2 * ONE_CARD)) & three.at_least(V::splat(3 * ONE_CARD));
    let (two, three) = (two & V::splat(RANK_BITS), three & V::splat(RANK_BITS));
    let flush = top(two, 2) | at_most::<V, SPARE>(three, 3) | V::splat(Category::Flush.tag());
    let run = best_run(two, three);
    run.is_zero()
        .select(flush, run | V::splat(Category::StraightFlush.tag()))
        & enough
}
