//! The Winning Poker Network, from 2019.
//!
//! ```text
//! Game Hand #1 - Tournament #2 - Holdem(No Limit) - Level 1 (10.00/20.00)
//! Ann raises 50.00 to 60.00
//! Seat 1: Ann did not show and won 50.00
//! ```

use crate::error::Result;
use crate::history::record::Site;
use crate::history::text::{TextFormat, TextReader, Verb};

pub const FORMAT: TextFormat = TextFormat {
    verbs: &[("caps", Verb::Put)],
    own_line,
    ..TextFormat::new(Site::Winning, is_header)
};

fn is_header(line: &str) -> bool {
    let line = line.strip_prefix("Game ").unwrap_or(line);
    let after_id = line
        .strip_prefix("Hand #")
        .map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()));
    after_id.is_some_and(|rest| rest.starts_with(" -"))
}

/// Cards that come before any chips do are the draw for the button.
fn own_line(reader: &mut TextReader, line: &str) -> Result<bool> {
    let is_one_card =
        line.starts_with("Dealt to ") && line.rfind('[') == line.len().checked_sub("[As]".len());
    Ok(is_one_card && reader.hand.record.acts.is_empty())
}
