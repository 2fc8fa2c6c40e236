//! Running a program for one hand at a time.
//!
//! Read the files in this order:
//!
//! 1. `equities`: how chances of winning come in from the engine.
//! 2. `table`: the table symbols that are read without a file naming them.
//! 3. `sizing`: from what a file asks for to a legal action.
//! 4. `known_cards`: the cards at hand, and the values of tests and symbols on them.
//! 5. `variables`, `cache` and `random`: the rest of the state of a run.
//! 6. `trace`: the record of how a hand was decided.
//! 7. `interpreter`: all of that state together, and how a run starts afresh for each hand.
//! 8. `evaluate`: the values of formulas and functions.
//! 9. `decide`: what a file does on a street.

mod cache;
mod decide;
mod equities;
mod evaluate;
mod interpreter;
mod known_cards;
mod random;
mod sizing;
mod table;
mod trace;
mod variables;

pub use equities::{Equities, Opposition, WinAndTie};
pub use interpreter::Interpreter;
