//! An amount of a range.

use std::ops::{AddAssign, Mul};

/// A number of hands, measured in two ways.
#[derive(Clone, Copy, Default)]
pub struct Portion {
    /// With every hand counting the same.
    pub by_count: f64,
    /// With every hand counting by its weight.
    pub by_weight: f64,
}

impl AddAssign for Portion {
    fn add_assign(&mut self, other: Self) {
        self.by_count += other.by_count;
        self.by_weight += other.by_weight;
    }
}

impl Mul<f64> for Portion {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self {
            by_count: self.by_count * factor,
            by_weight: self.by_weight * factor,
        }
    }
}
