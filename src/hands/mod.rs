//! Weighted sets of hands, kept as decision diagrams so that size follows the pattern and not the
//! number of hands.
//!
//! Read the files in this order:
//!
//! | file | job |
//! |---|---|
//! | `layout` | Which of a hand's cards are in order, and which are not |
//! | `diagram` | What a decision diagram is, with a drawing |
//! | `set` | A finished set: counting and listing its hands |
//! | `pick` | Drawing a hand in proportion to its weight |
//! | `builder` | Making diagrams, within limits on work and size |
//! | `combine` | Union, intersection and difference |
//! | `slots` | The hands that match a pattern |
//! | `suit_classes` | The hands of a long list of suit classes, such as a percentage |
//! | `summarised` | The hands that pass a test which sees only part of a hand |
//! | `sieve` | The same within a set, for a test of its first places |
//! | `make` | Sets made from lists and from other sets |
//! | `search` | Whether several sets can be dealt together |

mod builder;
mod combine;
mod diagram;
mod layout;
mod list;
mod make;
mod pick;
mod search;
mod set;
mod sieve;
mod slots;
mod suit_classes;
mod summarised;
#[cfg(test)]
mod tests;

pub use builder::DiagramBuilder;
pub use combine::SetOperation;
pub use diagram::NodeId;
pub use layout::{Hand, Layout};
pub use list::HandList;
pub use pick::Masses;
pub use search::{DealSearch, Undecided};
pub use set::HandSet;
pub use sieve::Sieve;
pub use slots::CardSlot;
pub use summarised::{Summariser, Summary};
