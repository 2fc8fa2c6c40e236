//! What a hand has on a board: made hands, draws, nuts, outs and board texture.
//! Depends on `cards`, `game` and `eval`.
//!
//! This module states facts, and sorts hands into flopwise's own classes. A language that defines
//! a word in its own way, as OpenPPL does "flush draw", builds that word on the facts in its own
//! files.
//!
//! Read the files in this order:
//!
//! 1. `rank_set`: sets of ranks, in which most facts are worked out.
//! 2. `straight`: the ten straights.
//! 3. `texture`: what some cards show by themselves, such as a pair or three of a suit.
//! 4. `hand`: hole cards on a board, with their pairs, kickers and overcards.
//! 5. `straight_draw`, `flush`, `low` and `nuts`: the other facts about such a hand.
//! 6. `class`: the classes, such as "top pair", and sets of them.
//! 7. `classify`: which classes a hand is in.

mod class;
mod classify;
mod flush;
mod hand;
mod low;
mod nuts;
mod rank_set;
mod straight;
mod straight_draw;
#[cfg(test)]
mod tests;
mod texture;

pub use class::{HandClass, HandClassSet};
pub use hand::Holding;
pub use rank_set::RankSet;
pub use straight::Straight;
pub use texture::Texture;
