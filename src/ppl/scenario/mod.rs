//! The state of the table that a rule file is asked about.
//!
//! Read the files in this order:
//!
//! 1. `constant`: the words whose values never change, such as `true`, `ace` and `Fold`.
//! 2. `position`: the names of the seats.
//! 3. `table_symbol`: the symbols that describe the table, with their defaults.
//! 4. `values`: the values that a user sets, and those that follow from them.

mod constant;
mod position;
mod table_symbol;
mod values;

pub use constant::constant;
pub use table_symbol::{BIG_BLIND, TableSymbol};
pub use values::{Scenario, key_of};
