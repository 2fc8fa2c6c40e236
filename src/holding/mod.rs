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
//! 2. `straight`: the straights.
//! 3. `texture`: what some cards show by themselves, such as a pair or three of a suit.
//! 4. `hand`: hole cards on a board, with their pairs, kickers and overcards.
//! 5. `low`: the other facts about such a hand. `in_play` has them for any street of any game.
//! 6. `class` and `profile`: the classes, such as "top pair", and all that one hand has.
//! 7. `finer`, `stud` and `classify`: which classes a hand is in.
//! 8. `word`: classes as words, such as `#top-pair+`.
//! 9. `summary`: what a word sees of a hand, so that it need not be put to every one.

mod class;
mod classify;
mod finer;
mod hand;
mod in_play;
mod low;
mod omaha;
mod profile;
mod rank_set;
mod rivals;
mod straight;
mod stud;
mod summary;
#[cfg(test)]
pub mod tests;
mod texture;
mod word;

pub use class::{ClassRole, HandClass};
pub use classify::{Classifier, NutsSearch};
pub use hand::Holding;
pub use in_play::HandInPlay;
pub use low::LOW_RANKS;
pub use profile::HandProfile;
pub use rank_set::RankSet;
pub use rivals::Standing;
pub use straight::{Straight, Straights};
pub use summary::{HoleSummariser, HoleSummary};
pub use texture::{FlopTexture, Texture};
pub use word::{ClassTest, ClassWord};
