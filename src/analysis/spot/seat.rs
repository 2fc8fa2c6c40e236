//! A player's place in a spot.

use crate::error::Field;

/// A player's place among the ranges of a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat(usize);

impl Seat {
    pub const FIRST: Self = Self(0);

    pub const fn at(index: usize) -> Self {
        Self(index)
    }

    /// Counted from 0, as the engine does.
    pub const fn index(self) -> usize {
        self.0
    }

    /// Counted from 1, as requests, reports and messages do.
    pub const fn number(self) -> usize {
        self.0 + 1
    }

    /// The field of the request that holds this seat's range.
    pub const fn field(self) -> Field {
        Field::Range(self.0)
    }

    /// The seats before this one.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        (0..self.0).map(Self)
    }
}
