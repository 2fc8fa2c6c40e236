//! Everything that the user has typed, valid or not, and the requests that it makes.
//!
//! | module | job |
//! |---|---|
//! | [`method`] | The choices of the Method field |
//! | [`entry`] | The table of everything that can be typed or chosen |
//! | [`texts`] | The form itself, as it is stored |
//! | [`cards`] | The entries that hold exact cards |
//! | [`streets`] | Stepping the spot through its streets |
//! | [`line`] | The line of play: filters by street, and cuts by equity |
//! | [`pots`] | Stacks and the second board |
//! | [`fields`] | The entries that a view shows |
//! | [`request`] | From the form to a request, and back |
//! | [`rule_requests`] | The requests of the Rules tab |
//! | [`query`], [`review`] | Those of the Query and Review tabs |
//! | [`carried`] | The options of the command line that the form can take over |

mod cards;
mod carried;
mod entry;
mod fields;
mod line;
mod method;
mod pots;
mod query;
mod request;
mod review;
mod rule_requests;
mod streets;
#[cfg(test)]
mod tests;
mod texts;

pub use carried::check_carried;
pub use entry::Entry;
pub use fields::{FieldSet, ONE_HAND_ENTRIES, STUDY_ENTRIES};
pub use method::{Effort, FormMethod, Sampling};
pub use query::as_lines;
pub use texts::Form;
