//! The equity jobs: each beside its peer, and then in variants that no shortcut could be tuned to.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use flopwise::{Command, Method, Request};
use pokers::{HandRange, approx_equity, exact_equity, get_card_mask};

use crate::loops::{self, Estimate};
use crate::measure::{Row, Target, best, request, simulate, time};
use crate::{Bench, TIGHT, WIDE};

const TRIALS: u64 = 10_000_000;
/// Sampled jobs are compared by their time to this standard error, which is a 95% interval of 0.01 points.
const STD_ERROR: f64 = 0.0001 / 1.96;

fn job(game: &str, ranges: &[&str], board: &str) -> Request {
    request(Command::Simulate, game, ranges, board)
}

fn peer_ranges(ranges: &[&str]) -> Vec<HandRange> {
    HandRange::from_strings(ranges.iter().map(|&range| range.to_owned()).collect())
}

fn pokers_exact(ranges: &[&str], board: &str) -> (f64, f64) {
    best(|| {
        exact_equity(
            &peer_ranges(ranges),
            get_card_mask(board),
            0,
            1,
            Arc::default(),
            |_| {},
        )
        .expect("a valid spot")
        .equities[0]
    })
}

/// pokers stops far short of any ordinary target, so it gets a tiny one and is cancelled from its callback.
fn pokers_sampled(ranges: &[&str]) -> Estimate {
    let (cancel, batches) = (Arc::new(AtomicBool::new(false)), AtomicU64::new(0));
    let watch = |_| cancel.store(4096 * batches.fetch_add(1, Relaxed) >= TRIALS / 2, Relaxed);
    let results = approx_equity(
        &peer_ranges(ranges),
        0,
        0,
        1,
        1e-9,
        Arc::clone(&cancel),
        watch,
    )
    .expect("a valid spot");
    Estimate {
        equity: results.equities[0],
        std_error: results.stdev,
    }
}

/// Our side names no method, so it also shows that the job is exact by default.
fn exact(
    name: &str,
    request: &Request,
    peer: &str,
    theirs: (f64, Option<f64>),
    target: f64,
) -> Row {
    let (ours, simulation) = best(|| simulate(request));
    let agrees = theirs.1.map(|equity| {
        (simulation.players[0].equity - equity).abs() < 1e-8
            && simulation.method == Method::Exhaustive
    });
    Row {
        job: format!("exact {name}"),
        ours: time(ours),
        theirs: format!("{peer} {}", time(theirs.0)),
        ratio: theirs.0 / ours,
        target: Target::AtLeast(target),
        agrees,
    }
}

/// Our estimate, and the time that it would take to reach [`STD_ERROR`].
fn our_sample(mut request: Request, trials: u64) -> (f64, Estimate) {
    request.trials = Some(trials);
    let (seconds, simulation) = best(|| simulate(&request));
    let estimate = Estimate {
        equity: simulation.players[0].equity,
        std_error: simulation.players[0].std_error,
    };
    (seconds * (estimate.std_error / STD_ERROR).powi(2), estimate)
}

fn sampled(
    name: &str,
    request: Request,
    peer: &str,
    run_peer: impl Fn() -> Estimate,
    target: f64,
) -> Row {
    let ((ours, our_estimate), (seconds, estimate)) = (our_sample(request, TRIALS), best(run_peer));
    let theirs = seconds * (estimate.std_error / STD_ERROR).powi(2);
    let agrees = Some(
        (our_estimate.equity - estimate.equity).abs()
            < 4.5 * our_estimate.std_error.hypot(estimate.std_error),
    );
    Row {
        job: format!("sampled {name}"),
        ours: time(ours),
        theirs: format!("{peer} {}", time(theirs)),
        ratio: theirs / ours,
        target: Target::AtLeast(target),
        agrees,
    }
}

