//! OpenPPL, for analysis only: rule files, and expressions in ranges and boards.
//! Depends on `cards`, `lanes`, `game`, `betting`, `eval`, `holding` and `hands`.
//!
//! Text is read into a program, the program is checked, and then it is run for one hand at a time.
//! Every value in the language is a number: false is 0, true is 1, and each action has a code.
//! Values that need the engine, such as `prwin`, come in through [`ChanceSource`].
//!
//! Read the parts in this order:
//!
//! 1. `token`: text as words, numbers and signs.
//! 2. `action`: what a player can do, and the codes for it.
//! 3. `table`: the words about the table, such as `Raises`.
//! 4. `scenario`: the hand that a file is asked about, and the values that a user sets.
//! 5. `symbols`: the words about cards, such as `HaveTopPair` and `hand$AK`.
//! 6. `program`: what a file is once it has been read.
//! 7. `sources` and `read`: the texts of several files, and from those to a program.
//! 8. `rule_file` and `expression`: the two things that a caller can load.
//! 9. `hole_view`: which hands an expression cannot tell apart.
//! 10. `run`: the interpreter.
//! 11. `lint`: unused names, and rules that can never fire.

mod action;
mod expression;
mod hole_view;
mod lint;
mod program;
mod read;
mod rule_file;
mod run;
mod scenario;
mod sources;
mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod token;

pub use action::{Action, Decision};
pub use expression::Expression;
pub use program::{Definition, LineWarning, Needs};
pub use rule_file::RuleFile;
pub use run::{
    ChanceSource, Interpreter, KnownCards, MIXED_RUNS, Memory, Opposition, Situation,
    StartingPlace, Turn, WinAndTie,
};
pub use scenario::{DEFAULT_PLAYERS, DEFAULT_STACK, Scenario, TableValues};
pub use sources::RuleText;
pub use symbols::BoardByStreet;
#[cfg(feature = "tui")]
pub use symbols::symbol_names;
#[cfg(feature = "tui")]
pub use table::table_symbol_names;
pub use table::{Occasion, TableView};
