//! pokers' own equity functions, on one thread. Their times include reading the ranges, as ours do.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use pokers::{HandRange, SimulationResults, approx_equity, exact_equity, get_card_mask};

use crate::measure::{Estimate, Timed, timed};
use crate::spots::Spot;

/// pokers plays 4,096 trials between two calls of its callback, so this is five million trials.
const BATCHES: u64 = 1221;

/// A target for pokers' own measure of its error that it never reaches.
const NEVER_REACHED: f64 = 1e-9;

fn ranges_of(spot: &Spot) -> Vec<HandRange> {
    HandRange::from_strings(spot.ranges.iter().map(|&range| range.to_owned()).collect())
}

pub fn exact(spot: &Spot) -> Timed<Estimate> {
    timed(|| {
        let board = get_card_mask(spot.board);
        let results = exact_equity(&ranges_of(spot), board, 0, 1, Arc::default(), |_| {});
        Estimate::exact(results.expect("a valid spot").equities[0])
    })
}

/// The time to the usual precision. pokers cannot be asked for a number of trials, so its callback stops it.
pub fn sampled(spot: &Spot) -> Timed<Estimate> {
    let cancel = Arc::new(AtomicBool::new(false));
    let batches = AtomicU64::new(0);
    let first_batch_done = OnceLock::new();
    let after_batch = |_| {
        first_batch_done.get_or_init(Instant::now);
        cancel.store(batches.fetch_add(1, Relaxed) >= BATCHES, Relaxed);
    };

    let start = Instant::now();
    let results = approx_equity(
        &ranges_of(spot),
        get_card_mask(spot.board),
        0,
        1,
        NEVER_REACHED,
        Arc::clone(&cancel),
        after_batch,
    );
    let end = Instant::now();

    // A longer run would set up only once, so only the sampling is scaled.
    let first_batch_done = *first_batch_done.get().expect("a batch");
    let setting_up = (first_batch_done - start).as_secs_f64();
    let sampling = (end - first_batch_done).as_secs_f64();
    let estimate = estimate_of(&results.expect("a valid spot"));
    Timed {
        seconds: setting_up + sampling * estimate.work_to_precision(),
        result: estimate,
    }
}

/// The error comes from the number of trials. That matches the spread of repeated runs, which pokers' `stdev` does not.
fn estimate_of(results: &SimulationResults) -> Estimate {
    let mut total_weight = 0.0;
    let mut squared_shares = 0.0;
    for (winners, &weight) in results.wins_by_mask.iter().enumerate() {
        total_weight += weight as f64;
        if winners & 1 == 1 {
            squared_shares += weight as f64 / f64::from(winners.count_ones().pow(2));
        }
    }

    let equity = results.equities[0];
    let variance = squared_shares / total_weight - equity * equity;
    Estimate {
        equity,
        std_error: (variance / results.eval_count as f64).sqrt(),
    }
}
