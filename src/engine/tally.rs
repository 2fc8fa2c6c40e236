//! Sums of showdown results, whole and split into cells.

use rustc_hash::FxHashMap;

use crate::cards::CardSet;
use crate::limits::PLAYERS;

/// A whole pot. Half of it divides evenly among up to ten players.
pub const POT: u16 = 5040;

/// What is summed for each seat. In split games wins and ties are for high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Share,
    Wins,
    Ties,
    Scoops,
    LowWins,
    LowTies,
}

/// Stats in a split game.
pub const STATS: usize = 6;
/// Stats in any other game.
pub const HIGH_STATS: usize = 3;

/// Whole-number sums over some deals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DealCounts {
    pub deals: i64,
    pub seats: [[i64; STATS]; PLAYERS],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SeatTally {
    pub sums: [f64; STATS],
    /// Over independent groups of trials: share times share, and share times weight.
    pub squares: f64,
    pub products: f64,
}

/// Weighted sums over deals.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub deals: u64,
    pub weight: f64,
    /// Independent groups of sampled trials; none in an exact tally.
    pub groups: u64,
    pub(super) weight_squares: f64,
    pub(super) seats: Vec<SeatTally>,
}

impl Tally {
    /// Fewer [effective groups](Self::effective_groups) than this give no firm error.
    pub const FIRM_GROUPS: f64 = 300.0;

    pub fn new(seats: usize) -> Self {
        Self {
            seats: vec![SeatTally::default(); seats],
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, counts: &DealCounts, weight: f64) {
        self.deals += counts.deals as u64;
        self.weight += counts.deals as f64 * weight;
        for (seat, counts) in self.seats.iter_mut().zip(&counts.seats) {
            seat.sums
                .iter_mut()
                .zip(counts)
                .for_each(|(sum, &count)| *sum += count as f64 * weight);
        }
    }

    /// Adds sampled trials that depend on each other and on no others.
    pub(super) fn add_group(&mut self, counts: &DealCounts, weight: f64) {
        self.add(counts, weight);
        let size = counts.deals as f64 * weight;
        self.groups += 1;
        self.weight_squares += size * size;
        for (seat, counts) in self.seats.iter_mut().zip(&counts.seats) {
            let share = counts[Stat::Share as usize] as f64 * weight;
            seat.squares += share * share;
            seat.products += share * size;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.deals += other.deals;
        self.weight += other.weight;
        self.groups += other.groups;
        self.weight_squares += other.weight_squares;
        for (seat, other) in self.seats.iter_mut().zip(&other.seats) {
            seat.sums
                .iter_mut()
                .zip(other.sums)
                .for_each(|(sum, other)| *sum += other);
            seat.squares += other.squares;
            seat.products += other.products;
        }
    }

    /// Lets each exact deal stand for `repeats` deals of this weight.
    pub(super) fn multiply(&mut self, repeats: u64, weight: f64) {
        let factor = repeats as f64 * weight;
        self.deals *= repeats;
        self.weight *= factor;
        self.seats
            .iter_mut()
            .flat_map(|seat| &mut seat.sums)
            .for_each(|sum| *sum *= factor);
    }

    /// The share of the deals, by weight, in which this happened.
    pub fn rate(&self, seat: usize, stat: Stat) -> f64 {
        if self.weight > 0.0 {
            self.seats[seat].sums[stat as usize] / self.weight
        } else {
            0.0
        }
    }

    /// How often this happened: by weight when exact, and in trials when sampled.
    pub fn times(&self, seat: usize, stat: Stat) -> f64 {
        let sum = self.seats[seat].sums[stat as usize];
        if self.groups == 0 {
            sum
        } else {
            (self.rate(seat, stat) * self.deals as f64).round()
        }
    }

    pub fn equity(&self, seat: usize) -> f64 {
        (self.rate(seat, Stat::Share) / f64::from(POT)).clamp(0.0, 1.0)
    }

    /// The number of groups of even weight that would tell as much as these.
    pub fn effective_groups(&self) -> f64 {
        if self.weight_squares > 0.0 {
            self.weight * self.weight / self.weight_squares
        } else {
            0.0
        }
    }

    /// The standard error of the equity, from the spread between groups.
    /// Groups that all agree prove little: what was never seen may still happen three times in so many.
    pub fn std_error(&self, seat: usize) -> f64 {
        let groups = match self.groups {
            0 => return 0.0,
            1 => return 0.5,
            groups => groups as f64,
        };
        let (
            mean,
            SeatTally {
                squares, products, ..
            },
        ) = (self.rate(seat, Stat::Share), self.seats[seat]);
        let spread = (squares - 2.0 * mean * products + mean * mean * self.weight_squares).max(0.0);
        ((spread * groups / (groups - 1.0)).sqrt() / self.weight / f64::from(POT))
            .max((1.5 / self.effective_groups()).min(0.5))
    }

    pub fn worst_error(&self) -> f64 {
        (0..self.seats.len())
            .map(|seat| self.std_error(seat))
            .fold(0.0, f64::max)
    }
}

/// The name of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CellKey {
    Cards(CardSet),
    HandAndBoard(CardSet, CardSet),
    Flags(u32),
}

/// How to sort deals into cells.
pub struct Partition<'a> {
    /// The table's draws whose hands decide the cell.
    pub draws: Vec<usize>,
    pub key: &'a (dyn Fn(&[CardSet]) -> CellKey + Sync),
}

impl Partition<'_> {
    pub(super) fn draws_of(split: Option<&Self>) -> &[usize] {
        split.map_or(&[], |split| &split.draws)
    }
}

/// A tally of all deals, and one for each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Tallies {
    pub whole: Tally,
    pub cells: FxHashMap<CellKey, Tally>,
}

impl Tallies {
    pub fn new(seats: usize) -> Self {
        Self {
            whole: Tally::new(seats),
            cells: FxHashMap::default(),
        }
    }

    /// Applies `add` to the whole, and to the cell of the hands that lead `drawn`.
    pub(super) fn record(
        &mut self,
        split: Option<&Partition>,
        drawn: &[CardSet],
        add: impl Fn(&mut Tally),
    ) {
        add(&mut self.whole);
        if let Some(split) = split {
            let seats = self.whole.seats.len();
            add(self
                .cells
                .entry((split.key)(&drawn[..split.draws.len()]))
                .or_insert_with(|| Tally::new(seats)));
        }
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

    /// The cells that are keyed by cards, in order.
    pub fn cells_by_cards(&self) -> impl Iterator<Item = (CardSet, &Tally)> {
        self.sorted_cells().into_iter().filter_map(|(key, cell)| {
            if let CellKey::Cards(cards) = key {
                Some((cards, cell))
            } else {
                None
            }
        })
    }

    /// The cells in the order of their keys, so that sums over them repeat.
    pub fn sorted_cells(&self) -> Vec<(CellKey, &Tally)> {
        let mut cells: Vec<(CellKey, &Tally)> =
            self.cells.iter().map(|(&key, cell)| (key, cell)).collect();
        cells.sort_unstable_by_key(|cell| cell.0);
        cells
    }
}
