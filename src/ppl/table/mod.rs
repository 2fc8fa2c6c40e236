//! The symbols about the table: seats, stacks, and what everybody has done.
//!
//! Each is worked out from the betting so far, so no two can contradict each other.
//!
//! Read the files in this order:
//!
//! 1. `view`: the table as one player sees it, and the questions that many symbols ask.
//! 2. `symbol`: how a symbol is declared, and how a name such as `balance_raischair` is read.
//! 3. `players`, `actions` and `amounts`: the symbols.

mod actions;
mod amounts;
mod players;
mod symbol;
mod view;

pub use players::{Order, is_under_the_gun, seat_taken_in};
pub use symbol::{TableSymbol, table_symbol_names};
pub use view::{Occasion, TableView};
