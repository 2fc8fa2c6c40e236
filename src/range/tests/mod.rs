//! Patterns against a matcher that tries every order of the cards, text that is written back, and
//! the worked examples of the modules.

mod examples;
mod naive;
mod patterns;
mod references;
mod round_trip;
mod surprises;

use crate::cards::Card;
use crate::{Calculator, Game, Range};

fn range(text: &str, game: Game) -> Range {
    Calculator::new().range(text, game).unwrap()
}

/// Each hand's cards and weight, highest cards first.
fn hands_of(text: &str, game: Game) -> Vec<(Vec<Card>, f64)> {
    let mut hands = Vec::new();
    range(text, game).for_each(|cards, weight| hands.push((cards.to_vec(), weight)));
    hands
}
