//! The views that split a spot's deals, beside the spot as a whole.

use anyhow::Result;

use crate::bench::Bench;
use crate::measure::{Estimate, Pace};
use crate::report::Report;
use crate::row::{Comparison, Row, Target, Yardstick};
use crate::spots::{self, Spot};

/// A command, and where its report has the parts into which it splits the deals.
#[derive(Clone, Copy)]
pub struct View {
    pub command: &'static str,
    list: &'static str,
    share: &'static str,
    equity: &'static str,
}

const HANDS: View = View {
    command: "hands",
    list: "hands",
    share: "/weight",
    equity: "/equity",
};

const NEXT: View = View {
    command: "next",
    list: "cards",
    share: "/chance",
    equity: "/equities/0",
};

impl View {
    pub fn all_of(spot: &Spot) -> &'static [Self] {
        if spot.has_cards_to_come() {
            &[HANDS, NEXT]
        } else {
            &[HANDS]
        }
    }

    /// Each part's equity times its share of the deals, which must add up to the spot's equity.
    fn sum_of_parts(self, report: &Report) -> Result<Estimate> {
        let mut equity = 0.0;
        for part in report.list(self.list)? {
            equity += part.number(self.share)? * part.number(self.equity)?;
        }
        Ok(Estimate::exact(equity))
    }
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    let holdem = "WIDE v `random` on `Ks9s7d`";
    let mut rows = views(
        bench,
        holdem,
        &spots::WIDE_ON_FLOP,
        Pace::USUAL,
        Target::AtMost(3.0),
    );
    for case in spots::OMAHA_RANGES {
        rows.extend(views(
            bench,
            case.name,
            &case.plain,
            Pace::USUAL,
            Target::AtMost(2.0),
        ));
    }
    for case in spots::OMAHA_RANGES {
        let name = format!("the variant of {}", case.name);
        rows.extend(views(bench, &name, &case.varied, Pace::BRISK, Target::None));
    }
    rows
}

fn views(bench: &Bench, name: &str, spot: &Spot, pace: Pace, target: Target) -> Vec<Row> {
    let row = |view: &View| {
        Row::measure(format!("`{}`, {name}", view.command), || {
            let split_job = spot.job(view.command);
            let whole_job = spot.simulate();
            let (split, whole) =
                pace.in_turns(|| bench.report(&split_job), || bench.report(&whole_job))?;

            Ok(
                Comparison::cost(split.seconds, Yardstick::new("", whole.seconds), target)
                    .check_exact(&split.result)
                    .check_exact(&whole.result)
                    .check_agreement(
                        view.sum_of_parts(&split.result)?,
                        whole.result.first_player()?,
                    ),
            )
        })
    };
    View::all_of(spot).iter().map(row).collect()
}
