//! Ranks, suits, cards and sets of cards. Depends on nothing but errors.
//!
//! The files, in the order in which to read them:
//!
//! - `card`: one small type for each.
//! - `set`: any number of cards in one word.
//! - `subsets`: counting, listing and numbering the subsets of a set.
//! - `symmetry`: sets that differ only by the names of the suits.
//! - `read`: cards from text.

mod card;
mod read;
mod set;
mod subsets;
mod symmetry;

pub use card::{Card, Rank, Suit, spell};
pub use read::{
    BareRank, CardsAndRanks, is_blank, is_invisible, look_alike_message, plain_char, read_cards,
    read_cards_and_ranks, read_located, read_plain_cards,
};
pub use set::CardSet;
pub use subsets::{
    any_subset, choose, for_each_subset, subset_at, subset_index, subsets, subsets_at,
};
pub use symmetry::{RenamedIndexes, SuitMap};
