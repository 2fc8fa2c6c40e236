//! The board. Before the flop it is empty, so its counts are 0 and its tests are false.

use super::function::Parameter::{Street, Written};
use super::function::{Evaluation, Function, Need};
use crate::game::{self, GameRules};
use crate::holding::{LOW_RANKS, Straights, Texture};
use crate::pql::value::Kind;
use crate::pql::value::Value;

pub const FUNCTIONS: &[Function] = &[
    Function::new(
        "boardInRange",
        &[Written("'boards'")],
        Kind::Boolean,
        Evaluation::BoardInRange,
        "The board matches: the flop in any order, then the turn and the river",
    )
    .needing(&[Need::Board])
    .costing(80.0),
    Function::new(
        "turnCard",
        &[],
        Kind::Card,
        Evaluation::BoardCard(game::Street::Turn),
        "The fourth card of the board",
    )
    .needing(&[Need::Board]),
    Function::new(
        "riverCard",
        &[],
        Kind::Card,
        Evaluation::BoardCard(game::Street::River),
        "The fifth card of the board",
    )
    .needing(&[Need::Board]),
    Function::new(
        "pairedBoard",
        &[Street],
        Kind::Boolean,
        Evaluation::Board(|board, _| board.is_paired().into()),
        "A rank comes twice or more",
    )
    .needing(&[Need::Board]),
    Function::new(
        "boardSuitCount",
        &[Street],
        Kind::Integer,
        Evaluation::Board(|board, _| board.suit_count().into()),
        "The number of suits",
    )
    .needing(&[Need::Board]),
    Function::new(
        "monotoneBoard",
        &[Street],
        Kind::Boolean,
        Evaluation::Board(|board, _| (board.suit_count() == 1).into()),
        "All the cards are of one suit",
    )
    .needing(&[Need::Board]),
    Function::new(
        "twoToneBoard",
        &[Street],
        Kind::Boolean,
        Evaluation::Board(|board, _| (board.suit_count() == 2).into()),
        "There are just two suits",
    )
    .needing(&[Need::Board]),
    Function::new(
        "rainbowBoard",
        &[Street],
        Kind::Boolean,
        Evaluation::Board(|board, _| (board.most_of_a_suit() == 1).into()),
        "No suit comes twice",
    )
    .needing(&[Need::Board]),
    Function::new(
        "flushingBoard",
        &[Street],
        Kind::Boolean,
        Evaluation::Board(|board, _| board.allows_flush().into()),
        "Three cards or more are of one suit",
    )
    .needing(&[Need::Board]),
    Function::new(
        "straightBoard",
        &[Street],
        Kind::Boolean,
        Evaluation::Board(allows_straight),
        "Three ranks fit in one straight",
    )
    .needing(&[Need::Board]),
    Function::new(
        "boardLoCardCount",
        &[Street],
        Kind::Integer,
        Evaluation::Board(|board, _| low_ranks(board).into()),
        "The different ranks from ace to eight",
    )
    .needing(&[Need::Board]),
    Function::new(
        "boardHasOneDistinctLoCard",
        &[Street],
        Kind::Boolean,
        Evaluation::Board(|board, _| (low_ranks(board) == 1).into()),
        "There is just one low rank",
    )
    .needing(&[Need::Board]),
    Function::new(
        "boardHasTwoDistinctLoCards",
        &[Street],
        Kind::Boolean,
        Evaluation::Board(|board, _| (low_ranks(board) == 2).into()),
        "There are just two low ranks",
    )
    .needing(&[Need::Board]),
    Function::new(
        "boardAllowsMadeLo",
        &[Street],
        Kind::Boolean,
        Evaluation::Board(|board, _| (low_ranks(board) >= 3).into()),
        "There are three low ranks or more",
    )
    .needing(&[Need::Board]),
];

fn allows_straight(board: Texture, rules: GameRules) -> Value {
    (Straights::of(rules.high_order()).most_in_one(board.ranks()) >= 3).into()
}

fn low_ranks(board: Texture) -> usize {
    (board.ranks() & LOW_RANKS).len()
}
