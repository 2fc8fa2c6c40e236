//! OpenPPL, for analysis only: expressions, rule files and card symbols. Depends on `cards`, `eval` and `hands`.
//!
//! Values that need the engine, such as `prwin`, come in through [`Equities`].

mod action;
mod card_test;
mod expression;
mod file;
mod holding;
mod lex;
mod machine;
mod operators;
mod program;
mod rules;
mod scenario;
mod sections;
mod symbols;
#[cfg(test)]
mod tests;

pub use action::{Action, Decision};
pub use file::{Expression, RuleFile};
pub use holding::{Holding, RUNS, completing_ranks};
pub use machine::{Board, Equities, Machine, Opposition};
pub use program::{Definition, Needs};
pub use scenario::Scenario;
pub use symbols::symbol_names;
