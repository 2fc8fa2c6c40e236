//! What flopwise is set against. The peers run warm, in this process, which favours them.
//!
//! `calculator` calls pokers' own equity functions, and `loops` drives the peers' evaluators.
//! `python` has OMPEval and xiapl.
//! `one_by_one` is the yardstick for counting, and `plain_dealer` checks answers for Omaha ranges.

pub mod calculator;
pub mod loops;
pub mod one_by_one;
pub mod plain_dealer;
pub mod python;

use crate::measure::{Estimate, Timed, timed};
use crate::spots;

/// The trials of one run of a loop. It has nothing to set up, so its time scales to any other number.
pub const LOOP_TRIALS: u64 = 10_000_000;

/// An Omaha trial takes about four times as long as the others.
const OMAHA_LOOP_TRIALS: u64 = LOOP_TRIALS / 4;

const HOLDEM_YARDSTICK_TRIALS: f64 = 1e8;

/// A way to answer a job, or a fixed piece of work to set a job against.
#[derive(Clone, Copy)]
pub struct Peer {
    pub name: &'static str,
    pub run: fn() -> Timed<Estimate>,
}

/// The pokers loop for 100 million trials of `AsKd` against a random hand.
pub const HOLDEM_YARDSTICK: Peer = Peer {
    name: "hold'em yardstick",
    run: || holdem_trials(HOLDEM_YARDSTICK_TRIALS),
};

/// The openpql loop for `AsAhKsQd` against a random hand, to the usual precision.
pub const OMAHA_YARDSTICK: Peer = Peer {
    name: "Omaha yardstick",
    run: || to_precision(|| loops::omaha_v_random("AsAhKsQd", OMAHA_LOOP_TRIALS)),
};

pub const STUD_LOOP: Peer = Peer {
    name: "pokers loop",
    run: || to_precision(|| loops::stud(spots::STUD.plain.heads_up(), LOOP_TRIALS)),
};

pub const STUD8_LOOP: Peer = Peer {
    name: "aya loop",
    run: || to_precision(|| loops::stud8(spots::STUD8.plain.heads_up(), LOOP_TRIALS)),
};

pub const RAZZ_LOOP: Peer = Peer {
    name: "aya loop",
    run: || to_precision(|| loops::razz(spots::RAZZ.plain.heads_up(), LOOP_TRIALS)),
};

/// Runs a loop, and gives the time that it would take to the usual precision.
pub fn to_precision(run_loop: impl FnOnce() -> Estimate) -> Timed<Estimate> {
    let run = timed(run_loop);
    run.scaled(run.result.work_to_precision())
}

/// The time of the pokers loop for this many trials of `AsKd` against a random hand.
pub fn holdem_trials(trials: f64) -> Timed<Estimate> {
    let run = timed(|| loops::holdem::<1, 7>("AsKd", "", LOOP_TRIALS));
    run.scaled(trials / LOOP_TRIALS as f64)
}
