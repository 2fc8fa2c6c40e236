//! Sharing out a pot between two seats, for many deals at once.

use strum::VariantArray;

use crate::engine::hand_totals::SeatSums;
use crate::engine::tally::{POT, Stat, Tally};

/// Some deals between two seats as one of them sees them, by the game's main ranking.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeadsUpResult {
    pub deals: u64,
    /// The weight of those that it wins.
    pub wins: f64,
    pub ties: f64,
    pub losses: f64,
}

/// What becomes of the low half, which is the same in all the deals of a [`HeadsUpResult`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LowHalf {
    /// The game has none.
    NotPlayed,
    /// Neither seat has a low, so it goes with the high half.
    Unclaimed,
    Won,
    Shared,
    Lost,
}

impl LowHalf {
    /// As the other seat sees it.
    fn reversed(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Lost => Self::Won,
            Self::NotPlayed | Self::Unclaimed | Self::Shared => self,
        }
    }
}

impl HeadsUpResult {
    /// As the other seat sees it.
    fn reversed(self) -> Self {
        Self {
            wins: self.losses,
            losses: self.wins,
            ..self
        }
    }

    #[inline(always)]
    pub fn add(&mut self, other: Self) {
        self.deals += other.deals;
        self.wins += other.wins;
        self.ties += other.ties;
        self.losses += other.losses;
    }

    /// Adds what the seat gets from these deals to its sums.
    #[inline(always)]
    pub fn credit(self, low_half: LowHalf, sums: &mut SeatSums) {
        let weight = self.wins + self.ties + self.losses;
        sums.deals += self.deals;
        sums.weight += weight;
        sums.stats[Stat::Wins] += self.wins;
        sums.stats[Stat::Ties] += self.ties;

        let high_pots = self.wins + self.ties / 2.0;
        let low_pots = match low_half {
            LowHalf::NotPlayed => high_pots,
            LowHalf::Unclaimed => {
                sums.stats[Stat::Scoops] += self.wins;
                high_pots
            }
            LowHalf::Won => {
                sums.stats[Stat::Scoops] += self.wins;
                sums.stats[Stat::LowWins] += weight;
                weight
            }
            LowHalf::Shared => {
                sums.stats[Stat::LowTies] += weight;
                weight / 2.0
            }
            LowHalf::Lost => 0.0,
        };
        sums.stats[Stat::Share] += (high_pots + low_pots) * f64::from(POT / 2);
    }

    /// Adds these deals to the tally of a table of two, where `seat` is the one that sees them so.
    pub fn settle(self, low_half: LowHalf, seat: usize, tally: &mut Tally) {
        let mut own = SeatSums::default();
        self.credit(low_half, &mut own);
        let mut other = SeatSums::default();
        self.reversed().credit(low_half.reversed(), &mut other);

        tally.deals += own.deals;
        tally.weight += own.weight;
        for &stat in Stat::VARIANTS {
            tally.seats[seat].sums[stat] += own.stats[stat];
            tally.seats[1 - seat].sums[stat] += other.stats[stat];
        }
    }
}
