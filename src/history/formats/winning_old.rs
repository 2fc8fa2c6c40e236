//! The Winning Poker Network, until 2019. Amounts are what is added, and cards come one to a line.
//!
//! ```text
//! Game ID: 1 0.50/1 Elm (Hold'em)
//! Player Ann received card: [10h]
//! Player Ann raises (3)
//! *Player Ann shows: One pair [10h 10d]. Bets: 3. Collects: 5.70. Wins: 2.70.
//! ```

use crate::error::Result;
use crate::history::amount::first_amount;
use crate::history::record::Site;
use crate::history::text::{Marker, TextFormat, TextReader, Verb};

/// Starts the line before a hand's header.
pub const TIME_LINE: &str = "Game started at:";

const RESULT: Verb = Verb::Result("Collects:");

pub const FORMAT: TextFormat = TextFormat {
    id_follows: "Game ID:",
    is_tournament,
    verbs: &[
        ("received card", Verb::Dealt),
        ("received a card", Verb::DealtHidden),
        ("has small blind", Verb::SmallBlind),
        ("has big blind", Verb::BigBlind),
        ("ante", Verb::Ante),
        ("bring in", Verb::Post),
        ("straddle", Verb::Post),
        ("allin", Verb::Put),
        ("caps", Verb::Put),
        ("shows", RESULT),
        ("mucks", RESULT),
        ("does not show", RESULT),
    ],
    own_line,
    ..TextFormat::new(Site::Winning, is_header)
};

/// Betclic has a line that starts in the same way, and has no blinds.
fn is_header(line: &str) -> bool {
    line.starts_with("Game ID:") && line.contains('/')
}

/// A tournament's table has a number, and some have no name at all after the blinds.
fn is_tournament(line: &str) -> bool {
    let after_blinds = line
        .split_once('/')
        .and_then(|(_, rest)| first_amount(rest));
    line.contains(", Table ")
        || after_blinds
            .is_some_and(|(_, name)| name.starts_with("  (") && name.matches('(').count() == 1)
}

fn own_line(reader: &mut TextReader, line: &str) -> Result<bool> {
    if is_header(line) {
        reader.hand.record.currency = "USD".to_owned();
    }
    if let Some(speech) = line.trim_start_matches('*').strip_prefix("Player ") {
        reader.speech(speech)?;
        // Only the hero sees a first card.
        for player in &mut reader.hand.record.players {
            player.is_hero |= !reader.is_in_summary && matches!(player.cards[..], [Some(_)]);
        }
        return Ok(true);
    }
    // These name the street that has just ended. The cards tell which one starts.
    Ok(matches!(
        Marker::read(line),
        Some((Marker::StudStreet(_), _))
    ))
}
