//! A set of hands as short text that reads back the same, in forms that other tools agree on.
//!
//! The text has no percentages, and no hand is in two of its terms. `weights` writes the weight of
//! a term, `holdem` the terms of hold'em, and `generic` those of the other games.

mod generic;
mod holdem;
mod weights;

pub use weights::weighted_term;

use crate::error::Result;
use crate::game::Deck;
use crate::hands::HandSet;

/// Range text for hands from the standard deck, when their game is not at hand.
pub fn short_text(hands: &HandSet) -> Result<String> {
    // Every hand of two cards has a cell in the grid, and no other hand has.
    let fits_grid = hands.layout().cards() == 2;
    if fits_grid {
        Ok(holdem::shorthand_text(hands))
    } else {
        generic::pattern_text(hands, Deck::Standard)
    }
}
