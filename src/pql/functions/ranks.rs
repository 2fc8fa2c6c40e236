//! Sets of ranks, and values to and from text.

use super::function::Parameter::{Anything, Of, Player, Street, Written};
use super::function::{Evaluation, Function, Need};
use crate::cards::{read_cards, read_cards_and_ranks};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::holding::{HandInPlay, RankSet, Texture};
use crate::pql::value::Kind;
use crate::pql::value::Value;

pub const FUNCTIONS: &[Function] = &[
    Function::new(
        "boardRanks",
        &[Street],
        Kind::RankSet,
        Evaluation::Board(|board, _| board.ranks().into()),
        "The board's ranks",
    )
    .needing(&[Need::Board]),
    Function::new(
        "handRanks",
        &[Player, Street],
        Kind::RankSet,
        Evaluation::Hole(|cards| RankSet::of(cards).into()),
        "The ranks of the player's own cards",
    ),
    Function::new(
        "duplicatedBoardRanks",
        &[Street],
        Kind::RankSet,
        Evaluation::Board(|board, _| board.paired_ranks().into()),
        "The board's ranks that come twice or more",
    )
    .needing(&[Need::Board]),
    Function::new(
        "duplicatedHandRanks",
        &[Player, Street],
        Kind::RankSet,
        Evaluation::Hole(|cards| Texture::of(cards).paired_ranks().into()),
        "The player's ranks that come twice or more",
    ),
    Function::new(
        "intersectingHandRanks",
        &[Player, Street],
        Kind::RankSet,
        Evaluation::Hand(|hand| hand.holding.matched_ranks().into()),
        "The player's ranks that are on the board",
    )
    .needing(&[Need::Board]),
    Function::new(
        "nonIntersectingHandRanks",
        &[Player, Street],
        Kind::RankSet,
        Evaluation::Hand(unmatched_ranks),
        "The player's ranks that are not on the board",
    )
    .needing(&[Need::Board]),
    Function::new(
        "rankCount",
        &[Of(Kind::RankSet)],
        Kind::Integer,
        Evaluation::Values(|values| values[0].as_ranks().map(RankSet::len).into()),
        "The size of a set of ranks",
    ),
    Function::new(
        "maxRank",
        &[Of(Kind::RankSet)],
        Kind::Rank,
        Evaluation::Values(|values| values[0].as_ranks().and_then(RankSet::highest).into()),
        "The highest rank of a set",
    ),
    Function::new(
        "minRank",
        &[Of(Kind::RankSet)],
        Kind::Rank,
        Evaluation::Values(|values| values[0].as_ranks().and_then(RankSet::lowest).into()),
        "The lowest rank of a set",
    ),
    Function::new(
        "nthRank",
        &[Of(Kind::Real), Of(Kind::RankSet)],
        Kind::Rank,
        Evaluation::Values(nth_rank),
        "The rank at this place in a set, from 1 for the highest",
    ),
    Function::new(
        "toRank",
        &[Written("'rank'")],
        Kind::Rank,
        Evaluation::Spelled(rank_of),
        "The rank that a string spells, such as 'A'",
    ),
    Function::new(
        "toCard",
        &[Written("'card'")],
        Kind::Card,
        Evaluation::Spelled(card_of),
        "The card that a string spells, such as 'As'",
    ),
    Function::new(
        "toString",
        &[Anything],
        Kind::Text,
        Evaluation::Printed,
        "Any value as it is printed",
    ),
];

fn unmatched_ranks(hand: HandInPlay) -> Value {
    (hand.holding.hole_ranks() - hand.holding.board_ranks()).into()
}

fn nth_rank(values: &[Value]) -> Value {
    let place = values[0].as_number();
    let is_place = place >= 1.0 && place.fract() == 0.0;
    let ranks = values[1].as_ranks().filter(|_| is_place);
    ranks
        .and_then(|ranks| ranks.iter().nth(place as usize - 1))
        .into()
}

fn rank_of(text: &str, game: Game) -> Result<Value> {
    let written = read_cards_and_ranks(text)?;
    match &written.ranks[..] {
        [only] if written.cards.is_empty() => {
            game.deck().check_rank(only.rank).map(|()| only.rank.into())
        }
        _ => Err(Error::input("this must be one rank, such as 'A'")),
    }
}

fn card_of(text: &str, game: Game) -> Result<Value> {
    game.deck().check_written_cards(text)?;
    match read_cards(text)?[..] {
        [card] => Ok(card.into()),
        _ => Err(Error::input("this must be one card, such as 'As'")),
    }
}
