//! Steps through lists and grids.

/// One move of a cursor. Negative numbers go up and left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub down: isize,
    pub right: isize,
}

impl Motion {
    pub const UP: Self = Self::vertical(-1);
    pub const DOWN: Self = Self::vertical(1);
    pub const LEFT: Self = Self::horizontal(-1);
    pub const RIGHT: Self = Self::horizontal(1);

    pub const fn vertical(down: isize) -> Self {
        Self { down, right: 0 }
    }

    pub const fn horizontal(right: isize) -> Self {
        Self { down: 0, right }
    }
}

/// The last index of a list of this length, or 0 if the list is empty.
pub fn last_index(length: usize) -> usize {
    length.saturating_sub(1)
}

/// The index that is `by` places on, stopping at either end of the list.
pub fn step_within(index: usize, by: isize, length: usize) -> usize {
    index.saturating_add_signed(by).min(last_index(length))
}

/// The index that is `by` places on, going round from one end of the list to the other.
pub fn step_around(index: usize, by: isize, length: usize) -> usize {
    (index as isize + by).rem_euclid(length.max(1) as isize) as usize
}

/// The item that is `by` places after `current`, going round. An unlisted item counts as the first.
pub fn cycled<T: Copy + PartialEq>(items: &[T], current: T, by: isize) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[step_around(index, by, items.len())]
}
