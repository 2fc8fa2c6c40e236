//! The equity jobs that a peer can do too, each beside that peer.

use anyhow::Result;

use crate::bench::Bench;
use crate::measure::{Estimate, PRECISION, Pace, Timed, timed};
use crate::peers::python::PythonPeer;
use crate::peers::{self, LOOP_TRIALS, Peer, calculator, loops, to_precision};
use crate::row::{Comparison, Row, Target, Yardstick};
use crate::spots::{self, Case, Spot};

/// How many times as fast as its peer every sampled job should be.
const SAMPLED_TARGET: f64 = 10.0;

pub fn rows(bench: &Bench) -> Vec<Row> {
    let mut rows = vec![
        exact_v_pokers(bench, &spots::KNOWN_HANDS, 10.0),
        exact_v_python(bench, &spots::KNOWN_HANDS, PythonPeer::OmpEval),
        exact_v_python(bench, &spots::TIGHT_V_WIDE, PythonPeer::OmpEval),
    ];
    if !bench.quick {
        rows.extend([
            exact_v_pokers(bench, &spots::TIGHT_V_WIDE, 300.0),
            exact_v_python(bench, &spots::WIDE_V_RANDOM, PythonPeer::OmpEval),
            exact_v_pokers(bench, &spots::THREE_WITH_RANDOM, 50.0),
            exact_v_python(bench, &spots::THREE_WITH_RANDOM, PythonPeer::OmpEval),
            exact_v_python(bench, &spots::OMAHA_PAIRS_FLOP, PythonPeer::Xiapl),
        ]);
    }
    rows.extend(sampled_holdem(bench));
    rows.extend(omaha(bench));
    rows.extend(stud(bench));
    rows
}

/// Our side names no method, so it also shows that the job is exact by default.
fn exact(
    bench: &Bench,
    case: &Case,
    peer_name: &str,
    mut run_peer: impl FnMut() -> Result<Timed<Estimate>>,
    target: f64,
) -> Row {
    Row::measure(format!("exact {}", case.name), || {
        let job = case.plain.simulate();
        let (ours, theirs) = Pace::USUAL.in_turns(|| bench.report(&job), &mut run_peer)?;

        let yardstick = Yardstick::new(peer_name, theirs.seconds);
        Ok(
            Comparison::speed(ours.seconds, yardstick, Target::AtLeast(target))
                .check_exact(&ours.result)
                .check_agreement(ours.result.first_player()?, theirs.result),
        )
    })
}

/// Our side runs all the way to the precision, since what it sets up must not be scaled.
fn sampled(bench: &Bench, name: &str, spot: &Spot, peer: Peer) -> Row {
    Row::measure(format!("sampled {name}"), || {
        let job = spot.simulate().with_precision(PRECISION);
        let (ours, theirs) = Pace::USUAL.in_turns(|| bench.report(&job), || Ok((peer.run)()))?;
        let estimate = ours.result.first_player()?;

        let yardstick = Yardstick::new(peer.name, theirs.seconds);
        Ok(
            Comparison::speed(ours.seconds, yardstick, Target::AtLeast(SAMPLED_TARGET))
                .check_precision(estimate, PRECISION)
                .check_agreement(estimate, theirs.result),
        )
    })
}

fn exact_v_pokers(bench: &Bench, case: &Case, target: f64) -> Row {
    exact(
        bench,
        case,
        "pokers",
        || Ok(calculator::exact(&case.plain)),
        target,
    )
}

fn exact_v_python(bench: &Bench, case: &Case, peer: PythonPeer) -> Row {
    exact(
        bench,
        case,
        peer.name(),
        || peer.exact(bench, &case.plain),
        2.0,
    )
}

fn sampled_holdem(bench: &Bench) -> [Row; 3] {
    let heads_up = Peer {
        name: "pokers loop",
        run: || to_precision(|| loops::holdem::<1, 7>("AsKd", "", LOOP_TRIALS)),
    };
    let four_way = Peer {
        name: "pokers loop",
        run: || to_precision(|| loops::holdem::<3, 8>("TsTh", "2c4d7h", LOOP_TRIALS)),
    };
    let six_way = Peer {
        name: "pokers",
        run: || calculator::sampled(&spots::RANGE_V_FIVE),
    };
    [
        sampled(bench, "`AsKd` v `random`", &spots::HAND_V_RANDOM, heads_up),
        sampled(
            bench,
            "`TsTh` v three `random` on `2c4d7h`",
            &spots::HAND_V_THREE,
            four_way,
        ),
        sampled(
            bench,
            "`77+,ATs+,KQs,AJo+` v five WIDE",
            &spots::RANGE_V_FIVE,
            six_way,
        ),
    ]
}

fn omaha(bench: &Bench) -> [Row; 3] {
    let high = || {
        Ok(timed(|| {
            loops::omaha_exact::<false>(spots::OMAHA_HANDS.plain.heads_up())
        }))
    };
    let split = || {
        Ok(timed(|| {
            loops::omaha_exact::<true>(spots::OMAHA8_HANDS.plain.heads_up())
        }))
    };
    let v_random = Peer {
        name: "openpql loop",
        ..peers::OMAHA_YARDSTICK
    };
    [
        exact(bench, &spots::OMAHA_HANDS, "openpql loop", high, 30.0),
        exact(
            bench,
            &spots::OMAHA8_HANDS,
            "openpql and aya loop",
            split,
            100.0,
        ),
        sampled(
            bench,
            "Omaha `AsAhKsQd` v `random`",
            &spots::OMAHA_V_RANDOM,
            v_random,
        ),
    ]
}

fn stud(bench: &Bench) -> [Row; 3] {
    let row = |case: Case, peer| sampled(bench, case.name, &case.plain, peer);
    [
        row(spots::STUD, peers::STUD_LOOP),
        row(spots::STUD8, peers::STUD8_LOOP),
        row(spots::RAZZ, peers::RAZZ_LOOP),
    ]
}
