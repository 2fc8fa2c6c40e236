//! Sorting deals into cells, which is how an analysis sees more of a run than its sum.
//!
//! For the equity of each hand in a range, the analysis partitions the deals by that seat's draw
//! and names each cell after the hand. For the equity after each next card, it partitions them by
//! a draw of one more board card. Every method can do this, exact or sampled.
//!
//! A cell that is keyed by a seat's hand is sure to hold that seat's sums, but not the others'.
//! A partition by the flop alone, or by one draw with many rows, must give one cell to cards that the
//! table's symmetries turn into each other, since a method may play just one of them for all.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::sampled::ShownDeal;
use super::setup::Multiplier;
use super::table::DrawId;
use super::tally::Tally;
use crate::cards::CardSet;
use crate::engine::RowError;
use crate::holding::HandProfile;

/// The name of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CellKey {
    Cards(CardSet),
    HandAndBoard(CardSet, CardSet),
    Classes(HandProfile),
}

/// How to sort deals into cells.
pub struct Partition<'a> {
    /// The *keyed* draws: those whose hands decide the cell.
    pub draws: Vec<DrawId>,
    /// Some exact methods keep a seat's results in hand totals, with a row for each hand. A caller
    /// that would have about as many cells as rows can take that as it is, and gets no cells then.
    pub takes_hand_totals: bool,
    /// Names the cell, given a hand for each of those draws.
    pub key: &'a (dyn Fn(&[CardSet]) -> CellKey + Sync),
    /// The rows that the cells are for, which a precision holds for too.
    pub rows: Rows<'a>,
}

/// The rows of a report.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    /// About how many there are, or one over the share of the deals that the rarest has.
    pub count: u64,
    /// The standard error that has to be within the precision.
    pub error: &'a (dyn Fn(&Tallies) -> f64 + Sync),
}

impl Rows<'_> {
    /// For cells that are never sampled to a precision.
    pub const NONE: Self = Self {
        count: 0,
        error: &|_| 0.0,
    };
}

impl Partition<'_> {
    pub(super) fn row_count(partition: Option<&Self>) -> u64 {
        partition.map_or(0, |partition| partition.rows.count)
    }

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
    /// The deals themselves, where a sample has only a few.
    pub shown: Vec<ShownDeal>,
}

impl Tallies {
    pub fn new(seats: usize) -> Self {
        Self {
            whole: Tally::new(seats),
            cells: IndexMap::default(),
            shown: Vec::new(),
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
        self.shown.extend(other.shown);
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

    /// The error of the cells, each as a row with the error that `error_of` gives it.
    pub fn error_of_cells(&self, error_of: impl Fn(&Tally) -> f64) -> f64 {
        let row = |cell: &Tally| RowError {
            weight: cell.weight,
            std_error: error_of(cell),
        };
        RowError::of_most(self.cells.values().map(row).collect())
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
                CellKey::HandAndBoard(..) | CellKey::Classes(_) => None,
            })
    }
}
