//! The hands that a rule file is asked about.

use crate::analysis::context::Context;
use crate::cards::CardSet;
use crate::error::Result;
use crate::hands::{Hand, HandSet};
use crate::ppl::{BoardByStreet, Interpreter};
use crate::range::short_text;

/// Some hands on one board.
pub struct Cases<'a> {
    pub context: &'a Context<'a>,
    /// At least one, each with its weight.
    pub hands: Vec<(CardSet, f64)>,
    board: BoardByStreet,
}

impl<'a> Cases<'a> {
    pub fn new(context: &'a Context<'a>, hands: &HandSet, board: &Hand) -> Self {
        // Hands of the same ranks try the same rules, which then stay in the processor's cache
        // however long the file is.
        let mut hands = hands.list();
        hands.sort_by_key(|(hand, _)| hand.ranks());
        Self {
            context,
            hands,
            board: BoardByStreet::of(board),
        }
    }

    /// Starts the interpreter afresh, with this hand on the board.
    pub fn deal(&self, hand: CardSet, interpreter: &mut Interpreter) {
        interpreter.deal(Some(hand), Some(self.board));
    }

    pub fn range_text(&self, hands: impl IntoIterator<Item = (CardSet, f64)>) -> Result<String> {
        let game = self.context.game;
        short_text(
            &HandSet::listed(game.hole_cards(), hands),
            self.context.range_style(),
        )
    }
}