pub fn against_peers(bench: &Bench) -> Vec<Row> {
    let holdem = |ranges: &[&str], board| job("holdem", ranges, board);
    let versus_pokers = |name, ranges: &[&str], board, target| {
        let (seconds, equity) = pokers_exact(ranges, board);
        (
            exact(
                name,
                &holdem(ranges, board),
                "pokers",
                (seconds, Some(equity)),
                target,
            ),
            seconds,
        )
    };
    let mut rows = vec![versus_pokers("`AsAh` v `JdTc`", &["AsAh", "JdTc"], "", 10.0).0];
    if !bench.quick {
        // pokers cannot finish this job, so its time is that of the one before, and the answer is OMPEval's.
        let ((row, seconds), reference) = (
            versus_pokers("TIGHT v WIDE", &[TIGHT, WIDE], "", 300.0),
            Some(0.645_188_569),
        );
        rows.extend([
            row,
            exact(
                "WIDE v `random`",
                &holdem(&[WIDE, "random"], ""),
                "pokers, row above",
                (seconds, reference),
                50.0,
            ),
        ]);
        rows.push(
            versus_pokers(
                "TIGHT v WIDE v `random` on `2c7d9h`",
                &[TIGHT, WIDE, "random"],
                "2c7d9h",
                50.0,
            )
            .0,
        );
    }
    let six = ["77+,ATs+,KQs,AJo+", WIDE, WIDE, WIDE, WIDE, WIDE];
    let (high, split) = (["AsAhKsKh", "JdTd9c8c"], ["AsAh2s3h", "JdTd9c8c"]);
    let (stud, stud8, razz) = (
        ["AsAh7c", "KdQdJd"],
        ["As2s3h", "KdKc9h"],
        ["As2s3h", "7d6c4h"],
    );
    let looped = |run: (f64, f64)| (run.0, Some(run.1));
    rows.extend([
        sampled(
            "`AsKd` v `random`",
            holdem(&["AsKd", "*"], ""),
            "pokers loop",
            || loops::holdem::<1, 7>("AsKd", "", TRIALS),
            2.5,
        ),
        sampled(
            "`TsTh` v three `random` on `2c4d7h`",
            holdem(&["TsTh", "*", "*", "*"], "2c4d7h"),
            "pokers loop",
            || loops::holdem::<3, 8>("TsTh", "2c4d7h", TRIALS),
            2.5,
        ),
        sampled(
            "`77+,ATs+,KQs,AJo+` v five WIDE",
            holdem(&six, ""),
            "pokers",
            || pokers_sampled(&six),
            4.0,
        ),
        exact(
            "Omaha `AsAhKsKh` v `JdTd9c8c`",
            &job("omaha", &high, ""),
            "openpql loop",
            looped(best(|| loops::omaha_exact::<false>(high))),
            30.0,
        ),
        exact(
            "Omaha-8 `AsAh2s3h` v `JdTd9c8c`",
            &job("omaha8", &split, ""),
            "openpql and aya loop",
            looped(best(|| loops::omaha_exact::<true>(split))),
            100.0,
        ),
        sampled(
            "Omaha `AsAhKsQd` v `random`",
            job("omaha", &["AsAhKsQd", "*"], ""),
            "openpql loop",
            || loops::omaha_v_random("AsAhKsQd", TRIALS / 4),
            4.0,
        ),
        sampled(
            "stud `AsAh7c` v `KdQdJd`",
            job("stud", &stud, ""),
            "pokers loop",
            || loops::stud(stud, TRIALS),
            2.5,
        ),
        sampled(
            "stud-8 `As2s3h` v `KdKc9h`",
            job("stud8", &stud8, ""),
            "aya loop",
            || loops::stud8(stud8, TRIALS),
            3.0,
        ),
        sampled(
            "razz `As2s3h` v `7d6c4h`",
            job("razz", &razz, ""),
            "aya loop",
            || loops::razz(razz, TRIALS),
            2.5,
        ),
    ]);
    rows
}

/// A job's name and game, then its ranges and its board: as they are, and varied.
type Varied<'a> = (&'a str, &'a str, [&'a [&'a str]; 2], [&'a str; 2]);

/// Each exact job with a dead card, weights and other ranks. The answer is checked against a sampled run.
pub fn variants(_: &Bench) -> Vec<Row> {
    let (tight, wide) = (
        "JJ-99:0.7,AQs,KQo:0.4",
        "22+:0.8,K2s+,Q9s+:0.5,J9s+,T9s,KTo+:0.3,QTo+,JTo",
    );
    let jobs: [Varied; 6] = [
        (
            "known hands",
            "holdem",
            [&["AsAh", "JdTc"], &["9s9h:0.5", "Kd6d"]],
            ["", ""],
        ),
        (
            "tight v wide",
            "holdem",
            [&[TIGHT, WIDE], &[tight, wide]],
            ["", ""],
        ),
        (
            "wide v `random`",
            "holdem",
            [&[WIDE, "*"], &[wide, "*"]],
            ["", ""],
        ),
        (
            "three ranges on a flop",
            "holdem",
            [&[TIGHT, WIDE, "*"], &[tight, wide, "*"]],
            ["2c7d9h", "Ts8s3d"],
        ),
        (
            "Omaha",
            "omaha",
            [&["AsAhKsKh", "JdTd9c8c"], &["QsQh7s6d@50", "AdKd5h2c"]],
            ["", ""],
        ),
        (
            "Omaha-8",
            "omaha8",
            [&["AsAh2s3h", "JdTd9c8c"], &["KsKh3s5d@50", "Ad6d7h2c"]],
            ["", ""],
        ),
    ];
    let variant = |(name, game, ranges, boards): Varied| {
        let mut changed = job(game, ranges[1], boards[1]);
        changed.dead = "4c".to_owned();
        let (plain, (seconds, simulation)) = (
            best(|| simulate(&job(game, ranges[0], boards[0]))).0,
            best(|| simulate(&changed)),
        );
        changed.trials = Some(TRIALS);
        let check = simulate(&changed).players.swap_remove(0);
        let agrees = simulation.method == Method::Exhaustive
            && (check.equity - simulation.players[0].equity).abs() < 4.5 * check.std_error;
        Row {
            agrees: Some(agrees),
            ..Row::cost(&format!("exact {name}"), seconds, ("", plain), Target::None)
        }
    };
    let mut rows: Vec<Row> = jobs.into_iter().map(variant).collect();
    let crowded = [
        ("six WIDE", "holdem", WIDE, 6),
        ("ten `30%`", "holdem", "30%", 10),
        ("six Omaha `15%`", "omaha", "15%", 6),
    ];
    for (name, game, range, seats) in crowded {
        let (tight, loose) = (
            our_sample(job(game, &vec![range; seats], ""), TRIALS / 2),
            our_sample(job(game, &vec!["*"; seats], ""), TRIALS / 2),
        );
        let agrees = Some((tight.1.equity - 1.0 / seats as f64).abs() < 4.5 * tight.1.std_error);
        rows.push(Row {
            agrees,
            ..Row::cost(
                &format!("sampled {name}"),
                tight.0,
                ("all `random`", loose.0),
                Target::None,
            )
        });
    }
    rows
}
