//! Razz between two seats, by ranks alone.
//!
//! Suits never count in razz. So the 4,096 deals of `A23` against `764` are one matchup, and a
//! player's 163,185 sets of four cards to come are about 1,800 sets of ranks.
//!
//! A matchup is counted by the [sweep](super::sweep), with one total for each set of ranks in place
//! of each set of cards. Say that four kings and four queens are left, and a player needs two cards.
//! `KQ` stands for 16 hands. Each king is in 4 of them, so the total for "a given king" grows by
//! 16 / 4, and the total for "a given king and a given queen" by 16 / 16. The other player then
//! asks with any one hand of each set of ranks, since they all stand alike.
//!
//! The modules, in the order to read them:

/// The cards to come in one matchup.
mod matchup;

/// The method: the ranges sorted by ranks, and a step for each matchup.
mod method;

pub use method::plan;
