//! Estimated work: what a run is expected to take, in nanoseconds on one core.
//!
//! Methods are chosen by these figures and never by the clock, so that a request gets the same
//! method, and a seed the same answer, on every machine. Each method keeps the costs of its own
//! steps beside its plan. All are rough timings of a core with AVX2, and only their ratios matter
//! much. A change to one that sampling reads changes what a seed gives.

use crate::error::Error;
use crate::game::{Game, Making};
use crate::text;

pub const SECOND: f64 = 1e9;
pub const YEAR: f64 = 3.156e7 * SECOND;

/// The most work for which an exact method is chosen unasked.
pub const EXACT_BUDGET: f64 = 2.0 * SECOND;

/// The same for the methods made for two wide ranges, where a sample leaves each hand's equity to
/// chance. This is room for Omaha-8 ranges of everyday width, with weights, on any flop.
pub const TWO_RANGE_BUDGET: f64 = 8.0 * SECOND;

/// A count that takes less than this is over before a sampled preview of it could be read.
pub const WORTH_A_PREVIEW: f64 = 0.04 * SECOND;

/// Scoring and settling one seat in all lanes.
pub fn seat_in_lanes(game: Game) -> f64 {
    const ANY_FIVE: f64 = 45.0;
    const TWO_AND_THREE: f64 = 130.0;
    const LOW_HALF: f64 = 25.0;

    let main = match game.making() {
        Making::AnyFive => ANY_FIVE,
        Making::TwoFromHole | Making::ThreeFromHole => TWO_AND_THREE,
    };
    if game.is_split() {
        main + LOW_HALF
    } else {
        main
    }
}

/// The refusal of an exact run that nobody would wait for.
pub fn too_long(work: f64) -> Error {
    /// From here on, a number of years is written as a power of ten.
    const MANY_YEARS: f64 = 1e6;

    let years = work / YEAR;
    let time = if years < MANY_YEARS {
        text::duration(work / SECOND)
    } else {
        format!("{years:.0e} years")
    };
    Error::input(format!(
        "an exact run would take about {time}; sample instead"
    ))
}
