//! Sorting deals into cells, which is how an analysis sees more of a run than its sum.
//!
//! For the equity of each hand in a range, the analysis partitions the deals by that seat's draw
//! and names each cell after the hand. For the equity after each next card, it partitions them by
//! a draw of one more board card. Every method can do this, exact or sampled.
//!
//! A cell that is keyed by a seat's hand is sure to hold that seat's sums, but not the others'.
//! A partition by the flop alone must give one cell to flops that the table's symmetries turn into
//! each other, since a method may count just one of them for all.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::setup::Multiplier;
use super::table::DrawId;
use super::tally::Tally;
use crate::cards::CardSet;
use crate::holding::HandProfile;

/// The name of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CellKey {
    Cards(CardSet),
    HandAndBoard(CardSet, CardSet),
    Classes(HandProfile),
    /// Cards, and the bits of an `f64` by which the analysis will multiply the cell's weight.
    Weighed(CardSet, u64),
}

/// How to sort deals into cells.
pub struct Partition<'a> {
    /// The *keyed* draws: those whose hands decide the cell.
    pub draws: Vec<DrawId>,
    /// Some exact methods keep a seat's results in a ledger, with a row for each hand. A caller
    /// that would have about as many cells as rows can take that as it is, and gets no cells then.
    pub takes_ledger: bool,
    /// Names the cell, given a hand for each of those draws.
    pub key: &'a (dyn Fn(&[CardSet]) -> CellKey + Sync),
}

impl Partition<'_> {
    pub(super) fn keyed_draws(partition: Option<&Self>) -> &[DrawId] {
        match partition {
            Some(partition) => &partition.draws,
            None => &[],
        }
    }
}

/// A tally of all deals, and one for each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Tallies {
    pub whole: Tally,
    /// In the order that they were first met, which is much the quickest to go through.
    pub cells: IndexMap<CellKey, Tally, FxBuildHasher>,
}

impl Tallies {
    pub fn new(seats: usize) -> Self {
        Self {
            whole: Tally::new(seats),
            cells: IndexMap::default(),
        }
    }

    /// Applies `add` to the whole and to a deal's cell. `drawn` starts with the keyed draws' hands.
    pub(super) fn record(
        &mut self,
        partition: Option<&Partition>,
        drawn: &[CardSet],
        add: impl Fn(&mut Tally),
    ) {
        add(&mut self.whole);

        if let Some(partition) = partition {
            add(self.cell(partition, drawn));
        }
    }

    /// The cell of a deal. `drawn` starts with the keyed draws' hands.
    pub(super) fn cell(&mut self, partition: &Partition, drawn: &[CardSet]) -> &mut Tally {
        let key = (partition.key)(&drawn[..partition.draws.len()]);
        let seats = self.whole.seats.len();
        self.cells.entry(key).or_insert_with(|| Tally::new(seats))
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.whole.merge(&other.whole);
        for (key, cell) in other.cells {
            self.cells
                .entry(key)
                .and_modify(|known| known.merge(&cell))
                .or_insert(cell);
        }
    }

    pub(super) fn multiply(&mut self, by: Multiplier) {
        self.whole.multiply(by);
        for cell in self.cells.values_mut() {
            cell.multiply(by);
        }
    }

    /// The cells in the order of their keys, so that sums over them repeat.
    pub fn sorted_cells(&self) -> Vec<(CellKey, &Tally)> {
        let mut cells: Vec<_> = self.cells.iter().map(|(&key, cell)| (key, cell)).collect();
        cells.sort_unstable_by_key(|&(key, _)| key);
        cells
    }

    /// The cells that are named by cards, in order.
    pub fn cells_by_cards(&self) -> impl Iterator<Item = (CardSet, &Tally)> {
        self.sorted_cells()
            .into_iter()
            .filter_map(|(key, cell)| match key {
                CellKey::Cards(cards) => Some((cards, cell)),
                CellKey::HandAndBoard(..) | CellKey::Classes(_) | CellKey::Weighed(..) => None,
            })
    }
}
