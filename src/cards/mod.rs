//! Ranks, suits, cards and sets of cards. Depends on nothing but errors.

mod card;
mod read;
mod set;
mod subsets;
mod symmetry;

pub use card::{Card, Rank, Suit};
pub use read::{is_blank, is_invisible, plain_char, read_cards, read_located};
pub use set::CardSet;
pub use subsets::{choose, for_each_subset, subset_at, subset_index, subsets};
pub use symmetry::SuitMap;

/// Cards as text, in the order given.
pub fn spell(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect()
}
