//! How much of a range some hands are, in whole numbers.
//!
//! The sweep subtracts totals that may be nearly equal. Floats would lose the light hands beside a
//! heavy one, so weights are turned into whole *units*, which are as small as the range's total
//! allows. Sums wrap round on the way, and come out right because each result is a true total.

use std::num::Wrapping;
use std::ops::{Add, Sub};

use bytemuck::Zeroable;

pub trait Amount:
    Copy + Default + Zeroable + Add<Output = Self> + Sub<Output = Self> + Send + Sync + 'static
{
    /// The weight of one unit, for a range of hands with these weights.
    fn unit(weights: &[f64]) -> f64;

    /// One hand of this weight.
    fn of_hand(weight: f64, unit: f64) -> Self;

    /// The amount of the hand with this number, among those of all hands.
    fn look_up(amounts: &[Self], number: usize) -> Self;

    fn hands(self) -> u64;

    fn units(self) -> f64;
}

/// For a range whose hands all weigh the same. Its totals take a quarter of the room.
#[derive(Clone, Copy, Default, Zeroable)]
pub struct Even(Wrapping<u32>);

impl Even {
    const ONE_HAND: Self = Self(Wrapping(1));
}

impl Amount for Even {
    fn unit(weights: &[f64]) -> f64 {
        weights.first().copied().unwrap_or(1.0)
    }

    fn of_hand(_: f64, _: f64) -> Self {
        Self::ONE_HAND
    }

    #[inline(always)]
    fn look_up(_: &[Self], _: usize) -> Self {
        Self::ONE_HAND
    }

    #[inline(always)]
    fn hands(self) -> u64 {
        self.0.0.into()
    }

    #[inline(always)]
    fn units(self) -> f64 {
        self.0.0.into()
    }
}

impl Add for Even {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Even {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// For a range with several weights. Both numbers are added by one instruction.
#[derive(Clone, Copy, Default, Zeroable)]
#[repr(align(16))]
pub struct Weighted {
    hands: Wrapping<i64>,
    units: Wrapping<i64>,
}

impl Weighted {
    /// A whole range has at most two to this power of units, so a true total is never negative.
    const UNIT_BITS: i32 = 62;
}

impl Amount for Weighted {
    /// A power of two, so that weights such as 1 and 0.5 are whole numbers of units.
    fn unit(weights: &[f64]) -> f64 {
        let total: f64 = weights.iter().sum();
        let total_bits = total.max(f64::MIN_POSITIVE).log2().ceil() as i32;
        2.0_f64.powi(total_bits - Self::UNIT_BITS)
    }

    fn of_hand(weight: f64, unit: f64) -> Self {
        Self {
            hands: Wrapping(1),
            units: Wrapping((weight / unit).round() as i64),
        }
    }

    #[inline(always)]
    fn look_up(amounts: &[Self], number: usize) -> Self {
        amounts[number]
    }

    #[inline(always)]
    fn hands(self) -> u64 {
        self.hands.0 as u64
    }

    #[inline(always)]
    fn units(self) -> f64 {
        self.units.0 as f64
    }
}

impl Add for Weighted {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            hands: self.hands + other.hands,
            units: self.units + other.units,
        }
    }
}

impl Sub for Weighted {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self {
            hands: self.hands - other.hands,
            units: self.units - other.units,
        }
    }
}
