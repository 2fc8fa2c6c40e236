//! Whether to bet, and what should call, when no betting follows.
//!
//! The engine has the game and its solver. Here a spot and any fixed ranges become that game, and its
//! plays become rows for hands, classes and blockers.
//!
//! Read `findings`, `options`, `strategies` and `rows`, in that order.

mod findings;
mod options;
mod rows;
mod strategies;

pub use findings::{Bet, BetClass, BetHand, BetPlayer, BlockerCard, RemovedClass, RemovedHands};
pub use options::{BetOptions, BetSolution, Betting};

pub use strategies::Strategies;
