//! Running a program for one decision at a time.
//!
//! Read the files in this order:
//!
//! 1. `known_cards`: the cards at hand.
//! 2. `variables`: the rest of the state of a run.
//! 3. `interpreter`: all of that state together, and how long each part of it lasts.
//! 4. `evaluate`: the values of formulas and functions, with `chances`.
//! 5. `sizing`: from what a file asks for to a legal action.
//! 6. `decide`: what a file does on a street.

mod chances;
mod decide;
mod evaluate;
mod interpreter;
mod known_cards;
mod sizing;
mod variables;

pub use chances::{ChanceSource, Opposition, StartingPlace, WinAndTie};
pub use interpreter::{Interpreter, Situation, Turn};
pub use known_cards::KnownCards;
pub use variables::{MIXED_RUNS, Memory};
