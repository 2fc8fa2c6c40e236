//! The naive twin of the exact methods: list every deal, and settle each by the naive evaluator.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::spots::SmallSpot;
use crate::cards::{CardSet, subsets};
use crate::engine::tally::Stats;
use crate::engine::{Stat, Tally};
use crate::eval::naive::{self, Payout};

/// What a run comes to. A seat's share is in whole pots.
#[derive(Clone, Debug)]
pub struct Figures {
    deals: u64,
    weight: f64,
    seats: Vec<Stats<f64>>,
}

impl Figures {
    fn new(seats: usize) -> Self {
        Self {
            deals: 0,
            weight: 0.0,
            seats: vec![Stats::default(); seats],
        }
    }

    pub fn of(tally: &Tally) -> Self {
        let mut figures = Self {
            deals: tally.deals,
            weight: tally.weight,
            ..Self::new(tally.seats.len())
        };
        for (seat, sums) in figures.seats.iter_mut().enumerate() {
            for &stat in Stat::VARIANTS {
                sums[stat] = tally.times(seat, stat);
            }
            sums[Stat::Share] = tally.equity(seat) * tally.weight;
        }
        figures
    }

    fn add(&mut self, payouts: &[Payout], weight: f64, is_split: bool) {
        self.deals += 1;
        self.weight += weight;
        for (sums, payout) in self.seats.iter_mut().zip(payouts) {
            for &stat in Stat::VARIANTS {
                let value = match stat {
                    Stat::Share => payout.share,
                    Stat::Wins => f64::from(payout.main_winners == Some(1)),
                    Stat::Ties => f64::from(payout.main_winners > Some(1)),
                    Stat::Scoops => f64::from(is_split && payout.share == 1.0),
                    Stat::LowWins => f64::from(payout.low_winners == Some(1)),
                    Stat::LowTies => f64::from(payout.low_winners > Some(1)),
                };
                sums[stat] += value * weight;
            }
        }
    }

    /// The same with one seat's sums alone, which is all that a cell of its hands must have.
    pub fn of_seat(&self, seat: usize) -> Self {
        Self {
            seats: vec![self.seats[seat]],
            ..*self
        }
    }

    pub fn assert_close_to(&self, wanted: &Self, spot: &impl std::fmt::Debug) {
        // Sums are judged against the whole weight, however small that is.
        let allowed = 1e-10 * wanted.weight;
        let is_close = |got: f64, wanted: f64| (got - wanted).abs() <= allowed;
        let seats_are_close = self.seats.iter().zip(&wanted.seats).all(|(got, wanted)| {
            Stat::VARIANTS
                .iter()
                .all(|&stat| is_close(got[stat], wanted[stat]))
        });
        assert!(
            self.deals == wanted.deals && is_close(self.weight, wanted.weight) && seats_are_close,
            "got {self:?}\nwanted {wanted:?}\nin {spot:?}"
        );
    }
}

pub struct BruteForce {
    pub whole: Figures,
    pub by_first_hand: BTreeMap<CardSet, Figures>,
}

/// The cards of each seat and, last, of the board.
#[derive(Clone)]
pub struct PartialDeal {
    pub held: Vec<CardSet>,
    pub used: CardSet,
    pub weight: f64,
}

impl BruteForce {
    pub fn of(spot: &SmallSpot) -> Self {
        let seats = spot.ranges.len();
        let mut result = Self {
            whole: Figures::new(seats),
            by_first_hand: BTreeMap::new(),
        };

        for start in legal_starts(spot) {
            let cell = result
                .by_first_hand
                .entry(start.held[0])
                .or_insert_with(|| Figures::new(seats));
            for ending in endings(spot, start) {
                let payouts = naive::showdown(spot.game, &ending.held[..seats], ending.held[seats]);
                cell.add(&payouts, ending.weight, spot.game.is_split());
                result
                    .whole
                    .add(&payouts, ending.weight, spot.game.is_split());
            }
        }
        result
    }
}

/// Every choice of a hand from each range and of a board, with no card used twice.
pub fn legal_starts(spot: &SmallSpot) -> Vec<PartialDeal> {
    let mut deals = vec![PartialDeal {
        held: Vec::new(),
        used: spot.dead,
        weight: 1.0,
    }];
    for hands in spot.ranges.iter().chain([&spot.boards]) {
        let mut extended = Vec::new();
        for deal in &deals {
            for &(hand, weight) in hands.iter().filter(|(hand, _)| !hand.overlaps(deal.used)) {
                let held = [&deal.held[..], &[hand]].concat();
                extended.push(PartialDeal {
                    held,
                    used: deal.used | hand,
                    weight: deal.weight * weight,
                });
            }
        }
        deals = extended;
    }
    deals
}

/// Every way to deal the cards that are still missing.
pub fn endings(spot: &SmallSpot, start: PartialDeal) -> Vec<PartialDeal> {
    let seats = spot.ranges.len();
    let mut deals = vec![start];
    for owner in 0..=seats {
        let shares_seventh = spot.game.is_stud() && 7 * seats > 52 - spot.dead.len();
        let full_size = if owner < seats {
            spot.game.hole_cards() - usize::from(shares_seventh)
        } else {
            spot.game.board_cards() + usize::from(shares_seventh)
        };
        let mut extended = Vec::new();
        for deal in &deals {
            for more in subsets(!deal.used, full_size - deal.held[owner].len()) {
                let mut deal = deal.clone();
                deal.held[owner] |= more;
                deal.used |= more;
                extended.push(deal);
            }
        }
        deals = extended;
    }
    deals
}
