//! 888poker, once Pacific Poker. Amounts are what is added, and no rake is stated.
//!
//! ```text
//! ***** 888poker Hand History for Game 1 *****
//! $0.50/$1 Blinds No Limit Holdem
//! Ann posts dead blind [$0.50 + $1]
//! Ann raises [$2]
//! ```

use crate::history::record::Site;
use crate::history::text::{TextFormat, game_on_line};

pub const FORMAT: TextFormat = TextFormat {
    id_follows: "for Game",
    game: game_on_line::<1>,
    ..TextFormat::new(Site::Pacific, is_header)
};

/// The name before these words is that of one of 888's many brands.
fn is_header(line: &str) -> bool {
    line.starts_with("*****") && line.contains(" Hand History for Game")
}
