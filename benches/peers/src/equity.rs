//! The equity jobs, each beside its peer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use flopwise::{Method, Request};
use pokers::{HandRange, approx_equity, exact_equity, get_card_mask};

use crate::bench::{Bench, TIGHT, WIDE};
use crate::loops;
use crate::measure::{ALLOWED_ERRORS, Estimate, TRIALS, Timed, best, sample, simulate, spot};
use crate::row::{Row, Yardstick};

/// The trials that pokers plays between two calls of its callback.
const POKERS_BATCH: u64 = 4096;

/// The equity of WIDE against a random hand, from OMPEval.
const WIDE_V_RANDOM: f64 = 0.645_188_569;

/// Exact equities agree when they differ by less than this.
const ROUNDING: f64 = 1e-8;

fn peer_ranges(ranges: &[&str]) -> Vec<HandRange> {
    HandRange::from_strings(ranges.iter().map(|&range| range.to_owned()).collect())
}

fn pokers_exact(ranges: &[&str], board: &str) -> Timed<f64> {
    best(|| {
        let ranges = peer_ranges(ranges);
        let results = exact_equity(&ranges, get_card_mask(board), 0, 1, Arc::default(), |_| {});
        results.expect("a valid spot").equities[0]
    })
}

/// pokers stops far short of any ordinary target, so it gets a tiny one and is cancelled from its callback.
fn pokers_sampled(ranges: &[&str]) -> Estimate {
    let cancel = Arc::new(AtomicBool::new(false));
    let batches = AtomicU64::new(0);
    let watch = |_| {
        let trials = POKERS_BATCH * batches.fetch_add(1, Relaxed);
        cancel.store(trials >= TRIALS / 2, Relaxed);
    };
    let results = approx_equity(
        &peer_ranges(ranges),
        0,
        0,
        1,
        1e-9,
        Arc::clone(&cancel),
        watch,
    );
    let results = results.expect("a valid spot");
    Estimate {
        equity: results.equities[0],
        std_error: results.stdev,
    }
}

/// Our side names no method, so it also shows that the job is exact by default.
fn exact(name: &str, request: &Request, peer: &str, theirs: &Timed<f64>, target: f64) -> Row {
    let ours = best(|| simulate(request));
    let is_exact = ours.result.method == Method::Exhaustive;
    let gap = (ours.result.players[0].equity - theirs.result).abs();

    let yardstick = Yardstick::new(peer, theirs.seconds);
    let row = Row::speed(&format!("exact {name}"), ours.seconds, yardstick, target);
    row.checked(is_exact && gap < ROUNDING)
}

fn sampled(
    name: &str,
    request: Request,
    peer: &str,
    run_peer: impl Fn() -> Estimate,
    target: f64,
) -> Row {
    let ours = sample(request, TRIALS);
    let theirs = best(run_peer);
    let gap = (ours.result.equity - theirs.result.equity).abs();
    let gap_error = ours.result.std_error.hypot(theirs.result.std_error);

    let yardstick = Yardstick::new(peer, theirs.seconds_to_precision());
    let row = Row::speed(
        &format!("sampled {name}"),
        ours.seconds_to_precision(),
        yardstick,
        target,
    );
    row.checked(gap < ALLOWED_ERRORS * gap_error)
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    let mut rows = vec![exact_v_pokers(
        "`AsAh` v `JdTc`",
        &["AsAh", "JdTc"],
        "",
        10.0,
    )];
    if !bench.quick {
        rows.extend(exact_holdem_ranges());
    }
    rows.extend(sampled_holdem());
    rows.extend(omaha());
    rows.extend(stud());
    rows
}

fn exact_v_pokers(name: &str, ranges: &[&str], board: &str, target: f64) -> Row {
    let theirs = pokers_exact(ranges, board);
    exact(
        name,
        &spot("holdem", ranges, board),
        "pokers",
        &theirs,
        target,
    )
}

fn exact_holdem_ranges() -> [Row; 3] {
    let tight_v_wide = pokers_exact(&[TIGHT, WIDE], "");
    // pokers cannot finish this job, so its time is that of the smaller one.
    let wide_v_random = Timed {
        seconds: tight_v_wide.seconds,
        result: WIDE_V_RANDOM,
    };
    [
        exact(
            "TIGHT v WIDE",
            &spot("holdem", &[TIGHT, WIDE], ""),
            "pokers",
            &tight_v_wide,
            300.0,
        ),
        exact(
            "WIDE v `random`",
            &spot("holdem", &[WIDE, "random"], ""),
            "pokers, row above",
            &wide_v_random,
            50.0,
        ),
        exact_v_pokers(
            "TIGHT v WIDE v `random` on `2c7d9h`",
            &[TIGHT, WIDE, "random"],
            "2c7d9h",
            50.0,
        ),
    ]
}

fn sampled_holdem() -> [Row; 3] {
    let six = ["77+,ATs+,KQs,AJo+", WIDE, WIDE, WIDE, WIDE, WIDE];
    [
        sampled(
            "`AsKd` v `random`",
            spot("holdem", &["AsKd", "*"], ""),
            "pokers loop",
            || loops::holdem::<1, 7>("AsKd", "", TRIALS),
            2.5,
        ),
        sampled(
            "`TsTh` v three `random` on `2c4d7h`",
            spot("holdem", &["TsTh", "*", "*", "*"], "2c4d7h"),
            "pokers loop",
            || loops::holdem::<3, 8>("TsTh", "2c4d7h", TRIALS),
            2.5,
        ),
        sampled(
            "`77+,ATs+,KQs,AJo+` v five WIDE",
            spot("holdem", &six, ""),
            "pokers",
            || pokers_sampled(&six),
            4.0,
        ),
    ]
}

fn omaha() -> [Row; 3] {
    let high = ["AsAhKsKh", "JdTd9c8c"];
    let split = ["AsAh2s3h", "JdTd9c8c"];
    [
        exact(
            "Omaha `AsAhKsKh` v `JdTd9c8c`",
            &spot("omaha", &high, ""),
            "openpql loop",
            &best(|| loops::omaha_exact::<false>(high)),
            30.0,
        ),
        exact(
            "Omaha-8 `AsAh2s3h` v `JdTd9c8c`",
            &spot("omaha8", &split, ""),
            "openpql and aya loop",
            &best(|| loops::omaha_exact::<true>(split)),
            100.0,
        ),
        sampled(
            "Omaha `AsAhKsQd` v `random`",
            spot("omaha", &["AsAhKsQd", "*"], ""),
            "openpql loop",
            || loops::omaha_v_random("AsAhKsQd", TRIALS / 4),
            4.0,
        ),
    ]
}

fn stud() -> [Row; 3] {
    let high = ["AsAh7c", "KdQdJd"];
    let split = ["As2s3h", "KdKc9h"];
    let low = ["As2s3h", "7d6c4h"];
    [
        sampled(
            "stud `AsAh7c` v `KdQdJd`",
            spot("stud", &high, ""),
            "pokers loop",
            || loops::stud(high, TRIALS),
            2.5,
        ),
        sampled(
            "stud-8 `As2s3h` v `KdKc9h`",
            spot("stud8", &split, ""),
            "aya loop",
            || loops::stud8(split, TRIALS),
            3.0,
        ),
        sampled(
            "razz `As2s3h` v `7d6c4h`",
            spot("razz", &low, ""),
            "aya loop",
            || loops::razz(low, TRIALS),
            2.5,
        ),
    ]
}
