//! The library's words about which straights a board allows, and about the weaker draws to them.

use super::built_in::{rank_bits, straight_fill};
use super::draws::{gutshots, has_straight_draw};
use crate::game::Street;
use crate::holding::{Holding, RankSet, Straight, Straights, Texture};

/// The board cards that a straight needs beside two hole cards.
const NEEDED: usize = 3;

/// Whether the board has three of its ranks, and not the one above, which would make it a higher one.
fn is_live(straight: Straight, board: RankSet) -> bool {
    let next_up = straight.higher().last();
    straight.count_in(board) >= NEEDED && next_up.is_none_or(|next| !board.contains(next.top()))
}

pub fn live_straights(board: Texture) -> usize {
    Straight::ALL
        .into_iter()
        .filter(|&straight| is_live(straight, board.ranks()))
        .count()
}

pub fn has_second_nut_straight(hand: Holding) -> bool {
    Straights::STANDARD
        .best_in(hand.ranks())
        .is_some_and(|ours| {
            ours.higher()
                .filter(|&higher| is_live(higher, hand.board_ranks()))
                .count()
                == 1
        })
}

/// Our own cards may block it.
pub fn others_can_have_straight_flush(hand: Holding) -> bool {
    let mut suits = RankSet::by_suit(hand.board)
        .into_iter()
        .zip(RankSet::by_suit(hand.hole));
    suits.any(|(board, ours)| {
        let is_open = |straight: &Straight| {
            straight.count_in(board) >= NEEDED && straight.count_in(ours) == 0
        };
        Straight::ALL.iter().any(is_open)
    })
}

/// It needs both hole cards, and not at the low end, except to the highest and the lowest straight.
pub fn has_backdoor_draw(hand: Holding) -> bool {
    let hole = hand.hole_ranks();
    let is_draw = |straight: Straight| {
        let uses_both = hole.len() == 2 && straight.ranks().contains_all(hole);
        let is_sound = match straight {
            Straight::BROADWAY => true,
            Straight::WHEEL => uses_both,
            _ => uses_both && !hole.contains(straight.bottom()),
        };
        is_sound
            && straight.count_in(hand.ranks()) == NEEDED
            && straight.count_in(hand.board_ranks()) < NEEDED
    };
    hand.board.len() == Street::Flop.board_cards() && Straight::ALL.into_iter().any(is_draw)
}

pub fn has_weak_draw(hand: Holding) -> bool {
    straight_fill(hand.ranks()) == 1 && !has_straight_draw(hand)
}

pub fn has_weak_backdoor_draw(hand: Holding) -> bool {
    straight_fill(hand.ranks()) == 2 && !has_backdoor_draw(hand)
}

pub fn has_weak_double_gutshot(hand: Holding) -> bool {
    const SHAPES: [usize; 2] = [0b101_1101, 0b1101_1011];

    let bits = rank_bits(hand.ranks());
    let has_shape = |shape: usize| (0..bits.ilog2()).any(|shift| bits >> shift & shape == shape);
    SHAPES.into_iter().any(has_shape) && !hand.has_straight() && gutshots(hand) < 2
}
