//! What `list` prints, which reads back as the same range.

use std::io::{self, Write};

use crate::game::Game;
use crate::questions::list::Listing;
use crate::range::weighted_term;

/// The compact text, or else one hand a line.
pub fn write(listing: &Listing, game: Game, out: &mut dyn Write) -> io::Result<()> {
    if let Some(text) = &listing.text {
        writeln!(out, "{text}")?;
    }
    for hand in &listing.hands {
        let term = weighted_term(hand.hand.clone(), hand.weight, game);
        writeln!(out, "{term}")?;
    }
    Ok(())
}
