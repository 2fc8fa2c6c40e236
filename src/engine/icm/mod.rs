//! What stacks are worth in a tournament, by the Independent Chip Model of Malmuth and Harville.
//!
//! A player comes first with their share of the chips, and each later place goes the same way among
//! those who are left. With 50, 30 and 20 chips, the first is second with 0.3 * 50/70 + 0.2 * 50/80.
//!
//! One table is worked out set by set of the players who have been placed. A larger field is an
//! integral, which `clocks` explains.

mod clocks;
#[cfg(test)]
mod tests;

use clocks::FieldClocks;
pub use clocks::values_in_a_field;

use crate::limits::PLAYERS;

/// A figure for each seat of a table, and zeros after them.
pub type BySeat = [f64; PLAYERS];

/// A tournament's prizes, as one table plays for them.
pub struct Payouts {
    /// From the first place down.
    prizes: Vec<f64>,
    /// The players at other tables.
    field_size: usize,
    field: Option<FieldClocks>,
}

impl Payouts {
    /// `table` has about the chips that the table will be asked about.
    pub fn new(prizes: &[f64], table: &[f64], field: &[f64]) -> Self {
        Self {
            prizes: prizes.to_vec(),
            field_size: field.len(),
            field: (!field.is_empty()).then(|| FieldClocks::new(field, prizes, table)),
        }
    }

    fn prize(&self, place: usize) -> f64 {
        self.prizes.get(place).copied().unwrap_or(0.0)
    }

    /// What each seat is worth after a hand that it began with `before`. Those who bust in it are
    /// placed by the stacks that they began with, and share their prizes when those are equal.
    pub fn values(&self, stacks: &[f64], before: &[f64]) -> BySeat {
        let (alive, busted): (Vec<usize>, Vec<usize>) =
            (0..stacks.len()).partition(|&seat| stacks[seat] > 0.0);
        let left: Vec<f64> = alive.iter().map(|&seat| stacks[seat]).collect();
        let of_alive = match &self.field {
            Some(field) => field.values(&left),
            None => {
                let by_place = chances_by_place(&left, self.prizes.len());
                std::array::from_fn(|player| {
                    by_place
                        .iter()
                        .zip(&self.prizes)
                        .map(|(chances, prize)| chances[player] * prize)
                        .sum()
                })
            }
        };

        let mut values = BySeat::default();
        for (&seat, value) in alive.iter().zip(of_alive) {
            values[seat] = value;
        }
        for &seat in &busted {
            let count = |is_counted: &dyn Fn(f64) -> bool| {
                busted
                    .iter()
                    .filter(|&&other| is_counted(before[other]))
                    .count()
            };
            let first_place = self.field_size + alive.len() + count(&|stack| stack > before[seat]);
            let tied = count(&|stack| stack == before[seat]);
            values[seat] = (first_place..first_place + tied)
                .map(|place| self.prize(place))
                .sum::<f64>()
                / tied as f64;
        }
        values
    }
}

/// For each of the first `places`, each player's chance of it. The players are one table.
pub fn chances_by_place(stacks: &[f64], places: usize) -> Vec<BySeat> {
    let mut by_place = vec![BySeat::default(); places.min(stacks.len())];
    // By a set of players, as bits, the chance that they take the first places in any order.
    let mut chances = vec![0.0; 1 << stacks.len()];
    chances[0] = 1.0;
    for placed in 0..chances.len() {
        let Some(of_place) = by_place.get_mut(placed.count_ones() as usize) else {
            continue;
        };
        let unplaced = (0..stacks.len()).filter(|player| placed & 1 << player == 0);
        let per_chip = chances[placed] / unplaced.clone().map(|player| stacks[player]).sum::<f64>();
        for player in unplaced {
            of_place[player] += per_chip * stacks[player];
            chances[placed | 1 << player] += per_chip * stacks[player];
        }
    }
    by_place
}
