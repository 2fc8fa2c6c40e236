//! A question, and the ways of putting it: as a Rust struct, as typed text and as JSON.
//!
//! Read the files in this order:
//!
//! 1. `command` and `choice`: the analyses, and the options that take one of a few words.
//! 2. `value` and `spelling`: what an option's type and its declaration say about it.
//! 3. `options`: the table that declares every option, and makes [`Request`] and [`RequestOption`].
//! 4. `usage`: the options that each command takes.
//! 5. `typed` and `json`: a request from the command line or the app's form, and from a batch line.
//! 6. `check`: what is refused.

mod check;
mod choice;
mod command;
mod json;
mod options;
mod spelling;
#[cfg(test)]
mod tests;
mod typed;
mod usage;
mod value;

pub use choice::{HandOrder, Opponents, Versus};
pub use command::Command;
pub use options::Request;
pub(crate) use options::RequestOption;
pub(crate) use spelling::ArgumentForm;
pub(crate) use value::ValueKind;
