//! Ranks, suits, cards and sets of cards. Depends on nothing but errors.
//!
//! The files, in the order in which to read them:
//!
//! - `rank`, `suit`, `card`: one small type for each.
//! - `set`: any number of cards in one word.
//! - `subsets`: counting, listing and numbering the subsets of a set.
//! - `symmetry`: sets that differ only by the names of the suits.
//! - `renamed_indexes`: the numbers of all the sets in a suit class.
//! - `look_alike`: characters that only seem to be a rank or a suit.
//! - `read`: cards from text.

mod card;
mod look_alike;
mod rank;
mod read;
mod renamed_indexes;
mod set;
mod subsets;
mod suit;
mod symmetry;

pub use card::{Card, spell};
pub use look_alike::look_alike_message;
pub use rank::Rank;
pub use read::{
    BareRank, CardsAndRanks, is_blank, is_invisible, plain_char, read_cards, read_cards_and_ranks,
    read_located,
};
pub use renamed_indexes::RenamedIndexes;
pub use set::CardSet;
pub use subsets::{
    any_subset, choose, for_each_subset, subset_at, subset_index, subsets, subsets_at,
};
pub use suit::Suit;
pub use symmetry::SuitMap;
