//! The exact methods. Each states the rules that it handles and counts the work that it would
//! take, and the cheapest runs. The walk handles every game, so a game that the faster methods
//! have not been taught is still counted rightly.
//!
//! The modules are listed in the order to read them.

// What the methods share.
mod method;

mod odometer;

mod counter;

mod packed;

mod runouts;

// What the methods that order hands by strength share.
mod levels;

mod grades;

mod pairs;

mod standing;

mod scenes;

mod flop_scenes;

mod by_scenes;

// The methods.
mod walk;

mod sweep;

mod ranks;

mod trio;

mod multiway;

mod classes;

// Choosing one, and running it.
mod planner;

mod run;

pub(super) use method::Plan;
pub(super) use odometer::{Odometer, Wheels, next_with_as_many_bits};
#[cfg(test)]
pub(super) use planner::{METHODS, plans};
pub(super) use planner::{feasible_plan, plan_within};
pub(super) use run::run;
pub(super) use runouts::Runouts;
