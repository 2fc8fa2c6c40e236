//! A player's own cards, and how they meet the board.

use super::function::Parameter::{OtherFunction, Player, Street, Written};
use super::function::{Evaluation, Function, Need};
use crate::holding::{HandInPlay, Texture};
use crate::pql::value::Kind;
use crate::pql::value::Value;

pub const FUNCTIONS: &[Function] = &[
    Function::new(
        "inRange",
        &[Player, Written("'range'")],
        Kind::Boolean,
        Evaluation::InRange,
        "The hand is in this range",
    )
    .costing(80.0),
    Function::new(
        "pocketPair",
        &[Player],
        Kind::Boolean,
        Evaluation::Hole(|cards| Texture::of(cards).is_paired().into()),
        "Two hole cards have one rank; in stud, the first two",
    ),
    Function::new(
        "overpair",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Hand(has_overpair),
        "A pocket pair is above every board card",
    )
    .needing(&[Need::Board]),
    Function::new(
        "hasTopBoardRank",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Hand(|hand| hand.holding.matches_board_rank(1).into()),
        "Holds the board's highest rank",
    )
    .needing(&[Need::Board]),
    Function::new(
        "hasSecondBoardRank",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Hand(|hand| hand.holding.matches_board_rank(2).into()),
        "Holds the board's second rank",
    )
    .needing(&[Need::Board]),
    Function::new(
        "handBoardIntersections",
        &[Player, Street],
        Kind::Integer,
        Evaluation::Hand(cards_that_match_board),
        "The hole cards whose rank is on the board; a set has two",
    )
    .needing(&[Need::Board]),
    Function::new(
        "handRanking",
        &[Player],
        Kind::Integer,
        Evaluation::HandRanking,
        "The starting hand's rank, from 1 for the best to 100",
    )
    .costing(40.0),
    Function::new(
        "handRankingFor",
        &[Player, Written("'table'")],
        Kind::Integer,
        Evaluation::HandRanking,
        "The same at a full ring ('10h' or '9h') or six-handed ('6h')",
    )
    .costing(40.0),
    Function::new(
        "upCard",
        &[Player, Street],
        Kind::Card,
        Evaluation::UpCard,
        "The stud card that is dealt face up on that street",
    )
    .needing(&[Need::Upcards]),
    Function::new(
        "handsHaving",
        &[OtherFunction],
        Kind::Integer,
        Evaluation::HandsHaving,
        "The players for whom a function is true, as in handsHaving(minHandType, river, flush)",
    ),
];

fn has_overpair(hand: HandInPlay) -> Value {
    (!hand.holding.board.is_empty() && hand.holding.has_overpair()).into()
}

fn cards_that_match_board(hand: HandInPlay) -> Value {
    (hand.holding.hole & hand.holding.board_ranks().cards())
        .len()
        .into()
}
