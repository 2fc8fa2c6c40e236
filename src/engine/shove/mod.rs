//! All in or fold before the flop, for a whole table.
//!
//! A *decision* is a seat with the set of earlier seats that are in, and has a play for each of the 169
//! starting hands. Two seats are worked out exactly. With more, each decision is sampled from real
//! deals that lead to it, and one deal teaches all of its hands at once.
//!
//! The modules are listed in the order to read them.

mod hands;
mod preflop;
mod table;

mod heads_up;

mod dealing;
mod sampling;

mod game;

pub use game::{Measured, ShoveGame};
pub use hands::{HANDS, starting_hands};
pub use table::{Blinds, Decision, Seats, ShoveRules};
