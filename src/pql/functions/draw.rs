//! Outs and draws.

use super::function::Parameter::{Of, Player, Street};
use super::function::{Evaluation, Function, Need};
use super::high::{NUTS_WORK, hand_type};
use super::low::LOW_WORK;
use crate::holding::HandInPlay;
use crate::pql::operator::Comparison;
use crate::pql::value::Kind;
use crate::pql::value::Value;

/// About how many cards are tried as outs.
const UNSEEN_CARDS: f64 = 45.0;

pub const FUNCTIONS: &[Function] = &[
    Function::new(
        "outsToHandType",
        &[Player, Street, Of(Kind::HandType)],
        Kind::Integer,
        Evaluation::HandWith(outs_to_type),
        "The unseen cards that make just this type on the next street; 0 with it or better",
    )
    .needing(&[Need::Flop])
    .costing(UNSEEN_CARDS * 15.0),
    Function::at_least(
        "minOutsToHandType",
        &[Player, Street, Of(Kind::HandType), Of(Kind::Real)],
        "outsToHandType",
        "Has at least so many outs to this type",
    ),
    Function::new(
        "nutHiOuts",
        &[Player, Street],
        Kind::Integer,
        Evaluation::Hand(|hand| hand.outs(HandInPlay::is_nut_high).into()),
        "The unseen cards that leave the nuts on the next street",
    )
    .needing(&[Need::Board, Need::Flop])
    .costing(UNSEEN_CARDS * NUTS_WORK),
    Function::new(
        "nutLoOuts",
        &[Player, Street],
        Kind::Integer,
        Evaluation::Hand(|hand| hand.outs(HandInPlay::is_nut_low).into()),
        "The unseen cards that leave the nut low on the next street",
    )
    .needing(&[Need::LowPot, Need::Board, Need::Flop])
    .costing(UNSEEN_CARDS * LOW_WORK),
    Function::new(
        "fourFlush",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Hand(|hand| (hand.flush_length() == 4).into()),
        "The longest suit that could make a flush has just four cards",
    ),
    Function::new(
        "threeFlush",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Hand(|hand| (hand.flush_length() == 3).into()),
        "The longest suit that could make a flush has just three cards",
    ),
];

fn outs_to_type(hand: HandInPlay, wanted: Value) -> Value {
    if wanted.is_none() {
        return Value::NONE;
    }
    if Comparison::AtLeast.holds(hand_type(hand), wanted) {
        return 0.into();
    }
    hand.outs(|next| hand_type(next) == wanted).into()
}
