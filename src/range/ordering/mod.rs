//! Orderings of a game's hands from best to worst, which give `15%` its meaning.
//!
//! Read `table_size`, `band`, `class`, `ranked` and `file`, in that order.

mod band;
mod class;
mod file;
mod ranked;
mod table_size;

pub use band::Band;
pub use class::{class_text, read_class};
pub use ranked::Ordering;
pub use table_size::TableSize;
