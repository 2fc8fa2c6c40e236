//! PokerStars.
//!
//! ```text
//! PokerStars Zoom Hand #1: Hold'em No Limit ($0.50/$1.00 USD)
//! Ann: raises $2 to $3
//! Ann cashed out the hand for $41.20 | Cash Out Fee $0.42
//! ```

use crate::history::record::Site;
use crate::history::text::{TextFormat, Verb};

pub const FORMAT: TextFormat = TextFormat {
    verbs: &[("cashed out the hand for", Verb::CashOut)],
    has_colons: true,
    ..TextFormat::new(Site::PokerStars, is_header)
};

/// Full Tilt's last years were on PokerStars' software.
fn is_header(line: &str) -> bool {
    let starts = [
        "PokerStars ",
        "POKERSTARS ",
        "Full Tilt Rush Hand",
        "Full Tilt Hand",
    ];
    let numbers = ["Hand #", "Game #", "HAND #", "GAME #"];
    starts.iter().any(|start| line.starts_with(start))
        && numbers.iter().any(|number| line.contains(number))
}
