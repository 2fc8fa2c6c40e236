//! Rollouts in three-card hold'em: estimating a hand's chance on a full board by dealing random
//! opponents, and checking such estimates against real showdowns.
//!
//! A hand stays in when its estimate is above an even share. With five players, a hand that wins 5
//! of 20 deals has an estimate of 25% and stays. One that wins 4 has 20% and folds.
//!
//! The command estimates one typed hand, or runs a study of many random ones. Read `findings`,
//! `player`, `one_hand`, `sums` and `study`, in that order.

mod findings;
mod one_hand;
mod player;
mod study;
mod sums;

pub use findings::{
    Bucket, Condition, HandResult, HandRow, OneHand, Opponents, Rollout, WinEstimate,
};
pub use one_hand::OneHandOptions;
pub use player::opponent_models;
pub use study::{ROLLOUT_GAME, RolloutOptions, StudyOptions};
