//! Made hands as OpenPPL defines them, for two hole cards.
//!
//! Most words say that the hand has something, and not that it has nothing better. A full house
//! can also be a set, and a set is also top pair when it is of the top rank.

use std::collections::BTreeSet;

use crate::Street;
use crate::cards::{CardSet, Rank};
use crate::eval::{Category, high_value};
use crate::holding::{Holding, RankSet, Straights};
use crate::ppl::BoardByStreet;

fn category(hand: Holding) -> Category {
    hand.category()
}

pub fn holds(hand: Holding, rank: Option<Rank>) -> bool {
    rank.is_some_and(|rank| hand.hole_ranks().contains(rank))
}

/// 2 for the deuce up to 14 for the ace, and 0 for none.
pub fn rank_number(rank: Option<Rank>) -> usize {
    rank.map_or(0, |rank| rank.index() + 2)
}

pub fn has_top_pair(hand: Holding) -> bool {
    hand.matches_board_rank(1)
}

pub fn has_bottom_pair(hand: Holding) -> bool {
    holds(hand, hand.board_ranks().lowest())
}

/// A pair of the highest rank that the board holds only once.
pub fn has_top_unpaired_rank(hand: Holding) -> bool {
    let unpaired = hand.board_ranks() - hand.board_texture().paired_ranks();
    holds(hand, unpaired.highest())
}

/// 0 without top pair.
pub fn top_pair_rank(hand: Holding) -> usize {
    if has_top_pair(hand) {
        rank_number(hand.board_rank(1))
    } else {
        0
    }
}

/// The rank of the other hole card, or 0 without top pair.
pub fn top_pair_kicker_rank(hand: Holding) -> usize {
    match hand.board_rank(1) {
        Some(top) if hand.hole_ranks().contains(top) => {
            let other = hand.hole_ranks().without(top).highest();
            rank_number(other.or(Some(top)))
        }
        _ => 0,
    }
}

/// A pocket pair that has `place - 1` of the board's ranks above it and matches none.
/// On `K72`, nines are the second overpair and fives the third.
pub fn has_overpair_in_place(hand: Holding, place: usize) -> bool {
    let pair = hand.pocket_pair();
    pair < hand.board_rank(place - 1) && pair > hand.board_rank(place)
}

/// Both hole cards match the board, and no higher pair on the board pushes out the lower.
pub fn has_two_pair(hand: Holding) -> bool {
    let above_lower = RankSet::above(hand.hole_ranks().lowest());
    hand.matched_ranks().len() == 2 && !hand.board_texture().paired_ranks().overlaps(above_lower)
}

pub fn has_top_two_pair(hand: Holding) -> bool {
    hand.matches_board_rank(1) && hand.matches_board_rank(2)
}

pub fn has_second_bottom_pair(hand: Holding) -> bool {
    let ranks = hand.board_ranks();
    holds(
        hand,
        ranks
            .lowest()
            .and_then(|lowest| ranks.without(lowest).lowest()),
    )
}

pub fn has_bottom_two_pair(hand: Holding) -> bool {
    has_bottom_pair(hand) && has_second_bottom_pair(hand)
}

/// An overpair that exactly `better` pocket pairs beat.
pub fn has_overpair_beaten_by(hand: Holding, better: usize) -> bool {
    hand.has_overpair() && RankSet::above(hand.pocket_pair()).len() == better
}

/// The second overpair on the flop, and a turn that is no higher than the flop.
pub fn had_second_overpair_on_turn(hole: CardSet, board: BoardByStreet) -> bool {
    let as_of = |street| Holding {
        hole,
        board: board.as_of(street),
    };
    let (flop, turn) = (as_of(Street::Flop), as_of(Street::Turn));
    has_overpair_in_place(flop, 2) && turn.board_rank(1) == flop.board_rank(1)
}

pub fn has_set(hand: Holding) -> bool {
    !hand.set_ranks().is_empty()
}

pub fn has_set_of(hand: Holding, rank: Option<Rank>) -> bool {
    rank.is_some_and(|rank| hand.set_ranks().contains(rank))
}

/// One hole card matches a pair on the board.
pub fn has_trips(hand: Holding) -> bool {
    let board_pairs = hand.board_texture().paired_ranks();
    hand.pocket_pair().is_none() && hand.hole_ranks().overlaps(board_pairs)
}

/// Quads that are not all on the board.
pub fn has_quads(hand: Holding) -> bool {
    category(hand) == Category::Quads && !hand.board_texture().has_quads()
}

/// Quads count too.
pub fn has_full_house(hand: Holding) -> bool {
    category(hand) == Category::FullHouse || has_quads(hand)
}

pub fn has_straight_flush(hand: Holding) -> bool {
    category(hand) == Category::StraightFlush
}

pub fn has_nut_straight_flush(hand: Holding) -> bool {
    has_straight_flush(hand) && hand.has_nuts()
}

