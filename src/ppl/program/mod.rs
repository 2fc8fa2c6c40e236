//! OpenPPL once it has been read. Every name has been looked up, and stands as an index.
//!
//! Read the files in this order:
//!
//! 1. `operator`: the operators, and what each computes.
//! 2. `variable`: the values that a scenario can supply or a rule can change.
//! 3. `names`: the functions and lists that a file defines, by name.
//! 4. `formula`: the tree of an expression.
//! 5. `needs`: which cards a formula looks at.
//! 6. `function`: rules, and the functions that they make up.
//! 7. `hand_list`: lists such as `AA KK AKs`.
//! 8. `entry_points`: the functions through which a file plays.
//! 9. `whole`: all of these for one file.

mod entry_points;
mod formula;
mod function;
mod hand_list;
mod names;
mod needs;
mod operator;
mod variable;
mod whole;

pub use entry_points::{EntryPoints, ImpliedSymbols};
pub use formula::{ChanceOf, Conditional, Formula, MemoryChange, RaiseUnit, Randomness};
pub use function::{Function, Rule, RuleEffect};
pub use hand_list::{ListedCells, StartingHandList};
pub use names::{BARE_RULES, DefinedNames, Definition, FunctionId, ListId};
pub use needs::Needs;
pub use operator::{BinaryOperator, UnaryOperator};
pub use variable::{VariableId, VariableKind, Variables};
pub use whole::{LineWarning, Program};
