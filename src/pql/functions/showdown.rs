//! Who gets the pot.

use super::function::Parameter::Player;
use super::function::{Evaluation, Function, Need};
use crate::engine::Stat;
use crate::holding::HandInPlay;
use crate::pql::value::Kind;
use crate::pql::value::Value;

pub const FUNCTIONS: &[Function] = &[
    Function::new(
        "riverEquity",
        &[Player],
        Kind::Equity,
        Evaluation::Showdown(Stat::Share),
        "The player's share of the pot",
    ),
    Function::new(
        "fractionalRiverEquity",
        &[Player],
        Kind::Fraction,
        Evaluation::Showdown(Stat::Share),
        "That share as a fraction, such as 1/4",
    ),
    Function::new(
        "winsHi",
        &[Player],
        Kind::Boolean,
        Evaluation::Showdown(Stat::Wins),
        "Has the best high hand alone",
    )
    .needing(&[Need::HighPot]),
    Function::new(
        "tiesHi",
        &[Player],
        Kind::Boolean,
        Evaluation::Showdown(Stat::Ties),
        "Shares the best high hand",
    )
    .needing(&[Need::HighPot]),
    Function::new(
        "winsLo",
        &[Player],
        Kind::Boolean,
        Evaluation::Showdown(Stat::LowWins),
        "Has the best low alone",
    )
    .needing(&[Need::LowPot]),
    Function::new(
        "tiesLo",
        &[Player],
        Kind::Boolean,
        Evaluation::Showdown(Stat::LowTies),
        "Shares the best low",
    )
    .needing(&[Need::LowPot]),
    Function::new(
        "scoops",
        &[Player],
        Kind::Boolean,
        Evaluation::Showdown(Stat::Scoops),
        "Takes the whole pot alone",
    ),
    Function::new(
        "winningHandType",
        &[],
        Kind::HandType,
        Evaluation::Table(winning_type),
        "The type of the best high hand",
    )
    .needing(&[Need::HighPot]),
];

fn winning_type(hands: &[HandInPlay], _seat: usize) -> Value {
    let best = hands.iter().map(|hand| hand.high()).max();
    best.map(|best| Value::hand_type(best.category(), hands[0].rules))
        .into()
}
