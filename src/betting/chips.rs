//! Amounts of chips, and what a table plays for. Chips are whole numbers, so that none is ever lost.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::game::Street;

/// In millionths of a unit. That is a big blind at a rule file's table, and in a hand history
/// whatever the hand was played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chips(i64);

impl Chips {
    pub const ZERO: Self = Self(0);
    pub const SMALL_BLIND: Self = Self(500_000);
    pub const BIG_BLIND: Self = Self(1_000_000);

    /// More than any table holds, and little enough that sums of it cannot overflow.
    const MAX_UNITS: f64 = 1e11;

    /// The nearest amount to so many units.
    pub fn from_units(units: f64) -> Self {
        let units = units.clamp(-Self::MAX_UNITS, Self::MAX_UNITS);
        Self((units * Self::BIG_BLIND.0 as f64).round() as i64)
    }

    pub fn in_units(self) -> f64 {
        self.0 as f64 / Self::BIG_BLIND.0 as f64
    }

    /// One of so many equal parts, rounded down.
    pub fn part(self, parts: usize) -> Self {
        Self(self.0 / parts as i64)
    }

    pub fn times(self, factor: usize) -> Self {
        Self(self.0 * factor as i64)
    }
}

/// In units.
impl fmt::Display for Chips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_units().fmt(f)
    }
}

impl Add for Chips {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Chips {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Chips {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Chips {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Chips {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// How much a player may bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Limit {
    /// Up to the whole stack.
    #[default]
    No,
    /// Up to the size of the pot.
    Pot,
    /// One big blind, or two on the turn and the river, at most four times a street.
    Fixed,
}

impl Limit {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::No => "no",
            Self::Pot => "pot",
            Self::Fixed => "fixed",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stakes {
    pub limit: Limit,
    /// From every player.
    pub ante: Chips,
}

impl Stakes {
    /// The least that a player may bet on this street, which in fixed limit is also the most.
    pub fn bet_on(self, street: Street) -> Chips {
        match (self.limit, street) {
            (Limit::Fixed, Street::Turn | Street::River) => Chips::BIG_BLIND.times(2),
            _ => Chips::BIG_BLIND,
        }
    }
}
