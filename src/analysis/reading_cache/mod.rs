//! The ranges and boards that were read last, so that a batch or the app need not read them again.
//!
//! A reading is used again only when reading afresh would give the same. That rests on three things:
//!
//! - **Its key**: the text, and the options that every text is read by.
//! - **Its dependencies**: what this text turned out to refer to. They are noted while it is read,
//!   and looked at again before each use. `20%` depends on an ordering and on nothing else, so it
//!   serves on any board. `HaveSet` depends on the board, and `prwin > 0.5` on the dead cards too.
//! - **The ranges that a program has named**, which change only through [`Calculator::name_range`]. That empties the cache.
//!
//! Read `key`, `dependencies` and `store`, in that order.
//!
//! [`Calculator::name_range`]: super::Calculator::name_range

mod dependencies;
mod key;
mod store;
#[cfg(test)]
mod tests;

pub use dependencies::{Dependencies, Surroundings};
pub use key::{Identity, ReadAs, ReadingKey};
pub use store::ReadingCache;
