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
//! nonsense, but it is still in its own category, and the better one takes its place.
//!
//! The names here are Omaha's, where the hole gives two cards and the board three. Three-card
//! hold'em passes them the other way round. `SPARE` says whether the side that gives three may have
//! more than three, so that the best of them have to be chosen.

use super::high::{flush_word, runs, straight_or_flush_word, without_spare};
use super::shape::{RANK_BITS, RanksHeld, Shape, ace_at_both_ends, has_cards};
use super::strength::{Category, Strength};
use super::suits::Suits;
use crate::game::HighOrder;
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

/// [`two_and_three`] for each of the `holes` on one board, whose own part is worked out only once.
#[inline(always)]
pub fn two_and_three_of_each<'a, V: Lanes + 'a>(
    holes: &[Suits<V>],
    board: Suits<V>,
    strengths: impl Iterator<Item = &'a mut Strength<V>>,
) {
    V::apart(
        #[inline(always)]
        || {
            // From these local copies the compiler can lift all the board's part out of the loop.
            let board_suits = board;
            let board_shape = board.shape();
            for (hole, result) in holes.iter().zip(strengths) {
                *result = strength::<V, true>(hole.shape_beside(board_suits), board_shape);
            }
        },
    );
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
    let hole_ranks = hole & V::splat(RANK_BITS);
    let board_ranks = board & V::splat(RANK_BITS);
    let five_ranks = top(hole_ranks, 2) | top(board_ranks, 3);
    let run = best_run(
        hole_ranks,
        board_ranks,
        RanksInRuns::of(board_ranks).three_or_more,
    );
    flush_word(five_ranks, run) & has_flush(hole, board)
}

