//! The words about cards. They are built on the facts in [`crate::holding`].
//!
//! Read the files in this order:
//!
//! 1. `board_by_street`: a board that knows which card came when.
//! 2. `card_test`: `hand$AK` and `board$22`.
//! 3. `symbol`: how a card symbol such as `HaveTopPair` is declared.
//! 4. `board`: the symbols about the board.
//! 5. `made_hands` and `draws`: the words that OpenPPL defines in its own way.
//! 6. `hand`: the symbols about the hole cards.
//! 7. `lookup`: finding a symbol by its name.

mod board;
mod board_by_street;
mod card_test;
mod draws;
mod hand;
mod lookup;
mod made_hands;
mod symbol;

pub use board_by_street::BoardByStreet;
pub use card_test::{CardTest, TestedCards, is_cards};
pub use lookup::{find_symbol, symbol_names};
pub use symbol::{CardSymbol, HoleFact, Meaning};
