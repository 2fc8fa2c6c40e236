//! The equity of each hand in one range, from one run.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::context::{Context, Reporter};
use super::request::bad;
use super::{Findings, Simulation};
use crate::cards::{CardSet, SuitMap};
use crate::engine::{CellKey, Outcome, Partition};
use crate::error::Result;
use crate::hands::HandSet;
use crate::range::short_text;
use crate::{limits, text};

/// The result of `hands`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandEquities {
    /// The player, counted from 1.
    pub player: usize,
    /// The whole spot.
    #[serde(flatten)]
    pub simulation: Simulation,
    /// Highest equity first: every combo in hold'em, and otherwise one hand for each suit class of the spot.
    pub hands: Vec<HandEquity>,
    /// With `above`, the hands that reach it, as range text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<String>,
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
    /// Its share of all deals, so that the weighted mean of the equities is the range's.
    pub weight: f64,
    /// From 0 to 1.
    pub equity: f64,
    /// 0 when exact.
    pub std_error: f64,
    #[serde(skip)]
    pub(crate) cards: CardSet,
}

impl HandEquities {
    /// The hands of `range` with at least this equity.
    pub(crate) fn above(&self, range: &HandSet, equity: f64) -> Result<String> {
        let good = self
            .hands
            .iter()
            .filter(|hand| hand.equity >= equity - 1e-12);
        let good: FxHashSet<CardSet> = good
            .flat_map(|hand| SuitMap::orbit(&self.symmetries, hand.cards))
            .collect();
        short_text(&range.filtered(|hand| good.contains(&hand)))
    }
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    let spot = context.spot(2, reporter)?;
    let (seat, table, seed) = (
        context.request.seat(spot.ranges.len())?,
        spot.table(context)?,
        context.seed,
    );
    if context
        .request
        .above
        .is_some_and(|percent| !(0.0..=100.0).contains(&percent))
    {
        return Err(bad("above", "must be a percent from 0 to 100"));
    }
    let (maps, blank, live) = (
        table.symmetries(),
        Simulation::blank(&spot, None),
        spot.ranges[seat].count_without(spot.seen()),
    );
    if live / maps.len() as u64 > limits::STUDIED_HANDS {
        let limit = text::grouped(limits::STUDIED_HANDS);
        return Err(spot.blame(
            seat,
            format!("this has more than {limit} different hands to study one by one; narrow it"),
        ));
    }
    // Stud hands with the same cards in another order play alike, and are named by the first of them.
    let mut members: FxHashMap<CardSet, (String, usize)> = FxHashMap::default();
    if spot.game.is_stud() {
        table.hands(seat).for_each(|hand, _| {
            members
                .entry(SuitMap::representative(&maps, hand.cards()))
                .or_insert_with(|| (hand.to_string(), 0))
                .1 += 1
        });
    }
    let findings = |outcome: &Outcome| {
        let mut hands = Vec::new();
        for (class, cell) in outcome.tallies.cells_by_cards() {
            let orbit = SuitMap::orbit(&maps, class);
            let shown = if spot.game.has_grid() {
                &orbit[..]
            } else {
                &[class]
            };
            let (combos, weight) = (
                orbit.len() / shown.len(),
                cell.weight / outcome.tallies.whole.weight / shown.len() as f64,
            );
            let (equity, std_error) = (cell.equity(seat), cell.std_error(seat));
            hands.extend(shown.iter().map(|&cards| {
                let (hand, combos) = members
                    .get(&class)
                    .cloned()
                    .unwrap_or_else(|| (cards.to_string(), combos));
                HandEquity {
                    hand,
                    combos,
                    weight,
                    equity,
                    std_error,
                    cards,
                }
            }));
        }
        hands.sort_by(|a, b| {
            b.equity
                .total_cmp(&a.equity)
                .then_with(|| b.cards.by_index().cmp(&a.cards.by_index()))
        });
        HandEquities {
            player: seat + 1,
            simulation: blank.after(outcome, seed, 1),
            hands,
            kept: None,
            symmetries: maps.clone(),
        }
    };
    let split = Partition {
        draws: vec![seat],
        key: &|drawn| CellKey::Cards(SuitMap::representative(&maps, drawn[0])),
    };
    let outcome = context.solve(&table, Some(&split), (0, 1), reporter, |outcome| {
        Findings::Hands(findings(outcome))
    })?;
    if !outcome.exact && outcome.tallies.whole.groups < 30 * outcome.tallies.cells.len() as u64 {
        reporter.notice(
            "each hand had few trials, and some may have had none; ask for more trials or narrow the range".to_owned(),
        );
    }
    let mut result = findings(&outcome);
    result.kept = context
        .request
        .above
        .map(|percent| result.above(&spot.ranges[seat], percent / 100.0))
        .transpose()?;
    Ok(Findings::Hands(result))
}
