//! Where a range's hands stand in the game's ordering.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Question;
use crate::cards::CardSet;
use crate::error::Result;
use crate::range::Ordering;
use crate::spot::{BoundSpot, Context, Reporter, Seat};

/// A rank is a percentile: the best hundredth of all hands has rank 1.
const WORST_RANK: usize = 100;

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
    /// The same, with each hand counting by its weight.
    #[serde(default)]
    pub weighted_combos: f64,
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

pub struct RankOptions {
    /// Every range in it has a live hand.
    spot: BoundSpot,
    ordering: Arc<Ordering>,
}

impl Question for RankOptions {
    type Answer = Ranks;

    fn run(self, context: &Context, _: &mut Reporter<Ranks>) -> Result<Ranks> {
        let rows = self.spot.seats().map(|seat| self.row(seat, context));
        Ok(Ranks {
            rows: rows.collect::<Result<_>>()?,
        })
    }
}

/// A hand with the position of its class in the ordering. The better of two is the lesser.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PlacedHand {
    position: usize,
    cards: CardSet,
}

impl PlacedHand {
    const ABOVE_ALL: Self = Self {
        position: 0,
        cards: CardSet::EMPTY,
    };
    const BELOW_ALL: Self = Self {
        position: usize::MAX,
        cards: CardSet::EMPTY,
    };
}

impl RankOptions {
    pub fn new(spot: BoundSpot, ordering: Arc<Ordering>) -> Result<Self> {
        spot.seats()
            .try_for_each(|seat| spot.check_some_hand_is_live(seat))?;
        Ok(Self { spot, ordering })
    }

    fn row(&self, seat: Seat, context: &Context) -> Result<RankRow> {
        let range = self.spot.live_range(seat);
        let ordering = &*self.ordering;

        let mut weight_by_rank = [0.0; WORST_RANK];
        let mut best = PlacedHand::BELOW_ALL;
        let mut worst = PlacedHand::ABOVE_ALL;
        let _ = range.try_for_each(|hand, weight| {
            if context.is_cancelled() {
                return ControlFlow::Break(());
            }
            let placed = PlacedHand {
                position: ordering.position(hand.cards()),
                cards: hand.cards(),
            };
            let rank = ordering.rank_at(placed.position);
            weight_by_rank[usize::from(rank) - 1] += weight;
            if placed.position < best.position {
                best = placed;
            }
            worst = worst.max(placed);
            ControlFlow::Continue(())
        });
        context.fail_if_cancelled()?;

        let total: f64 = weight_by_rank.iter().sum();
        let weighted_ranks: f64 = (1..)
            .zip(weight_by_rank)
            .map(|(rank, weight)| weight * f64::from(rank))
            .sum();
        Ok(RankRow {
            range: self.spot.range_text(seat).to_owned(),
            combos: range.count(),
            weighted_combos: range.weight_without(crate::CardSet::EMPTY),
            average: weighted_ranks / total,
            best: ordering.rank_at(best.position),
            worst: ordering.rank_at(worst.position),
            best_hand: best.cards.to_string(),
            worst_hand: worst.cards.to_string(),
            histogram: weight_by_rank.iter().map(|weight| weight / total).collect(),
        })
    }
}
