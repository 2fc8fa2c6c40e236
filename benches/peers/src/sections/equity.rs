//! The equity jobs that a peer can do too, each beside that peer.

use crate::bench::Bench;
use crate::measure::{Estimate, PRECISION, Pace, Timed, timed};
use crate::peers::{self, LOOP_TRIALS, Peer, calculator, loops, to_precision};
use crate::row::{Comparison, Row, Target, Yardstick};
use crate::spots::{self, Case, Spot};

/// The equity of WIDE against a random hand, from OMPEval.
const WIDE_V_RANDOM: f64 = 0.645_188_569;

pub fn rows(bench: &Bench) -> Vec<Row> {
    let mut rows = vec![exact_v_pokers(bench, &spots::KNOWN_HANDS, 10.0)];
    if !bench.quick {
        rows.extend(exact_holdem_ranges(bench));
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
    mut run_peer: impl FnMut() -> Timed<Estimate>,
    target: f64,
) -> Row {
    Row::measure(format!("exact {}", case.name), || {
        let job = case.plain.simulate();
        let (ours, theirs) = Pace::USUAL.in_turns(|| bench.report(&job), || Ok(run_peer()))?;

        let yardstick = Yardstick::new(peer_name, theirs.seconds);
        Ok(
            Comparison::speed(ours.seconds, yardstick, Target::AtLeast(target))
                .check_exact(&ours.result)
                .check_agreement(ours.result.first_player()?, theirs.result),
        )
    })
}

/// Our side runs all the way to the precision, since what it sets up must not be scaled.
fn sampled(bench: &Bench, name: &str, spot: &Spot, peer: Peer, target: f64) -> Row {
    Row::measure(format!("sampled {name}"), || {
        let job = spot.simulate().with_precision(PRECISION);
        let (ours, theirs) = Pace::USUAL.in_turns(|| bench.report(&job), || Ok((peer.run)()))?;
        let estimate = ours.result.first_player()?;

        let yardstick = Yardstick::new(peer.name, theirs.seconds);
        Ok(
            Comparison::speed(ours.seconds, yardstick, Target::AtLeast(target))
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
        || calculator::exact(&case.plain),
        target,
    )
}

fn exact_holdem_ranges(bench: &Bench) -> [Row; 3] {
    // This takes pokers so long that it runs once, for two rows.
    let tight_v_wide = calculator::exact(&spots::TIGHT_V_WIDE.plain);
    // pokers cannot finish this job, so its time is that of the smaller one.
    let wide_v_random = Timed {
        seconds: tight_v_wide.seconds,
        result: Estimate::exact(WIDE_V_RANDOM),
    };
    [
        exact(
            bench,
            &spots::TIGHT_V_WIDE,
            "pokers",
            || tight_v_wide,
            300.0,
        ),
        exact(
            bench,
            &spots::WIDE_V_RANDOM,
            "pokers, row above",
            || wide_v_random,
            50.0,
        ),
        exact_v_pokers(bench, &spots::THREE_WITH_RANDOM, 50.0),
    ]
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
        sampled(
            bench,
            "`AsKd` v `random`",
            &spots::HAND_V_RANDOM,
            heads_up,
            2.5,
        ),
        sampled(
            bench,
            "`TsTh` v three `random` on `2c4d7h`",
            &spots::HAND_V_THREE,
            four_way,
            2.5,
        ),
        sampled(
            bench,
            "`77+,ATs+,KQs,AJo+` v five WIDE",
            &spots::RANGE_V_FIVE,
            six_way,
            4.0,
        ),
    ]
}

fn omaha(bench: &Bench) -> [Row; 3] {
    let high = || timed(|| loops::omaha_exact::<false>(spots::OMAHA_HANDS.plain.heads_up()));
    let split = || timed(|| loops::omaha_exact::<true>(spots::OMAHA8_HANDS.plain.heads_up()));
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
            4.0,
        ),
    ]
}

fn stud(bench: &Bench) -> [Row; 3] {
    let row = |case: Case, peer, target| sampled(bench, case.name, &case.plain, peer, target);
    [
        row(spots::STUD, peers::STUD_LOOP, 2.5),
        row(spots::STUD8, peers::STUD8_LOOP, 3.0),
        row(spots::RAZZ, peers::RAZZ_LOOP, 2.5),
    ]
}
