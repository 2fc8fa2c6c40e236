//! The rollout experiment in lanes: each lane is one hand of three-card hold'em, with the board
//! face up.
//!
//! A hand is first *estimated*, by dealing it random opponents many times and counting how often
//! it wins. Then it meets its real opponents once. The analysis sets the estimates against those
//! showdowns, to see whether hands that were given 70% won 70% of the time. The first hands of a
//! study also have their true chance measured, to see how far each estimate is from it.

mod estimate;
mod experiment;

pub use estimate::{BoardPick, Estimator, KnownHand};
pub use experiment::{DealtHand, Experiment, Showdown, TrueChance};
