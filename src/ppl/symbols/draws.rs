//! Draws as OpenPPL defines them, for two hole cards.
//!
//! Unlike a breakdown, OpenPPL leaves out the draws that it thinks too weak, and still sees a draw
//! on the river.

use super::board::{has_four_of_a_straight, has_four_with_open_ends, has_two_of_a_suit};
use super::board_by_street::BoardByStreet;
use super::made_hands::{has_best_overpair_or_better, has_nut_straight, has_nut_straight_flush};
use crate::cards::CardSet;
use crate::game::Street;
use crate::holding::{Holding, RankSet, Straight, Texture};

/// The cards of one suit in a flush draw, and in a backdoor draw.
const FLUSH_DRAW_CARDS: usize = 4;
const BACKDOOR_CARDS: usize = 3;

/// Four in a row, even if they are all on the board.
pub fn has_open_ended_draw(hand: Holding) -> bool {
    !hand.has_straight() && has_four_with_open_ends(Texture::of(hand.cards()))
}

/// How many ranks fill an inside straight that is worth drawing to.
pub fn gutshots(hand: Holding) -> usize {
    if hand.has_straight()
        || has_open_ended_draw(hand)
        || has_four_of_a_straight(hand.board_texture())
    {
        return 0;
    }

    let gaps: RankSet = Straight::ALL
        .into_iter()
        .filter(|&straight| !is_low_end(straight, hand.board_ranks()))
        .filter_map(|straight| straight.only_gap_in(hand.ranks()))
        .collect();
    gaps.len()
}

/// Whether the board has three of the straight's upper four ranks, which the next straight up has
/// too. On `T97`, a six draws to an eight, but that card gives any jack a higher straight.
fn is_low_end(straight: Straight, board: RankSet) -> bool {
    let upper_four = straight.ranks().without(straight.bottom());
    straight != Straight::BROADWAY && (upper_four & board).len() >= 3
}

/// Open-ended, or a double gutshot.
pub fn has_straight_draw(hand: Holding) -> bool {
    has_open_ended_draw(hand) || gutshots(hand) >= 2
}

pub fn has_inside_nut_straight_draw(hand: Holding) -> bool {
    !hand.nut_straight_outs().is_empty()
}

/// Two ranks that give the nut straight, or that straight itself, where nobody has a flush draw.
pub fn has_nut_straight_draw(hand: Holding) -> bool {
    !has_two_of_a_suit(hand.board_texture())
        && (hand.nut_straight_outs().len() >= 2 || has_nut_straight(hand))
}

/// A made nut flush counts too.
pub fn has_nut_flush_draw(hand: Holding) -> bool {
    let suit = hand.longest_suit();
    (suit.length() >= FLUSH_DRAW_CARDS && suit.better_cards() == Some(0))
        || has_nut_straight_flush(hand)
}

/// A draw with one hole card counts only when it is high enough for the number of opponents.
pub fn has_flush_draw(hand: Holding, opponents: usize) -> bool {
    let most_better_cards = match opponents {
        0 | 1 => 4,
        2 => 2,
        3 => 1,
        _ => 0,
    };
    let is_draw = hand.longest_suit().length() == FLUSH_DRAW_CARDS;
    has_nut_flush_draw(hand) || (is_draw && is_suit_strong(hand, most_better_cards))
}

/// Whether both hole cards are of the longest suit, or one that few enough cards beat.
fn is_suit_strong(hand: Holding, most_better_cards: usize) -> bool {
    let suit = hand.longest_suit();
    suit.hole_cards() == 2
        || suit
            .better_cards()
            .is_some_and(|better| better <= most_better_cards)
}

/// A flush draw that exactly `better` cards of its suit beat.
pub fn has_flush_draw_beaten_by(hand: Holding, opponents: usize, better: usize) -> bool {
    has_flush_draw(hand, opponents) && hand.longest_suit().better_cards() == Some(better)
}

/// Three of a suit or more on the flop, however low.
fn has_backdoor_suit(hand: Holding) -> bool {
    hand.board.len() == Street::Flop.board_cards() && hand.longest_suit().length() >= BACKDOOR_CARDS
}

/// With both hole cards, or with one of the top two cards.
pub fn has_backdoor_flush_draw(hand: Holding) -> bool {
    has_backdoor_suit(hand) && is_suit_strong(hand, 1)
}

/// A backdoor draw that exactly `better` cards of its suit beat.
pub fn has_backdoor_flush_draw_beaten_by(hand: Holding, better: usize) -> bool {
    has_backdoor_suit(hand) && hand.longest_suit().better_cards() == Some(better)
}

/// No pair or better, not two overcards, and no flush, backdoor or straight draw.
pub fn has_nothing(hand: Holding, opponents: usize) -> bool {
    let has_something = hand.has_pair()
        || has_best_overpair_or_better(hand)
        || hand.overcards().len() == 2
        || has_flush_draw(hand, opponents)
        || has_backdoor_flush_draw(hand)
        || has_open_ended_draw(hand)
        || gutshots(hand) > 0;
    !has_something
}

/// Four of a suit that do not count as a flush draw.
pub fn has_weak_flush_draw(hand: Holding, opponents: usize) -> bool {
    hand.longest_suit().length() == FLUSH_DRAW_CARDS && !has_flush_draw(hand, opponents)
}

/// How many of these cards have the suit of both the turn and the river, or 0 if those differ.
/// A flop of one suit leaves no flush to be made that way.
pub fn runner_runner_suit(cards: CardSet, board: BoardByStreet) -> usize {
    let flop_suits = Texture::of(board.dealt_on(Street::Flop)).suit_count();
    match (board.card(3), board.card(4)) {
        (Some(turn), Some(river)) if turn.suit() == river.suit() && flop_suits > 1 => {
            (cards & CardSet::of_suit(turn.suit())).len()
        }
        _ => 0,
    }
}
