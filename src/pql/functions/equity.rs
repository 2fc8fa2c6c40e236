//! Equities on an earlier street of the deal.

use super::function::Parameter::{self, Player, Street, Written};
use super::function::{EquityOf, Evaluation, Function};
use crate::pql::value::Kind;

const NUMBER: Parameter = Parameter::Of(Kind::Real);
const RANGE: Parameter = Written("'range'");

pub const FUNCTIONS: &[Function] = &[
    Function::new(
        "equity",
        &[Player, Street],
        Kind::Equity,
        Evaluation::Equity(EquityOf::AllHands),
        "Equity on that street, with every hand known",
    ),
    Function::new(
        "HvHEquity",
        &[Player, Street],
        Kind::Equity,
        Evaluation::Equity(EquityOf::AllHands),
        "Another name for equity: hand against hand",
    ),
    Function::new(
        "HvREquity",
        &[Player, Street],
        Kind::Equity,
        Evaluation::Equity(EquityOf::OwnHand),
        "Equity on that street against the others' ranges",
    ),
    Function::new(
        "HvPerceivedRangeEquity",
        &[Player, Street, RANGE],
        Kind::Equity,
        Evaluation::Equity(EquityOf::OwnHand),
        "Equity on that street if every opponent held this range",
    ),
    Function::at_least(
        "minEquity",
        &[Player, Street, NUMBER],
        "equity",
        "Has at least this equity",
    ),
    Function::at_least(
        "minHvHEquity",
        &[Player, Street, NUMBER],
        "HvHEquity",
        "Another name for minEquity",
    ),
    Function::at_least(
        "minHvREquity",
        &[Player, Street, NUMBER],
        "HvREquity",
        "Has at least this equity against the others' ranges",
    ),
    Function::at_least(
        "minHvPerceivedRangeEquity",
        &[Player, Street, RANGE, NUMBER],
        "HvPerceivedRangeEquity",
        "Has at least this equity against this range",
    ),
];
