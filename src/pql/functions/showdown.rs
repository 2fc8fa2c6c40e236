//! Who gets the pot.

use super::function::Parameter::Player;
use super::function::{Function, Meaning, Need};
use crate::engine::Stat;
use crate::holding::HandInPlay;
use crate::pql::kind::Kind;
use crate::pql::value::Value;

pub const FUNCTIONS: &[Function] = &[
    Function::new(
        "riverEquity",
        &[Player],
        Kind::Equity,
        Meaning::Showdown(Stat::Share),
        "The player's share of the pot",
    ),
    Function::new(
        "fractionalRiverEquity",
        &[Player],
        Kind::Fraction,
        Meaning::Showdown(Stat::Share),
        "That share as a fraction, such as 1/4",
    ),
    Function::new(
        "winsHi",
        &[Player],
        Kind::Boolean,
        Meaning::Showdown(Stat::Wins),
        "Has the best high hand alone",
    )
    .needing(&[Need::HighPot]),
    Function::new(
        "tiesHi",
        &[Player],
        Kind::Boolean,
        Meaning::Showdown(Stat::Ties),
        "Shares the best high hand",
    )
    .needing(&[Need::HighPot]),
    Function::new(
        "winsLo",
        &[Player],
        Kind::Boolean,
        Meaning::Showdown(Stat::LowWins),
        "Has the best low alone",
    )
    .needing(&[Need::LowPot]),
    Function::new(
        "tiesLo",
        &[Player],
        Kind::Boolean,
        Meaning::Showdown(Stat::LowTies),
        "Shares the best low",
    )
    .needing(&[Need::LowPot]),
    Function::new(
        "scoops",
        &[Player],
        Kind::Boolean,
        Meaning::Showdown(Stat::Scoops),
        "Takes the whole pot alone",
    ),
    Function::new(
        "winningHandType",
        &[],
        Kind::HandType,
        Meaning::Table(winning_type),
        "The type of the best high hand",
    )
    .needing(&[Need::HighPot]),
];

fn winning_type(hands: &[HandInPlay], _seat: usize) -> Value {
    let best = hands.iter().map(|hand| hand.high()).max();
    best.map(|best| Value::hand_type(best.category(), hands[0].rules))
        .into()
}
