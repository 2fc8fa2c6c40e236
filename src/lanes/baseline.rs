//! The fallback for any CPU: eight lanes in whatever vector instructions its target always has,
//! which on x86-64 is SSE2, or else in plain code.

use bytemuck::{Pod, Zeroable, cast};
use wide::{i16x8, i32x4, u16x8, u64x2};

use super::interface::Kernel;
use super::register::{Pair, Register};
use super::row::LookupTable;
use super::vector::Vector;

#[inline(never)]
pub fn run_baseline<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Vector<Pair<Pair<Baseline>>>>()
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Baseline(u16x8);

impl Baseline {
    #[inline(always)]
    fn signed(self) -> i16x8 {
        cast(self.0)
    }

    #[inline(always)]
    fn words(self) -> u64x2 {
        cast(self.0)
    }
}

impl Register for Baseline {
    type Sum = i32x4;

    inlined! {
        fn splat(value: u16) -> Self {
            Self(u16x8::splat(value))
        }

        fn and(self, other: Self) -> Self {
            Self(self.0 & other.0)
        }

        fn or(self, other: Self) -> Self {
            Self(self.0 | other.0)
        }

        fn xor(self, other: Self) -> Self {
            Self(self.0 ^ other.0)
        }

        fn add(self, other: Self) -> Self {
            Self(self.0 + other.0)
        }

        fn sub(self, other: Self) -> Self {
            Self(self.0 - other.0)
        }

        fn mul(self, other: Self) -> Self {
            Self(self.0 * other.0)
        }

        fn mul_high(self, other: Self) -> Self {
            Self(self.0.mul_keep_high(other.0))
        }

        fn max(self, other: Self) -> Self {
            // SSE2 has no unsigned maximum.
            Self(self.0.saturating_sub(other.0) + other.0)
        }

        fn equals(self, other: Self) -> Self {
            Self(self.0.simd_eq(other.0))
        }

        fn exceeds_signed(self, other: Self) -> Self {
            Self(cast(self.signed().simd_gt(other.signed())))
        }

        fn shl(self, bits: u32) -> Self {
            Self(self.0 << bits)
        }

        fn shr(self, bits: u32) -> Self {
            Self(self.0 >> bits)
        }

        fn add_words(self, other: Self) -> Self {
            Self(cast(self.words() + other.words()))
        }

        fn shl_words(self, bits: u32) -> Self {
            Self(cast(self.words() << bits))
        }

        fn shr_words(self, bits: u32) -> Self {
            Self(cast(self.words() >> bits))
        }

        fn any(self) -> bool {
            cast::<_, u128>(self.0) != 0
        }

        fn zero_sum() -> Self::Sum {
            i32x4::ZERO
        }

        fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum {
            sum + self.signed().dot(other.signed())
        }

        fn total(sum: Self::Sum) -> i32 {
            sum.reduce_add()
        }
    }

    #[inline(never)]
    fn lookup(self, table: &LookupTable) -> Self {
        Self(self.0.to_array().map(|lane| table.get(lane)).into())
    }

    // With four registers to a vector, these kernels take longer to compile than all the others
    // together. A debug build only has to test them, so there each operation stays a call.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn operation<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
