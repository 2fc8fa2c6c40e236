//! Sets of classes, and all that one hand has.

use std::fmt;

use strum::VariantArray;

use super::class::HandClass;

/// Any number of classes, as one bit for each in their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandClassSet(u128);

const _: () = assert!(HandClass::VARIANTS.len() <= u128::BITS as usize);

impl HandClassSet {
    pub const EMPTY: Self = Self(0);

    pub const fn of(class: HandClass) -> Self {
        Self(1 << class as u32)
    }

    pub fn insert(&mut self, class: HandClass) {
        self.0 |= Self::of(class).0;
    }

    pub fn insert_if(&mut self, is_in_class: bool, class: HandClass) {
        if is_in_class {
            self.insert(class);
        }
    }

    pub const fn contains(self, class: HandClass) -> bool {
        self.overlaps(Self::of(class))
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The classes, in order.
    pub fn iter(self) -> impl Iterator<Item = HandClass> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = *HandClass::VARIANTS.get(rest.trailing_zeros() as usize)?;
            rest &= !Self::of(first).0;
            Some(first)
        })
    }
}

impl Extend<HandClass> for HandClassSet {
    fn extend<I: IntoIterator<Item = HandClass>>(&mut self, classes: I) {
        for class in classes {
            self.insert(class);
        }
    }
}

impl FromIterator<HandClass> for HandClassSet {
    fn from_iter<I: IntoIterator<Item = HandClass>>(classes: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(classes);
        set
    }
}

impl fmt::Debug for HandClassSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// What one hand has on a board: its made class, its draws and its finer classes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandProfile {
    pub(crate) classes: HandClassSet,
    pub(crate) straight_outs: u8,
    pub(crate) nut_straight_outs: u8,
}

impl HandProfile {
    /// Whether it is in this class.
    pub fn is(self, class: HandClass) -> bool {
        self.classes.contains(class)
    }

    /// Every class that it is in.
    pub fn classes(self) -> impl Iterator<Item = HandClass> {
        self.classes.iter()
    }

    /// The unseen cards that would give it a straight. There are none once it has one, or better.
    pub fn straight_outs(self) -> usize {
        self.straight_outs.into()
    }

    /// In Omaha, those of them that make the highest straight.
    pub fn nut_straight_outs(self) -> usize {
        self.nut_straight_outs.into()
    }
}
