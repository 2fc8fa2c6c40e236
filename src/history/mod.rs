//! Reading hand histories: from a site's file to hands whose chips add up. Start at [`read`].

//   a file  --split-->  the text of each hand  --formats-->  a record  --replay-->  its steps
//                                                                      --settle-->  each net
//
// The modules are listed in the order in which to read them.

// The words that all formats use.
mod amount;

mod game_name;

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
mod played;

#[cfg(test)]
mod tests;

pub(crate) use moment::{Moment, known_cards_text};
pub use played::{PlayedHand, PlayerAction, PlayerResult, read};
pub use record::Site;
pub(crate) use record::{HandRecord, TOURNAMENT_CHIPS};
pub(crate) use replay::Step;
pub(crate) use settle::Settlement;
pub(crate) use split::{HandText, HandTexts};
