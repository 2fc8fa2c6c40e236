//! A set of hands as short text that reads back the same, in forms that other tools agree on.
//!
//! The text has no percentages, and no hand is in two of its terms. `weights` writes the weight of
//! a term, `holdem` the terms of hold'em, and `generic` those of the other games.

mod generic;
mod holdem;
mod weights;

pub use weights::weighted_term;

use crate::error::Result;
use crate::game::Game;
use crate::hands::HandSet;

pub fn short_text(hands: &HandSet, game: Game) -> Result<String> {
    if game.has_grid() {
        Ok(holdem::shorthand_text(hands))
    } else {
        generic::pattern_text(hands, game.deck())
    }
}
