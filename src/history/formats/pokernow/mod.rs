//! PokerNow's logs, which are CSV with the newest row first.
//!
//! ```text
//! entry,at,order
//! """Ann @ x7q"" raises to 600",2026-03-14T19:05:15.000Z,177351511500000
//! "Your hand is A♥, J♥",2026-03-14T19:05:12.000Z,177351511200003
//! "Player stacks: #1 ""Ann @ x7q"" (8000) | #2 ...",2026-03-14T19:05:12.000Z,177351511200002
//! "-- starting hand #1  (No Limit Texas Hold'em) (dealer: ""Ann @ x7q"") --",2026-03-14T19:05:12.000Z,...
//! ```
//!
//! [`log`] turns a whole file into hands, and [`hand`] reads one of them.

mod hand;
mod log;

pub use hand::read;
pub use log::{Table, hands_of};

use crate::error::Result;
use crate::history::record::{DealtCard, read_card};

const HAND_START: &str = "-- starting hand #";
const HAND_END: &str = "-- ending hand #";
const STACKS: &str = "Player stacks: ";
const OWN_CARDS: &str = "Your hand is ";
const SHOWS: &str = "shows a ";

pub fn is_in_format(text: &str) -> bool {
    text.contains(HAND_START) || text.contains(HAND_END)
}

/// A player as the log writes them between quotes, such as `Ann @ x7q`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Player<'a>(&'a str);

impl<'a> Player<'a> {
    /// The player who starts the text, and the words after them. A name may have quotes of its own.
    fn starting(text: &'a str) -> Option<(Self, &'a str)> {
        let text = text.strip_prefix('"')?;
        let id = text.find(" @ ")?;
        let end = id + text[id..].find('"')?;
        Some((Self(&text[..end]), text[end + 1..].trim()))
    }

    /// The first player in the text.
    fn within(text: &'a str) -> Option<(Self, &'a str)> {
        Self::starting(&text[text.find('"')?..])
    }

    /// A player can change their name and keep their id, or the other way round.
    fn name_and_id(self) -> (&'a str, &'a str) {
        self.0.rsplit_once(" @ ").unwrap_or((self.0, self.0))
    }
}

/// The players in `#2 "Ann @ x7q" (100) | #5 ...`, clockwise, each with the text that starts with their stack.
fn seats(mut text: &str) -> Vec<(Player<'_>, &str)> {
    let mut seats = Vec::new();
    while let Some(seat) = Player::within(text) {
        seats.push(seat);
        text = seat.1;
    }
    seats
}

/// Such as `10♥, 6♥, 2♣ [9♦]`.
fn cards_in(text: &str) -> Result<Vec<DealtCard>> {
    let words = text.split([' ', ',', '.', '[', ']']);
    words
        .filter(|word| !word.is_empty())
        .map(read_card)
        .collect()
}
