//! The betting of one hand: seats, stacks, blinds, legal actions, and main and side pots.
//! Depends on `game`. It knows no cards.
//!
//! Read the files in this order:
//!
//! 1. `chips`: amounts, and what a table plays for.
//! 2. `position`: the seats and their names.
//! 3. `action`: what a player can do, and the record of it.
//! 4. `hand`: the state of a hand, and whose turn it is.
//! 5. `pots`: who can win which chips.
//! 6. `line`: a hand as text, such as `CO raise 2.5, BB ?`.

mod action;
mod chips;
mod hand;
mod line;
mod position;
mod pots;
#[cfg(test)]
mod tests;
mod wagers;

pub use action::{ActionKind, Move, Played};
pub use chips::{Chips, Limit, Stakes};
pub use hand::{Betting, Stack, Stage};
#[cfg(feature = "tui")]
pub use line::LINE_VERBS;
pub use line::read_line;
pub use position::Position;
pub use pots::Pot;
pub use wagers::{Wager, Wagers};
