//! A set of hands as short text that reads back the same, in forms that other tools agree on.
//!
//! The text has no percentages, and no hand is in two of its terms. `weights` writes the weight of
//! a term, `holdem` the terms of hold'em, and `generic` those of the other games.

mod generic;
mod holdem;
mod weights;

pub use weights::{percent_digits, weighted_term};

use super::dialect::Syntax;
use crate::error::Result;
use crate::game::Game;
use crate::hands::HandSet;

/// How text that is written now will be read again.
#[derive(Clone, Copy, Debug)]
pub struct RangeStyle {
    pub game: Game,
    pub syntax: Syntax,
}

impl RangeStyle {
    /// The style of a game when no syntax is asked for.
    pub fn usual(game: Game) -> Self {
        Self {
            game,
            syntax: Syntax::default(),
        }
    }
}

pub fn short_text(hands: &HandSet, style: RangeStyle) -> Result<String> {
    // In ProPokerTools' syntax `AKs` is any ace with the king of spades, so suited hands are `AxKx`.
    match (style.game.has_grid(), style.syntax) {
        (true, Syntax::Auto) => Ok(holdem::shorthand_text(hands)),
        (true, Syntax::Ppt) | (false, _) => generic::pattern_text(hands, style.game.deck()),
    }
}
