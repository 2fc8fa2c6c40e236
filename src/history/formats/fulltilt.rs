//! Full Tilt Poker.
//!
//! ```text
//! Full Tilt Poker Game #1: Table Elm (6 max) - $0.50/$1 - No Limit Hold'em
//! Ann raises to $3
//! Ann wins side pot #1 ($12) with a flush
//! ```

use crate::error::Result;
use crate::history::record::Site;
use crate::history::text::{TextFormat, TextReader, Verb};

pub const FORMAT: TextFormat = TextFormat {
    is_tournament,
    verbs: &[
        ("antes", Verb::Ante),
        ("posts a dead small blind", Verb::DeadBlind),
        ("wins", Verb::Collect),
        ("ties for", Verb::Collect),
    ],
    own_line,
    ..TextFormat::new(Site::FullTilt, is_header)
};

fn is_header(line: &str) -> bool {
    line.starts_with("Full Tilt Poker Game #") || line.starts_with("FullTiltPoker Game #")
}

/// A tournament's name ends in its number, which is followed by the table.
fn is_tournament(line: &str) -> bool {
    line.contains("), Table ") || line.contains("), Match ")
}

fn own_line(reader: &mut TextReader, line: &str) -> Result<bool> {
    if let Some(seat) = line.strip_prefix("The button is in seat #") {
        reader.hand.record.button = seat.parse().ok();
    }
    Ok(false)
}
