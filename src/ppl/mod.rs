//! OpenPPL, for analysis only: rule files, and expressions in ranges and boards.
//! Depends on `cards`, `lanes`, `game`, `eval`, `holding` and `hands`.
//!
//! Text is read into a program, the program is checked, and then it is run for one hand at a time.
//! Every value in the language is a number: false is 0, true is 1, and each action has a code.
//! Values that need the engine, such as `prwin`, come in through [`Equities`].
//!
//! Read the parts in this order:
//!
//! 1. `token`: text as words, numbers and signs.
//! 2. `action`: what a player can do, and the codes for it.
//! 3. `scenario`: the state of the table, which gives names such as `Raises` their values.
//! 4. `symbols`: the words about cards, such as `HaveTopPair` and `hand$AK`.
//! 5. `program`: what a file is once it has been read.
//! 6. `read`: text to a program.
//! 7. `check`: the faults that show only in a whole program.
//! 8. `rule_file` and `expression`: the two things that a caller can load.
//! 9. `hole_view`: which hands an expression cannot tell apart.
//! 10. `run`: the interpreter.

mod action;
mod check;
mod expression;
mod hole_view;
mod program;
mod read;
mod rule_file;
mod run;
mod scenario;
mod symbols;
#[cfg(test)]
mod tests;
mod token;

pub use action::{Action, Decision};
pub use expression::Expression;
pub use program::{Definition, Needs};
pub use rule_file::RuleFile;
pub use run::{Equities, Interpreter, Opposition, WinAndTie};
pub use scenario::Scenario;
pub use symbols::{BoardByStreet, symbol_names};
