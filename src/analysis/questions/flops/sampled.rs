//! Sampling deals on all the flops at once.
//!
//! A precision is that of a typical row, which is the root of the mean square of the rows' errors
//! by weight. Holding the rarest flop to it would take many times as long.

use super::findings::Flops;
use super::spot::{FlopSpot, FlopTallies};
use crate::analysis::context::Context;
use crate::analysis::engine_run::note_clashing_ranges;
use crate::analysis::reporter::Reporter;
use crate::cards::CardSet;
use crate::engine::{CellKey, DrawId, Outcome, Partition, Stop, Tally, Z95, sample_until};
use crate::error::Result;
use crate::limits;

/// The precision is checked whenever the trials have grown by one part in this many.
const CHECK_DIVISOR: u64 = 16;

/// A run to a precision gives up if the class words have kept none of this many trials.
const TRIALS_TO_FIND_A_DEAL: u64 = 20_000_000;

pub fn sample(
    spot: &FlopSpot,
    stop: Stop,
    context: &Context,
    reporter: &mut Reporter<Flops>,
    findings: impl Fn(&FlopTallies) -> Flops + Sync,
) -> Result<FlopTallies> {
    let varying_seats = spot.varying_seats();
    let mut draws = vec![spot.table.board_draw()];
    draws.extend(varying_seats.iter().copied().map(DrawId::of_seat));
    let partition = Partition {
        draws,
        takes_ledger: false,
        key: &|drawn| cell_of(spot, &varying_seats, drawn),
    };

    let most_trials = match stop {
        Stop::Trials(trials) => trials,
        Stop::Precision(_) => limits::TRIALS,
    };
    let mut next_check = 0;
    let mut progress = 0.0;
    let mut is_enough = |outcome: &Outcome| {
        let trials = outcome.tallies.whole.deals;
        match stop {
            Stop::Trials(_) => progress = outcome.progress,
            Stop::Precision(precision) if trials >= next_check => {
                next_check = trials + trials / CHECK_DIVISOR;
                progress = progress_to(precision, &tallies_of(spot, outcome), trials);
            }
            Stop::Precision(_) => {}
        }
        reporter.offer(progress, || findings(&tallies_of(spot, outcome)));
        progress >= 1.0
    };
    let control = &context.control;
    let outcome = sample_until(
        &spot.table,
        &partition,
        most_trials,
        context.seed,
        control,
        &mut is_enough,
    )?;

    note_clashing_ranges(outcome.acceptance, &mut reporter.notes);
    reporter.end_part(outcome.complete, progress);
    Ok(tallies_of(spot, &outcome))
}

/// The cell for a deal's class of flops, and for how much of it the class words keep. `drawn` has
/// the flop, and then a hand for each of the varying seats.
fn cell_of(spot: &FlopSpot, varying_seats: &[usize], drawn: &[CardSet]) -> CellKey {
    let flop = drawn[0];
    let mut kept = 1.0;
    for (&seat, &hole) in varying_seats.iter().zip(&drawn[1..]) {
        kept *= spot.share_kept(seat, hole, spot.profile(hole, flop));
        if kept == 0.0 {
            return CellKey::Cards(CardSet::EMPTY);
        }
    }
    CellKey::Weighed(spot.classes.representative(flop), kept.to_bits())
}

fn tallies_of(spot: &FlopSpot, outcome: &Outcome) -> FlopTallies {
    let mut by_class = spot.blank_tallies();
    for (key, cell) in outcome.tallies.sorted_cells() {
        if let CellKey::Weighed(flop, kept) = key {
            let mut cell = cell.clone();
            cell.reweigh(f64::from_bits(kept));
            by_class[spot.classes.position(flop)].merge(&cell);
        }
    }
    FlopTallies {
        by_class,
        exact: false,
    }
}

/// How far a run has come towards this precision, from 0 to 1.
fn progress_to(precision: f64, tallies: &FlopTallies, trials: u64) -> f64 {
    let mut weight = 0.0;
    let mut variance = 0.0;
    let mut groups = 0.0;
    for tally in &tallies.by_class {
        weight += tally.weight;
        variance += tally.weight * tally.worst_error().powi(2);
        groups += tally.effective_groups();
    }
    if weight == 0.0 {
        return (trials as f64 / TRIALS_TO_FIND_A_DEAL as f64).min(1.0);
    }

    let by_width = (precision / Z95).powi(2) / (variance / weight);
    by_width.min(groups / Tally::FIRM_GROUPS).min(1.0)
}
