//! Many players with one range, beside as many random hands.

use crate::bench::Bench;
use crate::measure::{PRECISION, Pace};
use crate::row::{Comparison, Row, Target, Yardstick};
use crate::spots::{self, Case};

pub fn rows(bench: &Bench) -> Vec<Row> {
    vec![
        crowded(bench, &spots::SIX_WIDE, Target::None),
        crowded(bench, &spots::TEN_HOLDEM, Target::AtMost(5.0)),
        crowded(bench, &spots::SIX_OMAHA, Target::AtMost(5.0)),
    ]
}

fn crowded(bench: &Bench, case: &Case, target: Target) -> Row {
    Row::measure(format!("sampled {}", case.name), || {
        let tight_job = case.plain.simulate().with_precision(PRECISION);
        let loose_job = case.plain.all_random().simulate().with_precision(PRECISION);
        let (tight, loose) =
            Pace::USUAL.in_turns(|| bench.report(&tight_job), || bench.report(&loose_job))?;
        let estimate = tight.result.first_player()?;

        Ok(
            Comparison::cost(tight.seconds, Yardstick::new("", loose.seconds), target)
                .check_precision(estimate, PRECISION)
                .check_agreement(estimate, case.plain.equal_share())
                .check_agreement(loose.result.first_player()?, case.plain.equal_share()),
        )
    })
}