#[inline(always)]
fn strength<V: Lanes, const SPARE: bool>(hole: Shape<V>, board: Shape<V>) -> Strength<V> {
    let has_flush = has_flush(hole.suited, board.suited);
    let hole_suited = hole.suited & V::splat(RANK_BITS);
    let board_suited = board.suited & V::splat(RANK_BITS);
    let five_ranks = top(hole_suited, 2) | top_if_spare::<V, SPARE>(board_suited, 3);

    // A flush beats a plain straight, so where there is one, only its own cards are searched.
    let run = best_run(
        has_flush.select(hole_suited, hole.ranks.once),
        has_flush.select(board_suited, board.ranks.once),
        has_flush.select(
            RanksInRuns::of(board_suited).three_or_more,
            RanksInRuns::of(board.ranks.once).three_or_more,
        ),
    );
    let word = straight_or_flush_word(has_flush, five_ranks, run, HighOrder::Standard);
    by_pairs::<V, SPARE>(hole.ranks, board.ranks).or_without_kickers(word)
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

/// The highest of some ranks that are paired on the board. Five cards hold two pairs at most.
#[inline(always)]
fn top_of_paired<V: Lanes, const SPARE: bool>(ranks: V) -> V {
    if SPARE { without_spare(ranks) } else { ranks }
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
    let board_pair = top_of_paired::<V, SPARE>(board.twice);
    let hits = hole.once & board.once;
    let hit = hits.highest();
    let second_hit = (hits ^ hit).highest();
    let both_hits = hit | second_hit;
    let set = (hole.twice & board.once).highest();
    let trips = top_of_paired::<V, SPARE>(hole.once & board.twice);
    let quads = top_of_paired::<V, SPARE>((hole.twice & board.twice) | (hole.once & board.thrice));

    let hole_beside_hit = kickers_without(hit, hole_first, hole_two);
    let board_beside_pair = kickers_without(board_pair, board_first, board_two);

    // One pair: in the hole, across the two sides, or on the board. With none, it is high card.
    let beside_hit = hole_beside_hit | kickers_without(hit, board_two, board_three);
    let pair = Way::best([
        Way::new(pocket_pair, board_three),
        Way::new(hit, beside_hit),
        Way::new(board_pair, hole_two | board_beside_pair),
    ]);
    let high_card = hole_two | board_three;
    let mut best = Strength::new(
        pair.ranks,
        pair.ranks.is_zero().select(high_card, pair.kickers),
    );

    // Two pair: two hits, or the board's pair with a pocket pair or with a hit.
    let beside_both_hits = if SPARE {
        let first_left = board_first & !both_hits;
        let second_left = (board_two ^ board_first) & !both_hits;
        first_left.max(second_left).max(board_three ^ board_two)
    } else {
        board.once & !both_hits
    };
    let with_pocket_pair = (pocket_pair | board_pair)
        .given(pocket_pair)
        .given(board_pair);
    let with_hit = (hit | board_pair).given(hit).given(board_pair);
    let two_pair = Way::best([
        Way::new(both_hits.given(second_hit), beside_both_hits),
        Way::new(with_pocket_pair, board_beside_pair),
        Way::new(with_hit, hole_beside_hit),
    ]);
    best = two_pair.or_else(Category::TwoPair, best);

    // Three of a kind: with two, one or none of the three in the hole.
    let beside_set = kickers_without(set, board_two, board_three);
    let beside_trips = kickers_without(trips, hole_first, hole_two)
        | kickers_without(trips, board_first, board_two);
    let three_of_a_kind = Way::best([
        Way::new(set, beside_set),
        Way::new(trips, beside_trips),
        Way::new(board.thrice, hole_two),
    ]);
    best = three_of_a_kind.or_else(Category::Trips, best);

    // A full house: each of those three, with the pair that the cards still to be played allow.
    let other_hit = kickers_without(trips, hit, both_hits);
    let full_house = Way::best([
        Way::new(set.given(board_pair), board_pair),
        Way::new(trips.given(other_hit), other_hit),
        Way::new(board.thrice.given(pocket_pair), pocket_pair),
    ]);
    best = full_house.or_else(Category::FullHouse, best);

    Way::new(quads, V::zero()).or_else(Category::Quads, best)
}

/// One way to make a category.
#[derive(Clone, Copy)]
struct Way<V> {
    /// The ranks that make the hand, or zero where it cannot be made this way.
    ranks: V,
    kickers: V,
}

impl<V: Lanes> Way<V> {
    #[inline(always)]
    fn new(ranks: V, kickers: V) -> Self {
        Self { ranks, kickers }
    }

    #[inline(always)]
    fn best([first, second, third]: [Self; 3]) -> Self {
        let ranks = first.ranks.max(second.ranks).max(third.ranks);
        let kickers = first.kickers_at(ranks).max(second.kickers_at(ranks));
        Self::new(ranks, kickers.max(third.kickers_at(ranks)))
    }

    /// The kickers where this way has these ranks, and zero elsewhere.
    #[inline(always)]
    fn kickers_at(self, ranks: V) -> V {
        self.kickers & self.ranks.equals(ranks)
    }

    /// This hand where it can be made, and elsewhere one of a `lower` category.
    #[inline(always)]
    fn or_else(self, category: Category, lower: Strength<V>) -> Strength<V> {
        let is_missing = self.ranks.is_zero();
        Strength::new(
            is_missing.select(lower.major, self.ranks | V::splat(category.tag())),
            is_missing.select(lower.minor, self.kickers),
        )
    }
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
/// three or more on the board. The caller finds the latter, as several holes may share a board.
#[inline(always)]
fn best_run<V: Lanes>(hole: V, board: V, with_three_on_board: V) -> V {
    let playable = RanksInRuns::of(hole).two_or_more & with_three_on_board;
    (runs(hole | board) & playable).highest()
}

/// The mask of the lanes where two words of one suit have enough cards for a flush.
#[inline(always)]
fn has_flush<V: Lanes>(hole_word: V, board_word: V) -> V {
    has_cards(hole_word, 2) & has_cards(board_word, 3)
}
