//! The exact methods. Each states the rules that it handles and counts the work that it would
//! take, and the cheapest runs. The walk handles every game, so a game that the faster methods
//! have not been taught is still counted rightly.
//!
//! The modules are listed in the order to read them.

// What every method offers, how one is chosen and run, and how deals are numbered.
mod method;

mod odometer;

// What the methods that order hands by strength share.
mod levels;

mod grades;

mod heads_up;

mod runouts;

mod by_runouts;

// The methods.
mod walk;

mod known;

mod sweep;

mod ranks;

mod trio;

mod multiway;

mod classes;

// Several counts as one.
mod by_contests;

#[cfg(test)]
pub(super) use by_contests::plan as plan_by_contests;
pub(super) use grades::{Grades, LOWS, NO_LOW};
pub(super) use levels::{DEAD, Level, LevelSorter};
#[cfg(test)]
pub(super) use method::{METHODS, Route, plans};
pub(super) use method::{Plan, feasible_plan, plan_within, run};
pub(super) use odometer::{Digits, Odometer, next_with_as_many_bits};
pub(super) use sweep::{
    Even, GradedHand, Grader, GraderScratch, IndexedHand, MAX_CARDS, Sides, SubsetTotals,
};
