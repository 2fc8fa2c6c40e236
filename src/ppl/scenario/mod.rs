//! The state of the table that a rule file is asked about.
//!
//! It is always a hand that could happen. The user gives its line, or just some values, and then a
//! hand is found that has them.
//!
//! Read the files in this order:
//!
//! 1. `constant`: the words whose values never change, such as `true`, `ace` and `Fold`.
//! 2. `settings`: the values that a user sets.
//! 3. `story`: finding a hand that has those values.
//! 4. `whole`: the hand and the values together.

mod constant;
mod settings;
mod story;
mod whole;

pub use constant::{constant, street_number};
pub use settings::{Settings, key_of};
pub use story::{DEFAULT_PLAYERS, DEFAULT_STACK};
pub use whole::Scenario;
