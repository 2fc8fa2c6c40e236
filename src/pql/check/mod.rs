//! The second step: a tree to a program, with every name and type checked.

mod words;

mod bindings;

mod program;

mod checker;

mod operations;

mod arguments;

mod tables;

mod calls;

pub use bindings::{Binding, Bindings, Player};
pub use checker::RangeSource;
pub use program::{Call, CheckedSelector, Lookup, Node, NodeId, Program};
pub use words::VALUE_WORDS;
