//! The text edge of the library. A [`Request`] has the words of the command line, the [`Calculator`]
//! turns it into a typed question, and that question's answer comes back as a [`Report`].
//!
//! The modules are listed in the order in which to read them.

// What is asked: the commands, the one table of options, and their values as text and as JSON.
mod command;
mod options;
mod text;
mod value;

// What a calculator holds between requests.
mod cache;
mod calculator;
mod files;
mod names;

// From a request to a question.
mod other_commands;
mod prepared;
mod query;
mod review;
mod spot_commands;
mod spot_text;
mod table;
mod tournament_commands;

// From an answer to a report.
mod findings;
mod report;

#[cfg(test)]
mod cache_tests;
#[cfg(test)]
mod tests;

pub use calculator::{Calculator, DEFAULT_TRIALS, Defaults, OrderingFiles};
pub use command::Command;
#[cfg(feature = "tui")]
pub use files::{EXAMPLE_RULES, FileWatch};
pub use findings::*;
pub use names::{NamedRange, SavedRanges};
pub use options::Request;
#[cfg(feature = "cli")]
pub use options::{ArgumentForm, RequestOption};
#[cfg(feature = "tui")]
pub use other_commands::{DEFAULT_ROLLOUT_DEALS, DEFAULT_ROLLOUT_HANDS, DEFAULT_ROLLOUT_PLAYERS};
#[cfg(feature = "cli")]
pub use prepared::PreparedRequest;
#[cfg(feature = "tui")]
pub use prepared::{Adjustments, Detail, Update};
pub use report::{Findings, Report};
#[cfg(feature = "tui")]
pub use spot_text::ReadSpot;
#[cfg(feature = "tui")]
pub use tournament_commands::NO_HANDS;
#[cfg(feature = "cli")]
pub use tournament_commands::write_new_file;
#[cfg(feature = "cli")]
pub use value::ValueKind;
