//! The equity jobs in variants that no shortcut could be tuned to, each beside the plain job.

use anyhow::Result;

use crate::bench::Bench;
use crate::measure::{Estimate, Pace, ROUGH_PRECISION};
use crate::peers::plain_dealer;
use crate::row::{Comparison, Row, Target, Yardstick};
use crate::spots::{self, Case};

pub fn rows(bench: &Bench) -> Vec<Row> {
    let exact_cases = [
        &spots::EXACT_WITH_PEER[..],
        &spots::OMAHA_RANGES,
        &spots::STUD_GAMES,
        &[spots::THREE_RANGES],
    ];
    let mut rows = Vec::new();
    for case in exact_cases.concat() {
        rows.push(exact(bench, &case));
    }

    let aces = spots::OMAHA_ACES_PREFLOP;
    rows.push(sampled(bench, &aces, || {
        plain_dealer::omaha(bench, &aces.varied)
    }));
    for case in spots::CROWDED {
        rows.push(sampled(bench, &case, || Ok(case.varied.equal_share())));
    }
    rows
}

fn exact(bench: &Bench, case: &Case) -> Row {
    Row::measure(format!("exact {}", case.name), || {
        let varied_job = case.varied.simulate();
        let plain_job = case.plain.simulate();
        let (varied, plain) =
            Pace::BRISK.in_turns(|| bench.report(&varied_job), || bench.report(&plain_job))?;
        let sampled = bench.report(&case.varied.sample())?.result.first_player()?;

        Ok(Comparison::cost(
            varied.seconds,
            Yardstick::new("", plain.seconds),
            Target::None,
        )
        .check_exact(&varied.result)
        .check_agreement(varied.result.first_player()?, sampled))
    })
}

fn sampled(bench: &Bench, case: &Case, expected: impl FnOnce() -> Result<Estimate>) -> Row {
    Row::measure(
        format!("sampled {}, to ±{ROUGH_PRECISION}", case.name),
        || {
            let varied_job = case.varied.simulate().with_precision(ROUGH_PRECISION);
            let plain_job = case.plain.simulate().with_precision(ROUGH_PRECISION);
            let (varied, plain) =
                Pace::BRISK.in_turns(|| bench.report(&varied_job), || bench.report(&plain_job))?;
            let estimate = varied.result.first_player()?;

            Ok(Comparison::cost(
                varied.seconds,
                Yardstick::new("", plain.seconds),
                Target::None,
            )
            .check_precision(estimate, ROUGH_PRECISION)
            .check_agreement(estimate, expected()?))
        },
    )
}
