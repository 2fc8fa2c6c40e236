//! Lows: of eight or better, or in razz of any five cards.

use super::function::Parameter::{Of, Player, Street, Written};
use super::function::{Evaluation, Function, Need};
use crate::cards::{CardSet, read_cards_and_ranks};
use crate::error::{Error, Result};
use crate::eval::{HAND_SIZE, LowValue};
use crate::game::Game;
use crate::holding::HandInPlay;
use crate::pql::value::Kind;
use crate::pql::value::Value;

/// Nanoseconds to find one low.
pub const LOW_WORK: f64 = 40.0;

pub const FUNCTIONS: &[Function] = &[
    Function::new(
        "madeLo",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Hand(|hand| hand.low().exists().into()),
        "Has a low",
    )
    .needing(&[Need::LowPot])
    .costing(LOW_WORK),
    Function::new(
        "loRating",
        &[Player, Street],
        Kind::LowRating,
        Evaluation::Hand(|hand| hand.low().into()),
        "The strength of the low; the better is the greater",
    )
    .needing(&[Need::LowPot])
    .costing(LOW_WORK),
    Function::at_least(
        "minLoRating",
        &[Player, Street, Of(Kind::LowRating)],
        "loRating",
        "Has a low at least this good",
    ),
    Function::new(
        "rateLoHand",
        &[Written("'cards'")],
        Kind::LowRating,
        Evaluation::Spelled(rate_five_cards),
        "The low rating of five cards, or of five ranks",
    )
    .needing(&[Need::LowPot]),
    Function::new(
        "bestLoRating",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Table(has_best_low),
        "Has a low, and nobody has a better one on that street",
    )
    .needing(&[Need::LowPot])
    .costing(LOW_WORK),
    Function::new(
        "nutLo",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Hand(|hand| hand.is_nut_low().into()),
        "Has a low, and no unseen cards make a better one now",
    )
    .needing(&[Need::LowPot, Need::Board, Need::Flop])
    .costing(2.0 * LOW_WORK),
];

fn has_best_low(hands: &[HandInPlay], seat: usize) -> Value {
    let own = hands[seat].low();
    (own.exists() && hands.iter().all(|hand| hand.low() <= own)).into()
}

fn rate_five_cards(text: &str, game: Game) -> Result<Value> {
    let written = read_cards_and_ranks(text)?;
    let mut cards = written.cards;
    for bare in &written.ranks {
        cards |= (CardSet::of_rank(bare.rank) - cards)
            .iter()
            .take(1)
            .collect();
    }
    if cards.len() != HAND_SIZE || written.cards.len() + written.ranks.len() != HAND_SIZE {
        return Err(Error::input(
            "a rating is of five cards or ranks, as in '75432'",
        ));
    }

    let low = if game.is_split() {
        LowValue::qualified(cards)
    } else {
        LowValue::of(cards)
    };
    if !low.exists() {
        return Err(Error::input(
            "this is no low, which takes five different ranks up to eight",
        ));
    }
    Ok(low.into())
}
