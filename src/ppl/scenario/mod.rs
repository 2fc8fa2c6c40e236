//! The state of the table that a rule file is asked about.
//!
//! It is always a hand that could happen. The user gives its line, or just some values, and then a
//! hand is found that has them.
//!
//! Read the files in this order:
//!
//! 1. `settings`: the values that a user sets.
//! 2. `search`: finding a hand that has those values.
//! 3. `whole`: the hand and the values together.

mod search;
mod settings;
mod whole;

pub use search::{DEFAULT_PLAYERS, DEFAULT_STACK};
pub use settings::{TableValues, constant, key_of, street_number};
pub use whole::Scenario;
