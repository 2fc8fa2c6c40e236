//! The strength of hands, 32 at a time, with no table and no branch.
//!
//! A hand is four words, one for each suit, with a bit for each rank. Everything else follows from
//! a few operations on those words. For `As Ah Ks Kd 7c`:
//!
//! ```text
//!                    AKQJT98765432
//! clubs              0000000100000
//! diamonds           0100000000000
//! hearts             1000000000000
//! spades             1100000000000
//! held once or more  1100000100000    in any suit
//! held twice or more 1100000000000    in any two suits
//! ```
//!
//! Two bits in "twice" and none in "thrice" is two pair. Those bits are the ranks that make the
//! hand, and the highest other bit of "once" is its kicker. Higher ranks are higher bits, so such
//! masks compare as plain numbers, and with a tag for the category on top they are a [`Strength`].
//!
//! Each function takes any [`Lanes`](crate::lanes::Lanes), so a single hand is evaluated by the
//! same code with one lane. The modules are listed in the order to read them.

mod shape;

mod suits;

mod strength;

mod high;

mod low;

mod omaha;

mod single;

mod many;
mod name;
mod value;

#[cfg(test)]
pub mod naive;
#[cfg(test)]
mod tests;

pub use high::{best_five, flush_of_five};
pub use low::{LowValue, eight_or_better, low_ranks, omaha_low, razz};
pub use name::{BestHand, best_high};
pub use omaha::{flush_of_two_and_three, two_and_all_three, two_and_three, two_and_three_of_each};
pub use shape::{ONE_CARD, RanksHeld, Shape};
pub use single::{
    HAND_SIZE, HighValue, best_omaha_value, high_value, high_value_in, omaha_low_value, value_in,
};
pub use strength::{Category, Strength};
pub use suits::{Suits, shape_of_all};
pub use value::{HandStrength, HandValue};
