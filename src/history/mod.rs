//! Reading hand histories: from a site's file to hands whose chips add up. Start at [`read`].

//   a file  --split-->  the text of each hand  --formats-->  a record  --replay-->  its steps
//                                                                      --settle-->  each net
//
// The modules are listed in the order in which to read them.

// The words that all formats use.
mod amount;
mod blinds;
mod game_name;
mod language;
mod time;

// One model of a played hand, and how a format writes it down.
mod record;

mod recorder;

mod text;

mod formats;

mod split;

// What follows from a record.
mod replay;

mod settle;

mod play;

mod moment;
mod played;

#[cfg(test)]
mod tests;

pub use blinds::Blinds;
pub(crate) use moment::{Moment, known_cards_text};
pub use play::{Play, SeatName};
pub use played::{PlayedHand, PlayerAction, PlayerResult, read};
pub use record::Site;
pub(crate) use record::{Act, HandRecord, PLAY_MONEY, TOURNAMENT_CHIPS};
pub(crate) use replay::Step;
pub(crate) use settle::Settlement;
pub(crate) use split::{HandText, HandTexts, NoHands};
pub use time::HandTime;
