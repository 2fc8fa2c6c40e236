//! Full Tilt Poker.
//!
//! ```text
//! Full Tilt Poker Game #1: Table Elm (6 max) - $0.50/$1 - No Limit Hold'em
//! Ann raises to $3
//! Ann wins side pot #1 ($12) with a flush
//! ```

use crate::history::record::Site;
use crate::history::text::{TextFormat, Verb};

pub const FORMAT: TextFormat = TextFormat {
    is_tournament,
    verbs: &[
        ("antes", Verb::Ante),
        ("posts a dead small blind", Verb::DeadBlind),
        ("wins", Verb::Collect),
        ("ties for", Verb::Collect),
    ],
    ..TextFormat::new(Site::FullTilt, is_header)
};

fn is_header(line: &str) -> bool {
    line.starts_with("Full Tilt Poker Game #") || line.starts_with("FullTiltPoker Game #")
}

/// A tournament's name ends in its number, which is followed by the table.
fn is_tournament(line: &str) -> bool {
    line.contains("), Table ") || line.contains("), Match ")
}
