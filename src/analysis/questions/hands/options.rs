//! The options of `hands`, its run and its rows.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::classes::Likeness;
use super::cut::{CLOSE_ENOUGH, EquityCut, StudiedRange};
use super::findings::{HandEquities, HandEquity};
use crate::analysis::context::Context;
use crate::analysis::engine_run::{EngineRun, Stage};
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::questions::analysis::Analysis;
use crate::analysis::questions::simulate::BlankSimulation;
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::RequestOption;
use crate::analysis::spot::Spot;
use crate::cards::{CardSet, SuitMap};
use crate::engine::{CellKey, DrawId, Goal, Outcome, Partition, Rows, Tally};
use crate::error::{ErrorKind, Field, Result};
use crate::range::short_text;
use crate::{limits, text};

pub struct HandsOptions {
    spot: Spot,
    studied: Arc<StudiedRange>,
    /// The equity, from 0 to 1, from which hands are also written as a range.
    keep_from: Option<f64>,
    goal: Goal,
}

impl Analysis for HandsOptions {
    type Findings = HandEquities;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let spot = prepared.spot(RangesNeeded::Two, notes)?;
        let seat = prepared.studied_seat(&spot)?;
        let table = spot.table(&prepared.context)?;
        let keep_from = prepared.request.above.map(read_threshold).transpose()?;

        let studied = StudiedRange::new(&spot, table, seat);
        let fewest_classes = spot.live_combos(seat) / studied.likeness.class_size() as u64;
        if fewest_classes > limits::STUDIED_HANDS {
            let message = format!(
                "this has more than {} different hands to study one by one; narrow it",
                text::grouped(limits::STUDIED_HANDS)
            );
            return Err(spot.blame(seat, message));
        }
        Ok(Self {
            studied: Arc::new(studied),
            spot,
            keep_from,
            goal: prepared.goal()?,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<HandEquities>) -> Result<HandEquities> {
        let blank = BlankSimulation::new(&self.spot, &self.studied.table);
        let stud_labels = self.stud_labels();
        let findings = |outcome: &Outcome| HandEquities {
            player: self.studied.seat.number(),
            simulation: blank.after(outcome, context.seed),
            hands: self.rows(outcome, &stud_labels),
            kept: None,
            kept_share: None,
            studied: Some(Arc::clone(&self.studied)),
        };

        let partition = Partition {
            draws: vec![DrawId::of_seat(self.studied.seat.index())],
            takes_ledger: matches!(self.studied.likeness, Likeness::Symmetries(_)),
            key: &|drawn| CellKey::Cards(self.studied.likeness.class_of(drawn[0])),
            rows: Rows {
                count: self.studied.live.count() / self.studied.likeness.class_size() as u64,
                error: &|tallies| {
                    tallies.error_of_cells(|cell| cell.std_error(self.studied.seat.index()))
                },
            },
        };
        let run = EngineRun {
            table: &self.studied.table,
            partition: Some(&partition),
            goal: self.goal,
            stage: Stage::ONLY,
        };
        let outcome = run.solve(context, reporter, findings)?;

        let mut equities = findings(&outcome);
        if let Some(least) = self.keep_from {
            cut_range(&mut equities, least, context, reporter)?;
        }
        Ok(equities)
    }
}

/// Adds the hands with at least this equity to the findings, unless the run is stopped first.
fn cut_range(
    equities: &mut HandEquities,
    least: f64,
    context: &Context,
    reporter: &mut Reporter<HandEquities>,
) -> Result<()> {
    const STOPPED: &str =
        "the run was stopped before every hand was settled, so no range is written";

    if !reporter.is_complete() {
        reporter.notes.notice(STOPPED);
        return Ok(());
    }

    let cut = EquityCut {
        least,
        most_trials: EquityCut::MOST_TRIALS,
        control: &context.control,
    };
    let mut settled = 0.0;
    let kept = equities.above(&cut, &mut |progress| {
        settled = progress;
        reporter.offer(progress, || equities.clone());
    });

    match kept {
        Ok(kept) => {
            equities.kept = Some(short_text(&kept.hands, context.range_style())?);
            equities.kept_share = Some(kept.share);
            if equities.simulation.seed.is_some() {
                reporter.notes.notice(format!(
                    "the kept range comes from further trials, and may differ from the listed equities; hands within {} points of the cut may be on either side",
                    100.0 * CLOSE_ENOUGH
                ));
            }
        }
        Err(error) if error.kind() == ErrorKind::Interrupted => {
            reporter.notes.notice(STOPPED);
            reporter.end_part(false, settled);
        }
        Err(error) => return Err(error.in_field(Field::Option(RequestOption::Above.name()))),
    }
    Ok(())
}

fn read_threshold(percent: f64) -> Result<f64> {
    if !(0.0..=100.0).contains(&percent) {
        return Err(RequestOption::Above.error("must be a percent from 0 to 100"));
    }
    Ok(percent / 100.0)
}

/// What a row is called, and how many hands it stands for.
#[derive(Clone)]
struct RowLabel {
    hand: String,
    combos: usize,
}

impl RowLabel {
    fn of(cards: CardSet, combos: usize) -> Self {
        Self {
            hand: cards.spelled(),
            combos,
        }
    }
}

impl HandsOptions {
    /// In stud, the label of each class. Hands with the same cards in another order play alike
    /// too, so a class's cards tell neither its size nor a hand of it. It is named by its first hand.
    fn stud_labels(&self) -> FxHashMap<CardSet, RowLabel> {
        let mut labels = FxHashMap::default();
        if !self.spot.game.is_stud() {
            return labels;
        }
        self.studied
            .table
            .range(self.studied.seat.index())
            .for_each(|hand, _| {
                let class = self.studied.likeness.class_of(hand.cards());
                let label = labels.entry(class).or_insert_with(|| RowLabel {
                    hand: hand.to_string(),
                    combos: 0,
                });
                label.combos += 1;
                // A second hand shows that the suits do not tell the class's hands apart.
                if label.combos == 2 && self.studied.likeness == Likeness::SameRanks {
                    label.hand = hand
                        .in_order()
                        .iter()
                        .map(|card| card.rank().to_string())
                        .collect();
                }
            });
        labels
    }

