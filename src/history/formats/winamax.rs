//! Winamax. An uncalled bet has no line, and is part of what is collected.
//!
//! ```text
//! Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (0.50€/1€)
//! Ann raises 2€ to 3€
//! Ann collected 4.50€ from pot
//! ```

use crate::error::Result;
use crate::history::amount::amount_in;
use crate::history::record::Site;
use crate::history::record::UnprintedReturn;
use crate::history::text::{TextFormat, TextReader};

pub const FORMAT: TextFormat = TextFormat {
    id_follows: "HandId: #",
    is_tournament: |line| line.starts_with("Winamax Poker - Tournament"),
    uncalled: UnprintedReturn::InsideWinnings,
    own_line,
    ..TextFormat::new(Site::Winamax, is_header)
};

fn is_header(line: &str) -> bool {
    line.starts_with("Winamax Poker") && line.contains("HandId: #")
}

/// In a hold-up or an escape, the house adds money to the pot.
fn own_line(reader: &mut TextReader, line: &str) -> Result<bool> {
    let Some(added) = line
        .strip_prefix("Hold-up")
        .or(line.strip_prefix("Escape to Pot"))
        .and_then(amount_in)
    else {
        return Ok(false);
    };
    reader.hand.record.house_money += added;
    Ok(true)
}
