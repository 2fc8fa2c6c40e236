//! Who cards are dealt to: a seat or a board.

use std::ops::{Index, IndexMut};

use super::prizes::MOST_BOARDS;
use crate::limits::PLAYERS;

/// A seat or a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(usize);

impl Owner {
    pub const BOARD: Self = Self(PLAYERS);
    pub(super) const SECOND_BOARD: Self = Self(PLAYERS + 1);
    pub(super) const BOARDS: [Self; MOST_BOARDS] = [Self::BOARD, Self::SECOND_BOARD];

    /// The player in this seat, counted from 0.
    #[inline(always)]
    pub fn seat(seat: usize) -> Self {
        debug_assert!(seat < PLAYERS);
        Self(seat)
    }

    /// The owner's seat, or `None` for a board.
    #[inline(always)]
    pub(super) fn as_seat(self) -> Option<usize> {
        (self.0 < PLAYERS).then_some(self.0)
    }

    /// Each of so many seats, and then of so many boards.
    pub(super) fn all(seats: usize, boards: usize) -> impl Iterator<Item = Self> {
        (0..seats).chain(PLAYERS..PLAYERS + boards).map(Self)
    }
}

/// A value for each seat and for each board.
#[derive(Clone, Copy, Debug, Default)]
pub struct ByOwner<T>([T; PLAYERS + MOST_BOARDS]);

impl<T: Copy> ByOwner<T> {
    #[inline(always)]
    pub fn filled_with(value: T) -> Self {
        Self([value; PLAYERS + MOST_BOARDS])
    }

    /// The values of every seat, empty ones too, and last the boards'.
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
