//! The words about cards. They are built on the facts in [`crate::holding`].
//!
//! Read the files in this order:
//!
//! 1. `board_by_street`: a board that knows which card came when.
//! 2. `card_test`: `hand$AK` and `board$22`.
//! 3. `symbol`: how a card symbol such as `HaveTopPair` is declared.
//! 4. `board`: the symbols about the board.
//! 5. `made_hands`, `draws` and `straights`: the words that OpenPPL defines in its own way.
//! 6. `hand`: the symbols about the hole cards.
//! 7. `poker_value` and `built_in`: OpenHoldem's own symbols, such as `nsuited`.

mod board;
mod board_by_street;
mod built_in;
mod card_test;
mod draws;
mod hand;
mod made_hands;
mod poker_value;
mod straights;
mod symbol;

pub use board_by_street::BoardByStreet;
pub use built_in::standing_now;
pub use card_test::{CardTest, TestedCards, is_cards};
pub use hand::{BEST_KICKER_OR_BETTER, FULL_HOUSE_PLACE, OLD_FULL_HOUSE_PLACE};
pub use poker_value::class_constant;
pub use symbol::{
    CardSymbol, HoleFact, Meaning, find_library_symbol, find_symbol, list_number,
    seems_about_cards, symbol_names,
};
