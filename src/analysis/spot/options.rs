//! A spot as it was typed.

use std::path::PathBuf;
use std::sync::Arc;

use crate::analysis::context::Context;
use crate::analysis::request::RequestOption;
use crate::error::Result;
use crate::game::Street;
use crate::limits;
use crate::range::{Ordering, TableSize};

/// The text of a spot's fields, and the options that say how to read it.
#[derive(Clone)]
pub struct SpotOptions {
    /// For each player, range text or `@FILE`.
    pub ranges: Vec<String>,
    pub board: String,
    /// `None` where there is one board.
    pub second_board: Option<String>,
    pub dead: String,
    /// The street whose cards an OpenPPL expression in the board sees.
    pub street: Street,
    /// Takes the place of the ordering in the settings, or of the built-in one.
    pub ordering_file: Option<PathBuf>,
    /// Whether the turn and the river stay apart even where the board's text does not care.
    pub keeps_board_order: bool,
    /// Leaves out the cards after this many, on the board or in each stud hand.
    pub cards_out: Option<usize>,
    /// Whether a class word with no board to read waits for the flop.
    pub words_wait_for_flop: bool,
}

impl SpotOptions {
    pub fn check_player_count(&self) -> Result<()> {
        if self.ranges.len() > limits::PLAYERS {
            let message = format!("there are at most {} players", limits::PLAYERS);
            return Err(RequestOption::Ranges.error(message));
        }
        Ok(())
    }

    /// The ordering that percentages and ranks go by.
    pub fn ordering(&self, context: &Context, table: TableSize) -> Result<Arc<Ordering>> {
        let file = self.ordering_file.as_deref();
        context.calculator.ordering(context.game, table, file)
    }
}
