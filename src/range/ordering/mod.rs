//! Orderings of a game's hands from best to worst, which give `15%` its meaning.
//!
//! Read `ranked` and `file`, in that order.

mod file;
mod ranked;

pub use file::{class_text, read_class};
pub use ranked::{Band, Ordering, TableSize};
