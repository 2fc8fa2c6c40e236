//! Hand histories: from a site's file to a hand whose chips add up.
//! Depends on `cards`, `game`, `betting`, `eval` and `input`.
//!
//! ```text
//!   a file  --split-->  the text of each hand  --formats-->  a record  --replay-->  its steps
//!                                                                      --settle-->  each net
//! ```
//!
//! The modules are listed in the order in which to read them.

// The words that all formats use.
mod amount;

mod card_list;

mod game_name;

mod site;

// One model of a played hand, and how a format writes it down.
mod record;

mod recorder;

mod text;

mod formats;

mod split;

// What follows from a record.
mod replay;

mod settle;

mod moment;

#[cfg(test)]
mod tests;

pub use moment::Moment;
pub use record::{HandRecord, TOURNAMENT_CHIPS};
pub use replay::{Replay, Step};
pub use settle::Settlement;
pub use site::Site;
pub use split::{HandText, HandTexts};