/// Whether exactly `better` ranks would be a better kicker.
pub fn has_kicker_beaten_by(hand: Holding, better: usize) -> bool {
    hand.better_kickers().map(RankSet::len) == Some(better)
}

/// Aces as an overpair, or two pair and up.
pub fn has_best_overpair_or_better(hand: Holding) -> bool {
    let has_aces = hand.pocket_pair() == Some(Rank::ACE) && hand.has_overpair();
    has_aces
        || has_two_pair(hand)
        || has_set(hand)
        || has_trips(hand)
        || hand.has_straight()
        || hand.has_flush()
        || has_full_house(hand)
}

/// The highest straight with nothing better beside it, or the nut straight flush.
pub fn has_nut_straight(hand: Holding) -> bool {
    let is_plain_straight = category(hand) == Category::Straight;
    (is_plain_straight && hand.has_highest_straight()) || has_nut_straight_flush(hand)
}

/// A straight of which the board lacks just the lowest one or two ranks, as `65` has on `987`.
pub fn has_under_straight(hand: Holding) -> bool {
    let Some(straight) = Straights::STANDARD.best_in(hand.ranks()) else {
        return false;
    };
    let upper_four = straight.ranks().without(straight.bottom());
    let upper_three: RankSet = upper_four.iter().take(3).collect();

    let on_board = straight.ranks() & hand.board_ranks();
    (on_board == upper_four || on_board == upper_three) && !has_nut_straight(hand)
}

/// A flush that exactly `better` cards of its suit beat.
pub fn has_flush_beaten_by(hand: Holding, better: usize) -> bool {
    hand.has_flush() && hand.longest_suit().better_cards() == Some(better)
}

pub fn has_nut_flush(hand: Holding) -> bool {
    has_flush_beaten_by(hand, 0) || has_nut_straight_flush(hand)
}

/// The board's rank in this place if we hold it, and otherwise 0.
pub fn pair_rank(hand: Holding, place: usize) -> usize {
    rank_number(
        hand.board_rank(place)
            .filter(|_| hand.matches_board_rank(place)),
    )
}

/// The hole card that makes trips. Of two, the higher.
pub fn trips_rank(hand: Holding) -> Option<Rank> {
    let tripled = hand.hole_ranks() & hand.board_texture().paired_ranks();
    tripled.highest().filter(|_| has_trips(hand))
}

pub fn trips_kicker(hand: Holding) -> Option<Rank> {
    hand.hole_ranks().without(trips_rank(hand)?).highest()
}

pub fn has_trips_of(hand: Holding, rank: Option<Rank>) -> bool {
    let tripled = hand.hole_ranks() & hand.board_texture().paired_ranks();
    has_trips(hand) && rank.is_some_and(|rank| tripled.contains(rank))
}

/// Two pair and up, or an overpair that at most `better` pocket pairs beat.
pub fn has_overpair_or_better(hand: Holding, better: usize) -> bool {
    let is_high = RankSet::above(hand.pocket_pair()).len() <= better;
    has_best_overpair_or_better(hand) || (is_high && hand.has_overpair())
}

pub fn has_kicker_at_least(hand: Holding, better: usize) -> bool {
    hand.better_kickers()
        .is_some_and(|kickers| kickers.len() <= better)
}

pub fn has_best_kicker_or_better(hand: Holding) -> bool {
    has_kicker_beaten_by(hand, 0) || hand.has_pair() || has_best_overpair_or_better(hand)
}

/// The different full houses and quads of an opponent that beat ours, if we have either.
/// Quads differ by their kicker only when they are on the board.
pub fn better_full_houses_and_quads(hand: Holding) -> Option<BTreeSet<(Category, u16, u16)>> {
    let key_of = |hole: CardSet| {
        let value = high_value(hole | hand.board);
        let kickers = match value.category() {
            Category::FullHouse => value.kickers(),
            Category::Quads if hand.board_texture().has_quads() => value.kickers(),
            Category::Quads => 0,
            _ => return None,
        };
        Some((value.category(), value.made(), kickers))
    };

    let ours = key_of(hand.hole)?;
    let mut better = BTreeSet::new();
    hand.for_each_rival(|rival, _| better.extend(key_of(rival).filter(|&theirs| theirs > ours)));
    Some(better)
}

/// From 1 for the best, or `otherwise` with no full house or quads.
pub fn full_house_place(hand: Holding, otherwise: usize) -> usize {
    better_full_houses_and_quads(hand).map_or(otherwise, |better| 1 + better.len())
}

pub fn has_best_full_house(hand: Holding) -> bool {
    let better = better_full_houses_and_quads(hand).unwrap_or_default();
    has_full_house(hand)
        && better
            .iter()
            .all(|&(category, ..)| category != Category::FullHouse)
}
