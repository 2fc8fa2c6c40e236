//! Where a range's hands stand in the game's ordering.

use serde::{Deserialize, Serialize};

use super::Findings;
use super::context::{Context, Reporter};
use crate::cards::CardSet;
use crate::error::Result;
use crate::hands::HandSet;
use crate::range::Ordering;

/// The result of `rank`. Ranks run from 1 (best) to 100.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ranks {
    /// In the order of the ranges.
    pub rows: Vec<RankRow>,
}

/// One range's ranks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RankRow {
    /// As it was given.
    pub range: String,
    /// Its hands without the dead and board cards.
    pub combos: u64,
    /// The mean over its hands, by weight.
    pub average: f64,
    /// The lowest rank.
    pub best: u8,
    /// The highest rank.
    pub worst: u8,
    /// A hand of the best class.
    pub best_hand: String,
    /// A hand of the worst class.
    pub worst_hand: String,
    /// The share of the range at each rank from 1 to 100.
    pub histogram: Vec<f64>,
}

fn row(text: &str, range: &HandSet, ordering: &Ordering) -> RankRow {
    let (mut weights, mut best, mut worst) = (
        vec![0.0; 100],
        (usize::MAX, CardSet::EMPTY),
        (0, CardSet::EMPTY),
    );
    range.for_each(|hand, weight| {
        let found = (ordering.position(hand.cards()), hand.cards());
        weights[usize::from(ordering.rank_at(found.0)) - 1] += weight;
        best = if found.0 < best.0 { found } else { best };
        worst = worst.max(found);
    });
    let total: f64 = weights.iter().sum();
    RankRow {
        range: text.to_owned(),
        combos: range.count(),
        average: weights
            .iter()
            .zip(1..)
            .map(|(weight, rank)| weight * f64::from(rank))
            .sum::<f64>()
            / total,
        best: ordering.rank_at(best.0),
        worst: ordering.rank_at(worst.0),
        best_hand: best.1.to_string(),
        worst_hand: worst.1.to_string(),
        histogram: weights.iter().map(|weight| weight / total).collect(),
    }
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    let request = &context.request;
    let ordering =
        context
            .calculator
            .ordering(context.game, request.table, request.ordering.as_deref())?;
    reporter.used_ordering(ordering.name());
    let spot = context.spot(1, reporter)?;
    let rows = (0..spot.ranges.len()).map(|seat| {
        spot.check_some_left(seat).map(|()| {
            row(
                &spot.texts[seat],
                &spot.ranges[seat].without(spot.seen()),
                &ordering,
            )
        })
    });
    Ok(Findings::Rank(Ranks {
        rows: rows.collect::<Result<_>>()?,
    }))
}
