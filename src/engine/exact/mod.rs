//! The exact methods. Each states the rules that it handles and counts the work that it would
//! take, and the cheapest runs. The walk handles every game, so a game that the faster methods
//! have not been taught is still counted rightly.

// What the methods share.
mod method;

mod odometer;

mod counter;

mod runouts;

// The methods.
mod walk;

mod sweep;

mod classes;

// Choosing one, and running it.
mod planner;

mod run;

pub(super) use method::Plan;
pub(super) use odometer::{Odometer, Wheels};
#[cfg(test)]
pub(super) use planner::plans;
pub(super) use planner::{cheapest_plan, feasible_plan};
pub(super) use run::run;
pub(super) use runouts::Runouts;
