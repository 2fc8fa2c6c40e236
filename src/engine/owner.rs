//! Who cards are dealt to: a seat or the board.

use std::ops::{Index, IndexMut};

use crate::limits::PLAYERS;

/// A seat or the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(usize);

impl Owner {
    pub const BOARD: Self = Self(PLAYERS);

    /// The player in this seat, counted from 0.
    #[inline(always)]
    pub fn seat(seat: usize) -> Self {
        debug_assert!(seat < PLAYERS);
        Self(seat)
    }

    /// The owner's seat, or `None` for the board.
    #[inline(always)]
    pub(super) fn as_seat(self) -> Option<usize> {
        (self != Self::BOARD).then_some(self.0)
    }

    /// Each of so many seats, and then the board.
    pub(super) fn all(seats: usize) -> impl Iterator<Item = Self> {
        (0..seats).map(Self).chain([Self::BOARD])
    }
}

/// A value for each seat and for the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct ByOwner<T>([T; PLAYERS + 1]);

impl<T: Copy> ByOwner<T> {
    #[inline(always)]
    pub fn filled_with(value: T) -> Self {
        Self([value; PLAYERS + 1])
    }

    /// The values of every seat, empty ones too, and last the board's.
    pub fn values(&self) -> impl Iterator<Item = T> {
        self.0.into_iter()
    }

    /// The values of the first `seats` seats.
    pub fn of_seats(&self, seats: usize) -> &[T] {
        &self.0[..seats]
    }
}

impl<T> Index<Owner> for ByOwner<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, owner: Owner) -> &T {
        &self.0[owner.0]
    }
}

impl<T> IndexMut<Owner> for ByOwner<T> {
    #[inline(always)]
    fn index_mut(&mut self, owner: Owner) -> &mut T {
        &mut self.0[owner.0]
    }
}
