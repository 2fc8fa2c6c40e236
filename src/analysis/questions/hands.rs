//! The equity of each hand in one range.
//!
//! One run of the whole spot gives them all: each deal is also tallied in a cell for the hand that
//! the player held. Hands that are the same apart from suits that do not matter share a cell. On
//! `Ks9s7d` against a random hand, hearts and clubs can be swapped, so `AhQh` and `AcQc` are one
//! class. In hold'em both get a row, each with half of the cell's weight. In other games, which have
//! far more hands, a class gets one row.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use super::simulate::Simulation;
use crate::analysis::context::Context;
use crate::analysis::engine_run::{EngineRun, Stage};
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::RequestOption;
use crate::analysis::spot::{Seat, Spot};
use crate::cards::{CardSet, SuitMap};
use crate::engine::{CellKey, DrawId, Goal, Outcome, Partition, Table};
use crate::error::Result;
use crate::hands::HandSet;
use crate::range::{RangeStyle, short_text};
use crate::{limits, text};

/// A sampled run gets a notice when its hands had fewer independent groups of trials than this, on average.
const FEW_GROUPS_PER_HAND: u64 = 30;

/// A hand that is exactly at a threshold reaches it, even if its equity was rounded down on the way.
const EQUITY_TOLERANCE: f64 = 1e-12;

/// The result of `hands`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandEquities {
    /// The player, counted from 1.
    pub player: usize,
    /// The whole spot.
    #[serde(flatten)]
    pub simulation: Simulation,
    /// Highest equity first. In hold'em every combo is listed. In other games, hands that are the
    /// same apart from suits that do not matter are listed once.
    pub hands: Vec<HandEquity>,
    /// With `above`, the hands that reach it, as range text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<String>,
    /// The renamings of suits that lead from a listed hand to the others that it stands for.
    #[serde(skip)]
    symmetries: Vec<SuitMap>,
}

/// One hand's equity against the other ranges.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandEquity {
    /// Its cards.
    pub hand: String,
    /// The hands that it stands for.
    pub combos: usize,
    /// Its share of all deals. Multiply each hand's equity by this and add them up, and you get the player's equity.
    pub weight: f64,
    /// From 0 to 1.
    pub equity: f64,
    /// 0 when exact.
    pub std_error: f64,
    #[serde(skip)]
    pub(crate) cards: CardSet,
}

impl HandEquities {
    /// The hands of `range` with at least this equity, as range text.
    pub(crate) fn above(&self, range: &HandSet, equity: f64, style: RangeStyle) -> Result<String> {
        let good: FxHashSet<CardSet> = self
            .hands
            .iter()
            .filter(|hand| hand.equity >= equity - EQUITY_TOLERANCE)
            .flat_map(|hand| SuitMap::orbit(&self.symmetries, hand.cards))
            .collect();
        short_text(&range.filtered(|hand| good.contains(&hand)), style)
    }
}

pub struct HandsOptions {
    spot: Spot,
    table: Table,
    /// The renamings of suits that leave the spot as it is.
    symmetries: Vec<SuitMap>,
    seat: Seat,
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

        let symmetries = table.symmetries();
        let fewest_classes = spot.live_combos(seat) / symmetries.len() as u64;
        if fewest_classes > limits::STUDIED_HANDS {
            let message = format!(
                "this has more than {} different hands to study one by one; narrow it",
                text::grouped(limits::STUDIED_HANDS)
            );
            return Err(spot.blame(seat, message));
        }
        Ok(Self {
            spot,
            table,
            symmetries,
            seat,
            keep_from,
            goal: prepared.goal()?,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<HandEquities>) -> Result<HandEquities> {
        let blank = Simulation::blank(&self.spot);
        let stud_labels = self.stud_labels();
        let findings = |outcome: &Outcome| HandEquities {
            player: self.seat.number(),
            simulation: blank.after(outcome, context.seed),
            hands: self.rows(outcome, &stud_labels),
            kept: None,
            symmetries: self.symmetries.clone(),
        };

        let partition = Partition {
            draws: vec![DrawId::of_seat(self.seat.index())],
            key: &|drawn| CellKey::Cards(self.class_of(drawn[0])),
        };
        let run = EngineRun {
            table: &self.table,
            partition: Some(&partition),
            goal: self.goal,
            stage: Stage::ONLY,
        };
        let outcome = run.solve(context, reporter, findings)?;
        note_thin_sample(&outcome, &mut reporter.notes);

        let mut equities = findings(&outcome);
        if let Some(equity) = self.keep_from {
            equities.kept =
                Some(equities.above(self.spot.range(self.seat), equity, context.range_style())?);
        }
        Ok(equities)
    }
}

fn read_threshold(percent: f64) -> Result<f64> {
    if !(0.0..=100.0).contains(&percent) {
        return Err(RequestOption::Above.error("must be a percent from 0 to 100"));
    }
    Ok(percent / 100.0)
}

fn note_thin_sample(outcome: &Outcome, notes: &mut Notes) {
    let hands = outcome.tallies.cells.len() as u64;
    if !outcome.exact && outcome.tallies.whole.groups < FEW_GROUPS_PER_HAND * hands {
        notes.notice(
            "each hand had few trials, and some may have had none; ask for more trials or narrow the range",
        );
    }
}

/// What a row is called, and how many hands it stands for.
#[derive(Clone)]
struct RowLabel {
    hand: String,
    combos: usize,
}

impl HandsOptions {
    fn class_of(&self, cards: CardSet) -> CardSet {
        SuitMap::representative(&self.symmetries, cards)
    }

    /// In stud, the label of each class. Hands with the same cards in another order play alike
    /// too, so a class's cards tell neither its size nor a hand of it. It is named by its first hand.
    fn stud_labels(&self) -> FxHashMap<CardSet, RowLabel> {
        let mut labels = FxHashMap::default();
        if !self.spot.game.is_stud() {
            return labels;
        }
        self.table.range(self.seat.index()).for_each(|hand, _| {
            let class = self.class_of(hand.cards());
            let label = labels.entry(class).or_insert_with(|| RowLabel {
                hand: hand.to_string(),
                combos: 0,
            });
            label.combos += 1;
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
        for (class, cell) in outcome.tallies.cells_by_cards() {
            let members = SuitMap::orbit(&self.symmetries, class);
            let listed: &[CardSet] = if self.spot.game.has_grid() {
                &members
            } else {
                &[class]
            };

            let weight = cell.weight / outcome.tallies.whole.weight / listed.len() as f64;
            let equity = cell.equity(self.seat.index());
            let std_error = cell.std_error(self.seat.index());
            for &cards in listed {
                let label = stud_labels
                    .get(&class)
                    .cloned()
                    .unwrap_or_else(|| RowLabel {
                        hand: cards.to_string(),
                        combos: members.len() / listed.len(),
                    });
                rows.push(HandEquity {
                    hand: label.hand,
                    combos: label.combos,
                    weight,
                    equity,
                    std_error,
                    cards,
                });
            }
        }

        rows.sort_by(|a, b| {
            let by_equity = b.equity.total_cmp(&a.equity);
            by_equity.then_with(|| b.cards.by_index().cmp(&a.cards.by_index()))
        });
        rows
    }
}
