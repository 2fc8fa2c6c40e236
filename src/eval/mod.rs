//! The strength of hands, 32 at a time, with no table and no branch. Depends on `cards`, `lanes` and `game`.
//!
//! Each function takes any [`Lanes`](crate::lanes::Lanes), so `single` is the same code with one lane.

mod high;
mod low;
#[cfg(test)]
pub mod naive;
mod name;
mod omaha;
mod shape;
mod single;
mod strength;
#[cfg(test)]
mod tests;

pub use high::{best_five, flush_of_five, runs};
pub use low::{eight_or_better, low_ranks, omaha_low, razz};
pub use name::{BestHand, best_high, best_low};
pub use omaha::{flush_of_two_and_three, two_and_all_three, two_and_three};
pub use shape::{ONE_CARD, RanksHeld, Shape, Suits};
pub use single::{HighValue, high_value, omaha_low_value, value_in};
pub use strength::{Category, Strength};
