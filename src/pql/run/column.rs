//! One operation's values for a batch of deals.

use std::ops::{BitAnd, BitOr, Sub};

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::game::Game;
use crate::lanes::WIDTH;
use crate::pql::value::{Kind, Value};

pub type LaneValues = [Value; WIDTH];

/// Some of a batch's deals, as a bit for each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LaneSet(u32);

impl LaneSet {
    pub fn first(count: usize) -> Self {
        Self(((1_u64 << count) - 1) as u32)
    }

    /// Those in which a condition holds.
    #[inline]
    pub fn where_true(column: &LaneValues) -> Self {
        let bits = column
            .iter()
            .enumerate()
            .map(|(lane, value)| u32::from(value.is_true()) << lane);
        Self(bits.fold(0, u32::bitor))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn contains(self, lane: usize) -> bool {
        self.0 >> lane & 1 == 1
    }

    /// All the lanes from the first up to the one that is the `count`th of these.
    pub fn up_to_nth(self, count: usize) -> Self {
        Self::first(self.iter().take(count).last().map_or(0, |lane| lane + 1))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl BitAnd for LaneSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for LaneSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for LaneSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

pub struct Strings {
    texts: IndexSet<String, FxBuildHasher>,
    /// Making a text is slow, and most values come again and again.
    printed: FxHashMap<(Kind, Value), Value>,
    joined: FxHashMap<[Value; 2], Value>,
}

impl Strings {
    /// `written` are the program's own.
    pub fn new(written: &IndexSet<String, FxBuildHasher>) -> Self {
        Self {
            texts: written.clone(),
            printed: FxHashMap::default(),
            joined: FxHashMap::default(),
        }
    }

    pub fn text(&self, string: Value) -> &str {
        &self.texts[string.as_index()]
    }

    pub fn print(&mut self, value: Value, kind: Kind, game: Game) -> Value {
        let add = || self.texts.insert_full(value.printed(kind, game)).0.into();
        *self.printed.entry((kind, value)).or_insert_with(add)
    }

    pub fn join(&mut self, sides: [Value; 2]) -> Value {
        if sides.iter().any(|side| side.is_none()) {
            return Value::NONE;
        }
        let add = || {
            let text = sides
                .map(|side| self.texts[side.as_index()].as_str())
                .concat();
            self.texts.insert_full(text).0.into()
        };
        *self.joined.entry(sides).or_insert_with(add)
    }
}
