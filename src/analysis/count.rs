//! How many hands each range holds.

use serde::{Deserialize, Serialize};

use super::Findings;
use super::context::{Context, Reporter};
use super::report::whole;
use crate::error::Result;
use crate::hands::{DealSearch, HandSet};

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
    #[serde(serialize_with = "whole")]
    pub weight: f64,
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    let spot = context.spot(1, reporter)?;
    let (seen, deck) = (spot.seen(), 52 - spot.seen().len());
    let mut live: Vec<HandSet> = spot
        .ranges
        .iter()
        .map(|range| range.without(seen))
        .collect();
    live.extend(
        spot.exact_board()
            .is_none()
            .then(|| spot.board.without(spot.dead)),
    );
    let has_cards = spot
        .ranges
        .iter()
        .chain([&spot.board])
        .map(|set| set.layout().cards())
        .sum::<usize>()
        + spot.dead.len()
        <= 52;
    let row = |(text, range): (&String, &HandSet)| CountRow {
        range: text.clone(),
        base: range.count(),
        base_total: range.layout().hands_in(52),
        dead: range.count_without(seen),
        dead_total: range.layout().hands_in(deck),
        best: None,
        weight: (range.weight() * 1e9).round() / 1e9,
    };
    let mut counts = Counts {
        rows: spot.texts.iter().zip(&spot.ranges).map(row).collect(),
    };
    let (cancelled, seats) = (|| context.control.cancel.is_cancelled(), counts.rows.len());
    for seat in 0..seats {
        reporter.offer(seat as f64 / seats as f64, || {
            Findings::Count(counts.clone())
        });
        // A range of all hands fits wherever there are cards enough.
        let others: Vec<&HandSet> = (0..live.len())
            .filter(|&other| {
                other != seat
                    && (other == seats || live[other].count() < live[other].layout().hands_in(deck))
            })
            .map(|other| &live[other])
            .collect();
        counts.rows[seat].best = match live[..seat].iter().position(|other| *other == live[seat]) {
            _ if !has_cards => Some(0),
            _ if others.is_empty() => Some(live[seat].count()),
            Some(twin) => counts.rows[twin].best,
            None => DealSearch::new(&cancelled)
                .count_dealable(&live[seat], &others)
                .ok(),
        };
        if counts.rows[seat].best.is_none() && !cancelled() {
            reporter.notice(format!(
                "range {}: its best count is past the search limit",
                seat + 1
            ));
        }
        reporter.reach(
            counts.rows[seat].best.is_some() || !cancelled(),
            seat as f64 / seats as f64,
        );
    }
    Ok(Findings::Count(counts))
}
