//! Running an exact method's steps on the threads, with progress.

use std::ops::ControlFlow;

use super::method::{ExactMethod, Plan};
use crate::engine::cells::Partition;
use crate::engine::chunks::Chunks;
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::outcome::{OnProgress, Outcome};

/// From this many chunks on, a run is long enough to arrange for several threads.
const LONG_RUN_CHUNKS: u64 = 16;

/// Counts every deal, unless it is cancelled first. Some cells may be filled only at the end.
pub fn run(
    plan: Plan,
    partition: Option<&Partition>,
    control: &Control,
    on_progress: OnProgress<Outcome>,
) -> Outcome {
    let seats = plan.seats;
    let mut outcome = Outcome::exact(seats, plan.work / cost::SECOND);
    let stands_for = plan.stands_for;
    let work = plan.work;
    let method = plan.build();
    let mut ledger = method.ledger();
    let chunks = Chunks::new(method.steps(), work);

    let is_shared_out = control.threads > 1 && chunks.count() >= LONG_RUN_CHUNKS;
    if is_shared_out {
        prepare_shared_pieces(&*method, control);
    }

    let count_chunk = |turn| {
        let mut chunk = method.run(chunks.steps_of_turn(turn), control, partition);
        chunk.tallies.multiply(stands_for);
        (!control.cancel.is_cancelled()).then_some(chunk)
    };
    let mut merged = 0;
    outcome.complete = control.in_order(chunks.count(), count_chunk, |chunk| {
        merged += 1;
        outcome.tallies.merge(chunk.tallies);
        if let Some(ledger) = &mut ledger {
            for sheet in &chunk.sheets {
                ledger.post(sheet, stands_for);
            }
        }
        outcome.progress = merged as f64 / chunks.count() as f64;
        on_progress(&outcome);
        ControlFlow::Continue(())
    });

    if is_shared_out {
        // Freeing a large method takes milliseconds, which the answer need not wait for.
        rayon::spawn(move || drop(method));
    } else {
        // Its memory is better freed before the cells are made.
        drop(method);
    }

    if let (Some(ledger), Some(partition)) = (ledger, partition) {
        if partition.takes_ledger {
            outcome.ledger = Some(ledger);
        } else {
            ledger.for_each_row(seats, |drawn, row| {
                outcome.tallies.cell(partition, drawn).merge(row);
            });
        }
    }
    outcome
}

fn prepare_shared_pieces(method: &dyn ExactMethod, control: &Control) {
    let prepare = |piece| {
        method.prepare(piece, control.backend);
        Some(())
    };
    control.in_order(method.shared_pieces(), prepare, ControlFlow::Continue);
}
