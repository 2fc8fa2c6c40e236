//! The second step: a tree to a program, with every name and type checked.

mod bindings;

mod program;

mod checker;

mod operations;

mod arguments;

mod tables;

mod calls;

#[cfg(feature = "tui")]
pub use bindings::{Binding, VALUE_WORDS};
pub use bindings::{Bindings, NamedSeat};
pub use checker::RangeSource;
pub use program::{Call, CheckedSelector, Lookup, Operation, OperationId, QueryProgram};
