//! Running a program for one decision at a time.
//!
//! Read the files in this order:
//!
//! 1. `equities`: how chances of winning come in from the engine.
//! 2. `known_cards`: the cards at hand.
//! 3. `variables`, `cache` and `random`: the rest of the state of a run.
//! 4. `trace`: the record of how a hand was decided.
//! 5. `interpreter`: all of that state together, and how long each part of it lasts.
//! 6. `evaluate`: the values of formulas and functions, with `chances` and `missing`.
//! 7. `sizing`: from what a file asks for to a legal action.
//! 8. `decide`: what a file does on a street.

mod cache;
mod chances;
mod decide;
mod equities;
mod evaluate;
mod interpreter;
mod known_cards;
mod missing;
mod random;
mod sizing;
mod trace;
mod variables;

pub use equities::{ChanceSource, Opposition, StartingPlace, WinAndTie};
pub use interpreter::{Interpreter, Situation, Turn};
pub use known_cards::KnownCards;
pub use random::MIXED_RUNS;
pub use variables::Memory;
