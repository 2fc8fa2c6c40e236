//! OpenPPL once it has been read. Every name has been looked up, and stands as an index.
//!
//! Read the files in this order:
//!
//! 1. `variable`: the values that a scenario can supply or a rule can change.
//! 2. `formula`: the tree of an expression.
//! 3. `function`: rules, and the functions that they make up.
//! 4. `hand_list`: lists such as `AA KK AKs`.
//! 5. `entry_points`: the functions through which a file plays.
//! 6. `whole`: all of these for one file.

mod entry_points;
mod formula;
mod function;
mod hand_list;
mod variable;
mod whole;

pub use entry_points::{EntryPoints, ImpliedSymbols};
pub use formula::{
    BinaryOperator, ChanceOf, Conditional, Formula, MemoryChange, RaiseUnit, Randomness,
    UnaryOperator,
};
pub use function::{Needs, Rule, RuleEffect, RuleFunction};
pub use hand_list::{ListedCells, StartingHandList};
pub use variable::{VariableId, VariableKind, Variables};
pub use whole::{BARE_RULES, DefinedNames, Definition, FunctionId, LineWarning, ListId, Program};
