//! Weighted sets of hands, kept as decision diagrams so that size follows the pattern and not the count.
//! Depends on `cards`.

mod forest;
mod layout;
mod search;
mod set;
mod slots;

pub use forest::{DiagramBuilder, NodeId, Operation};
pub use layout::{Hand, Layout};
pub use search::{DealSearch, Undecided};
pub use set::{HandSet, Masses};
pub use slots::Slot;
