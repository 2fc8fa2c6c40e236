//! The formats that tell a hand line by line, which is most of them.
//!
//! They differ in their words and hardly in their shape, so one reader serves them all:
//!
//! ```text
//! PokerStars Hand #1: Hold'em No Limit      the header, with the game
//! Seat 1: Ann ($100 in chips)               a seat
//! Ann: raises $2 to $3                      a player, a verb and an amount
//! *** FLOP *** [2c 7d 9h]                   a marker, with its cards
//! Total pot $6.50 | Rake $0.30              the summary
//! ```
//!
//! A [`TextFormat`] gives a site's verbs, and reads the few lines that are its alone. A line that
//! has a player and an amount, and means nothing to the reader, is an error. Any other is passed over.

mod format;

mod reader;

mod speech;

pub use format::{TextFormat, Verb, game_on_line};
pub use reader::{Marker, TextReader, seat_line};
