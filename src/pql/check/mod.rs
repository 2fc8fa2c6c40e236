//! The second step: a tree to a program, with every name and type checked.

mod bindings;

mod program;

mod checker;

mod operations;

mod arguments;

mod tables;

mod calls;

pub use bindings::{Binding, Bindings, NamedSeat, VALUE_WORDS};
pub use checker::RangeSource;
pub use program::{Call, CheckedSelector, Lookup, Operation, OperationId, QueryProgram};
