//! The best five cards, and the nuts.

use std::sync::OnceLock;

use super::function::Parameter::{Of, Player, Street, Written};
use super::function::{Evaluation, Function, Need};
use crate::cards::{Card, CardSet, Rank, Suit, for_each_subset};
use crate::error::{Error, Result};
use crate::eval::{HAND_SIZE, HighValue, high_value_in};
use crate::game::{Game, GameRules, HighOrder};
use crate::holding::HandInPlay;
use crate::pql::value::FlopCategory;
use crate::pql::value::Kind;
use crate::pql::value::Value;

/// Nanoseconds to look for a better hand, on average. Most hands are beaten at a glance.
pub const NUTS_WORK: f64 = 600.0;

pub const FUNCTIONS: &[Function] = &[
    Function::new(
        "handType",
        &[Player, Street],
        Kind::HandType,
        Evaluation::Hand(hand_type),
        "The type of the best five cards; a pair on the board counts",
    ),
    Function::exactly(
        "exactHandType",
        &[Player, Street, Of(Kind::HandType)],
        "handType",
        "Has just this type",
    ),
    Function::at_least(
        "minHandType",
        &[Player, Street, Of(Kind::HandType)],
        "handType",
        "Has this type or a better one",
    ),
    Function::new(
        "flopHandCategory",
        &[Player],
        Kind::FlopCategory,
        Evaluation::HandOnFlop(|hand| FlopCategory::of(hand).into()),
        "What the hole cards make on the flop",
    )
    .needing(&[Need::Board])
    .costing(40.0),
    Function::exactly(
        "exactFlopHandCategory",
        &[Player, Of(Kind::FlopCategory)],
        "flopHandCategory",
        "Flops just this category",
    ),
    Function::at_least(
        "minFlopHandCategory",
        &[Player, Of(Kind::FlopCategory)],
        "flopHandCategory",
        "Flops this category or a better one",
    ),
    Function::new(
        "hiRating",
        &[Player, Street],
        Kind::HighRating,
        Evaluation::Hand(|hand| hand.high().into()),
        "The strength of the best five cards",
    ),
    Function::at_least(
        "minHiRating",
        &[Player, Street, Of(Kind::HighRating)],
        "hiRating",
        "Has a high hand at least this good",
    ),
    Function::new(
        "rateHiHand",
        &[Written("'cards'")],
        Kind::HighRating,
        Evaluation::Spelled(rate_five_cards),
        "The high rating of five cards",
    ),
    Function::new(
        "bestHiRating",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Table(has_best_high),
        "Nobody has a better high hand on that street",
    ),
    Function::new(
        "maxHiRating",
        &[Street],
        Kind::HighRating,
        Evaluation::Table(|hands, _| best_high(hands).into()),
        "The best high rating at the table",
    ),
    Function::new(
        "fiveCardHiHandNumber",
        &[Player, Street],
        Kind::Integer,
        Evaluation::Hand(hand_number),
        "1 for a royal flush, down to 7462 for 75432",
    )
    .costing(40.0),
    Function::new(
        "cardsPlay",
        &[Player, Street],
        Kind::Integer,
        Evaluation::Hand(|hand| hand.hole_cards_needed().into()),
        "The fewest hole cards that make the best five",
    )
    .needing(&[Need::Board])
    .costing(150.0),
    Function::new(
        "nutHi",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Hand(|hand| hand.is_nut_high().into()),
        "No unseen cards make a better high hand now",
    )
    .needing(&[Need::Board, Need::Flop])
    .costing(NUTS_WORK),
    Function::new(
        "nutHiForHandType",
        &[Player, Street],
        Kind::Boolean,
        Evaluation::Hand(|hand| hand.is_best_of_its_kind().into()),
        "No unseen cards make a better hand of the same type",
    )
    .needing(&[Need::Board, Need::Flop])
    .costing(4.0 * NUTS_WORK),
];

pub fn hand_type(hand: HandInPlay) -> Value {
    Value::hand_type(hand.high().category(), hand.rules)
}

fn best_high(hands: &[HandInPlay]) -> Option<HighValue> {
    hands.iter().map(|hand| hand.high()).max()
}

fn has_best_high(hands: &[HandInPlay], seat: usize) -> Value {
    (Some(hands[seat].high()) == best_high(hands)).into()
}

fn rate_five_cards(text: &str, game: Game) -> Result<Value> {
    game.deck().check_written_cards(text)?;
    let cards: CardSet = text.parse()?;
    if cards.len() != HAND_SIZE {
        return Err(Error::input(
            "a rating is of five cards, as in 'AsKsQsJsTs'",
        ));
    }
    Ok(high_value_in(game.rules().high_order(), cards).into())
}

fn hand_number(hand: HandInPlay) -> Value {
    let all = all_high_values(hand.rules);
    let better_or_equal = || all.len() - all.partition_point(|&other| other < hand.high());
    hand.has_five_cards().then(better_or_equal).into()
}

/// Every different strength of five cards, weakest first.
fn all_high_values(rules: GameRules) -> &'static [HighValue] {
    static STANDARD: OnceLock<Vec<HighValue>> = OnceLock::new();
    static SHORT_DECK: OnceLock<Vec<HighValue>> = OnceLock::new();
    static SHORT_DECK_TRIPS: OnceLock<Vec<HighValue>> = OnceLock::new();

    let order = rules.high_order();
    let list = match order {
        HighOrder::Standard => &STANDARD,
        HighOrder::ShortDeck => &SHORT_DECK,
        HighOrder::ShortDeckTrips => &SHORT_DECK_TRIPS,
    };
    list.get_or_init(|| {
        // A strength has a flush, or else depends only on its ranks.
        let deck = rules.deck.cards();
        let mut hands = Vec::new();
        for_each_subset(deck & CardSet::of_suit(Suit::Spades), HAND_SIZE, |flush| {
            hands.push(flush)
        });
        add_hands_without_flush(CardSet::EMPTY, rules.deck.lowest_rank().index(), &mut hands);

        let mut values: Vec<HighValue> = hands
            .into_iter()
            .map(|five| high_value_in(order, five))
            .collect();
        values.sort_unstable();
        values
    })
}

/// Adds each way to finish the hand with ranks from this one up. The suits take turns, so a fifth
/// card of one rank would be the first again, and is left out.
fn add_hands_without_flush(hand: CardSet, lowest_rank: usize, hands: &mut Vec<CardSet>) {
    if hand.len() == HAND_SIZE {
        return hands.push(hand);
    }
    for rank in lowest_rank..Rank::COUNT {
        let card = Card::new(Rank::at(rank), Suit::ALL[hand.len() % Suit::COUNT]);
        if !hand.contains(card) {
            add_hands_without_flush(hand.with(card), rank, hands);
        }
    }
}
