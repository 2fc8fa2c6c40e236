//! One seat's results hand by hand, kept in plain arrays until a run ends.
//!
//! Some methods find the result of every hand on every board. Putting each of those into its cell
//! would take ten times as long as finding it. So a board's results come as one array, with a row
//! for each hand of the range, and those arrays are added up. There is a *page* of such rows for each
//! choice of the other keyed draws: one page in all for the equity of each hand, and one for each
//! turn card for a graph. The pages are read once, at the end.
//!
//! One board's results may serve several boards. On `Ks9s7d`, hearts and clubs can be swapped. So
//! the row of `QhJh` after `2c Ah` is read from the row of `QcJc` after `2h Ac`.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::setup::Multiplier;
use super::tally::{Stat, Stats, Tally};
use crate::cards::{CardSet, SuitMap};

/// The most draws that a partition may key for a method with hand totals.
pub const MAX_KEYED: usize = 3;

/// A hand for each keyed draw. Those beyond the last are empty.
pub type KeyedCards = [CardSet; MAX_KEYED];

/// One seat's weighted sums over some deals.
#[derive(Clone, Copy, Debug, Default)]
pub struct SeatSums {
    pub deals: u64,
    pub weight: f64,
    pub stats: Stats<f64>,
}

impl SeatSums {
    #[inline(always)]
    fn add(&mut self, other: &Self, times: Multiplier) {
        let factor = times.factor();
        self.deals += other.deals * times.deals;
        self.weight += other.weight * factor;
        for &stat in Stat::VARIANTS {
            self.stats[stat] += other.stats[stat] * factor;
        }
    }
}

/// Where some results go, and how often they count there.
#[derive(Clone, Copy, Debug)]
pub struct Posting {
    /// The place of the keyed seat's own hand is left empty.
    pub keyed: KeyedCards,
    /// The position, among the table's symmetries, of the one that turns these deals into those
    /// that were counted.
    pub symmetry: usize,
    pub times: Multiplier,
}

/// The results of one board.
pub struct BoardResults {
    /// In the order of the range's hands.
    pub rows: Vec<SeatSums>,
    pub postings: Vec<Posting>,
}

/// The seat whose hands are the rows.
#[derive(Clone, Copy, Debug)]
pub struct KeyedSeat {
    pub seat: usize,
    /// The position of its draw among the keyed draws.
    pub draw: usize,
}

#[derive(Clone, Debug)]
pub struct HandTotals {
    keyed_seat: KeyedSeat,
    hands: Vec<CardSet>,
    /// By symmetry and then by hand, the row of the hand that it turns into.
    renamed_rows: Vec<Vec<u32>>,
    pages: BTreeMap<KeyedCards, Vec<SeatSums>>,
}

impl HandTotals {
    /// The `symmetries` must each turn the `hands` into themselves, and start with the identity.
    pub(super) fn new(keyed_seat: KeyedSeat, hands: Vec<CardSet>, symmetries: &[SuitMap]) -> Self {
        let mut renamed_rows = vec![(0..hands.len() as u32).collect()];
        if let [_identity, renamings @ ..] = symmetries
            && !renamings.is_empty()
        {
            let rows: FxHashMap<CardSet, u32> = hands.iter().copied().zip(0..).collect();
            for map in renamings {
                renamed_rows.push(hands.iter().map(|&hand| rows[&map.apply(hand)]).collect());
            }
        }
        Self {
            keyed_seat,
            hands,
            renamed_rows,
            pages: BTreeMap::new(),
        }
    }

    /// Adds a board's results, each of whose deals also `stands_for` so many of the table's.
    pub(super) fn post(&mut self, board: &BoardResults, stands_for: Multiplier) {
        for posting in &board.postings {
            let times = posting.times.and(stands_for);
            let page = self
                .pages
                .entry(posting.keyed)
                .or_insert_with(|| vec![SeatSums::default(); self.hands.len()]);
            for (sums, &row) in page.iter_mut().zip(&self.renamed_rows[posting.symmetry]) {
                sums.add(&board.rows[row as usize], times);
            }
        }
    }

    /// Visits each row that has a deal, with a hand for each keyed draw. Its tally is for a table
    /// of so many `seats`, and has the sums of the keyed seat alone.
    pub fn for_each_row(&self, seats: usize, mut visit: impl FnMut(&[CardSet], &Tally)) {
        let mut tally = Tally::new(seats);
        for (keyed, page) in &self.pages {
            let mut drawn = *keyed;
            for (&hand, sums) in self.hands.iter().zip(page) {
                if sums.deals > 0 {
                    drawn[self.keyed_seat.draw] = hand;
                    tally.deals = sums.deals;
                    tally.weight = sums.weight;
                    tally.seats[self.keyed_seat.seat].sums = sums.stats;
                    visit(&drawn, &tally);
                }
            }
        }
    }
}
