//! A register as a plain array: with one lane the scalar form, and with more the tests' model of each width.

use super::vector::{LookupTable, Register, Wide};

#[derive(Clone, Copy)]
pub struct Portable<const LANES: usize>([u16; LANES]);

/// One lane, for evaluating one hand with the code that evaluates many.
pub type Single = Wide<Portable<1>>;

impl Single {
    #[inline(always)]
    pub fn get(self) -> u16 {
        self.0.0[0]
    }
}

impl<const LANES: usize> Portable<LANES> {
    fn word_by_word(mut self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        for (word, &other) in self
            .0
            .as_chunks_mut::<4>()
            .0
            .iter_mut()
            .zip(other.0.as_chunks::<4>().0)
        {
            *word = bytemuck::cast(operation(bytemuck::cast(*word), bytemuck::cast(other)));
        }
        self
    }
}

macro_rules! lane_by_lane {
    ($($name:ident($($argument:ident: $kind:ty)?) => |$index:ident, $lane:ident| $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $argument: $kind)?) -> Self {
            let operation = || {
                let mut lanes = [0; LANES];
                for $index in 0..LANES {
                    let $lane = self.0[$index];
                    lanes[$index] = $value;
                }
                Self(lanes)
            };
            // Left inline, the lane loops of a whole kernel take the compiler minutes.
            if LANES == 1 { operation() } else { Self::apart(operation) }
        }
    )*};
}

impl<const LANES: usize> Register for Portable<LANES> {
    const LANES: usize = LANES;
    type Sum = i32;

    lane_by_lane! {
        and(other: Self) => |index, lane| lane & other.0[index];
        or(other: Self) => |index, lane| lane | other.0[index];
        xor(other: Self) => |index, lane| lane ^ other.0[index];
        add(other: Self) => |index, lane| lane.wrapping_add(other.0[index]);
        sub(other: Self) => |index, lane| lane.wrapping_sub(other.0[index]);
        mul(other: Self) => |index, lane| lane.wrapping_mul(other.0[index]);
        mul_high(other: Self) => |index, lane| (u32::from(lane).wrapping_mul(other.0[index].into()) >> 16) as u16;
        max(other: Self) => |index, lane| lane.max(other.0[index]);
        equals(other: Self) => |index, lane| u16::from(lane == other.0[index]).wrapping_neg();
        exceeds_signed(other: Self) => |index, lane| u16::from(lane as i16 > other.0[index] as i16).wrapping_neg();
        shl(bits: u32) => |index, lane| lane << bits;
        shr(bits: u32) => |index, lane| lane >> bits;
        lookup(table: &LookupTable) => |index, lane| table.values[usize::from(lane & 15)];
    }

    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    inlined! {
        fn add_words(self, other: Self) -> Self { self.word_by_word(other, u64::wrapping_add) }
        fn shl_words(self, bits: u32) -> Self { self.word_by_word(self, |word, _| word << bits) }
        fn shr_words(self, bits: u32) -> Self { self.word_by_word(self, |word, _| word >> bits) }
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    fn load(from: &[u16]) -> Self {
        let mut lanes = [0; LANES];
        lanes.copy_from_slice(&from[..LANES]);
        Self(lanes)
    }

    #[inline(always)]
    fn store(self, to: &mut [u16]) {
        to[..LANES].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0 != [0; LANES]
    }

    #[inline(always)]
    fn zero_sum() -> i32 {
        0
    }

    #[inline(always)]
    fn dot(self, other: Self, mut sum: i32) -> i32 {
        for index in 0..LANES {
            sum += i32::from(self.0[index] as i16) * i32::from(other.0[index] as i16);
        }
        sum
    }

    #[inline(always)]
    fn total(sum: i32) -> i32 {
        sum
    }
}
