//! How many hands each range holds.
//!
//! There are three counts, each allowing for more. Take `AA` against `AsKs,AsQs` on `Ah7d2c`. Its
//! base count is 6. Without the board's ace, 3 are left. Its best count is 1, because the other
//! range always holds the ace of spades, which leaves only `AdAc`.

use serde::{Deserialize, Serialize};

use super::Question;
use super::figures::{serialize_count, without_rounding_noise};
use crate::error::Result;
use crate::hands::{DealSearch, HandSet};
use crate::spot::{BoundSpot, Context, Reporter, Seat};

/// The result of `count`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// In the order of the ranges.
    pub rows: Vec<CountRow>,
}

/// One range's counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CountRow {
    /// As it was given.
    pub range: String,
    /// Its hands in a full deck.
    pub base: u64,
    /// All hands in a full deck.
    pub base_total: u64,
    /// Its hands without the dead and board cards.
    pub dead: u64,
    /// All hands without those cards.
    pub dead_total: u64,
    /// Its hands that occur in some legal deal with the other ranges; `None` when the search was cut short.
    pub best: Option<u64>,
    /// The weight of its base hands, where a whole hand is 1.
    #[serde(serialize_with = "serialize_count")]
    pub weight: f64,
}

impl CountRow {
    /// Its share of all hands by weight, if its weights make it smaller than its count. Weights
    /// above a whole hand only say how its hands compare, and give it no greater share.
    #[cfg(feature = "cli")]
    pub(crate) fn weighted_share(&self) -> Option<f64> {
        (self.weight < self.base as f64).then(|| self.weight / self.base_total as f64)
    }
}

pub struct CountOptions {
    pub spot: BoundSpot,
}

impl Question for CountOptions {
    type Answer = Counts;

    fn run(self, context: &Context, reporter: &mut Reporter<Counts>) -> Result<Counts> {
        let spot = &self.spot;
        let mut counts = Counts {
            rows: spot.seats().map(|seat| quick_counts(spot, seat)).collect(),
        };

        // The best counts take a search, so the others are on show meanwhile.
        let live = LiveSets::of(spot);
        for seat in spot.seats() {
            let progress = seat.0 as f64 / spot.seat_count() as f64;
            reporter.offer(progress, || counts.clone());

            let best = live.best_count(seat, &counts.rows, context);
            counts.rows[seat.0].best = best;

            let was_cancelled = best.is_none() && context.is_cancelled();
            if best.is_none() && !was_cancelled {
                reporter.notes.notice(format!(
                    "range {}: its best count is past the search limit",
                    seat.number()
                ));
            }
            reporter.end_part(!was_cancelled, progress);
        }
        Ok(counts)
    }
}

/// The seat's row, without its best count.
fn quick_counts(spot: &BoundSpot, seat: Seat) -> CountRow {
    let range = spot.range(seat);
    CountRow {
        range: spot.range_text(seat).to_owned(),
        base: range.count(),
        base_total: range.layout().hands_in(spot.game.deck().size()),
        dead: spot.live_combos(seat),
        dead_total: range.layout().hands_in(unseen_cards(spot)),
        best: None,
        weight: without_rounding_noise(range.weight()),
    }
}

fn unseen_cards(spot: &BoundSpot) -> usize {
    spot.game.deck().size() - spot.seen().len()
}

/// What competes for the cards that are left.
struct LiveSets {
    /// By seat.
    ranges: Vec<HandSet>,
    /// The boards of a pattern. An exact board is already out of the ranges.
    boards: Option<HandSet>,
    unseen_cards: usize,
    deck_is_large_enough: bool,
}

impl LiveSets {
    fn of(spot: &BoundSpot) -> Self {
        let in_hands: usize = spot
            .ranges()
            .iter()
            .map(|range| range.layout().cards())
            .sum();
        let needed = in_hands + spot.board_size() + spot.dead.len();
        let is_pattern = spot.exact_board().is_none();
        Self {
            ranges: spot.seats().map(|seat| spot.live_range(seat)).collect(),
            boards: is_pattern.then(|| spot.boards().without(spot.dead)),
            unseen_cards: unseen_cards(spot),
            deck_is_large_enough: needed <= spot.game.deck().size(),
        }
    }

    /// The seat's hands that occur in some legal deal, or `None` when the search is cut short.
    /// `rows` holds the best counts of the seats before it.
    fn best_count(&self, seat: Seat, rows: &[CountRow], context: &Context) -> Option<u64> {
        if !self.deck_is_large_enough {
            return Some(0);
        }

        let range = &self.ranges[seat.0];
        let rivals = self.rivals_of(seat);
        if rivals.is_empty() {
            return Some(range.count());
        }
        let twin = seat.earlier().find(|other| self.ranges[other.0] == *range);
        if let Some(twin) = twin {
            return rows[twin.0].best;
        }

        let is_cancelled = || context.is_cancelled();
        DealSearch::new(&is_cancelled)
            .count_dealable(range, &rivals)
            .ok()
    }

    /// The sets that could keep one of the seat's hands from being dealt.
    fn rivals_of(&self, seat: Seat) -> Vec<&HandSet> {
        // A range of all hands fits wherever there are cards enough.
        let is_narrow =
            |range: &HandSet| range.count() < range.layout().hands_in(self.unseen_cards);
        self.ranges
            .iter()
            .enumerate()
            .filter(|&(other, range)| other != seat.0 && is_narrow(range))
            .map(|(_, range)| range)
            .chain(&self.boards)
            .collect()
    }
}
