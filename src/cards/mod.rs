//! Ranks, suits, cards and sets of cards. Depends on nothing but errors.
//!
//! The files, in the order in which to read them:
//!
//! - `rank`, `suit`, `card`: one small type for each.
//! - `set`: any number of cards in one word.
//! - `subsets`: counting, listing and numbering the subsets of a set.
//! - `symmetry`: sets that differ only by the names of the suits.
//! - `read`: cards from text.

mod card;
mod rank;
mod read;
mod set;
mod subsets;
mod suit;
mod symmetry;

pub use card::{Card, spell};
pub use rank::Rank;
pub use read::{is_blank, is_invisible, plain_char, read_cards, read_located};
pub use set::CardSet;
pub use subsets::{choose, for_each_subset, subset_at, subset_index, subsets};
pub use suit::Suit;
pub use symmetry::SuitMap;