    /// The rows, highest equity first.
    fn rows(
        &self,
        outcome: &Outcome,
        stud_labels: &FxHashMap<CardSet, RowLabel>,
    ) -> Vec<HandEquity> {
        let mut rows = Vec::new();
        self.for_each_class(outcome, |class, cell, weight| {
            let share = weight / outcome.tallies.whole.weight;
            let seat = self.studied.seat.index();
            let mut add_row = |cards, label: RowLabel, rows_in_class: usize| {
                rows.push(HandEquity {
                    hand: label.hand,
                    combos: label.combos,
                    weight: share / rows_in_class as f64,
                    equity: cell.equity(seat),
                    std_error: cell.std_error(seat),
                    cards,
                });
            };

            match (&self.studied.likeness, stud_labels.get(&class)) {
                (_, Some(label)) => add_row(class, label.clone(), 1),
                (Likeness::Symmetries(maps), None) if self.spot.game.has_grid() => {
                    let members = SuitMap::orbit(maps, class);
                    for &member in &members {
                        add_row(member, RowLabel::of(member, 1), members.len());
                    }
                }
                (Likeness::Symmetries(maps), None) => {
                    let combos = SuitMap::orbit_size(maps, class);
                    add_row(class, RowLabel::of(class, combos), 1);
                }
                (Likeness::SameRanks, None) => add_row(class, RowLabel::of(class, 1), 1),
            }
        });

        // An equity is never negative, so its bits are in the same order as its value.
        rows.sort_by_cached_key(|row| Reverse((row.equity.to_bits(), row.cards.by_index())));
        rows
    }

    /// Visits each class that was dealt, with a tally that gives its equity, and with its weight.
    fn for_each_class(&self, outcome: &Outcome, mut visit: impl FnMut(CardSet, &Tally, f64)) {
        for (key, cell) in &outcome.tallies.cells {
            if let &CellKey::Cards(class) = key {
                visit(class, cell, cell.weight);
            }
        }

        // The hands of a class have the same exact results, so one row of a ledger tells them all.
        if let (Some(ledger), Likeness::Symmetries(maps)) =
            (&outcome.ledger, &self.studied.likeness)
        {
            ledger.for_each_row(self.spot.seat_count(), |drawn, row| {
                let hand = drawn[0];
                if SuitMap::representative(maps, hand) == hand {
                    visit(
                        hand,
                        row,
                        row.weight * SuitMap::orbit_size(maps, hand) as f64,
                    );
                }
            });
        }
    }
}
