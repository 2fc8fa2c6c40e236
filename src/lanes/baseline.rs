//! The fallback for any CPU: eight lanes in whatever vector instructions its target always has, or in plain code.

use bytemuck::cast;
use wide::{i16x8, i32x4, u16x8, u64x2};

use super::Kernel;
use super::vector::{LookupTable, Pair, Register, Wide};

#[inline(never)]
pub fn run_baseline<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Wide<Pair<Pair<Baseline>>>>()
}

#[derive(Clone, Copy)]
struct Baseline(u16x8);

impl Register for Baseline {
    type Sum = i32x4;
    memory!(8);
    inlined! {
        fn splat(value: u16) -> Self { Self(u16x8::splat(value)) }
        fn and(self, other: Self) -> Self { Self(self.0 & other.0) }
        fn or(self, other: Self) -> Self { Self(self.0 | other.0) }
        fn xor(self, other: Self) -> Self { Self(self.0 ^ other.0) }
        fn add(self, other: Self) -> Self { Self(self.0 + other.0) }
        fn sub(self, other: Self) -> Self { Self(self.0 - other.0) }
        fn mul(self, other: Self) -> Self { Self(self.0 * other.0) }
        fn mul_high(self, other: Self) -> Self { Self(self.0.mul_keep_high(other.0)) }
        fn max(self, other: Self) -> Self { Self(self.0.saturating_sub(other.0) + other.0) }
        fn equals(self, other: Self) -> Self { Self(self.0.simd_eq(other.0)) }
        fn exceeds_signed(self, other: Self) -> Self { Self(cast(cast::<_, i16x8>(self.0).simd_gt(cast::<_, i16x8>(other.0)))) }
        fn shl(self, bits: u32) -> Self { Self(self.0 << bits) }
        fn shr(self, bits: u32) -> Self { Self(self.0 >> bits) }
        fn add_words(self, other: Self) -> Self { Self(cast(cast::<_, u64x2>(self.0) + cast::<_, u64x2>(other.0))) }
        fn shl_words(self, bits: u32) -> Self { Self(cast(cast::<_, u64x2>(self.0) << bits)) }
        fn shr_words(self, bits: u32) -> Self { Self(cast(cast::<_, u64x2>(self.0) >> bits)) }
        fn any(self) -> bool { cast::<_, u128>(self.0) != 0 }
        fn zero_sum() -> i32x4 { i32x4::ZERO }
        fn dot(self, other: Self, sum: i32x4) -> i32x4 { sum + cast::<_, i16x8>(self.0).dot(cast(other.0)) }
        fn total(sum: i32x4) -> i32 { sum.reduce_add() }
    }

    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(never)]
    fn lookup(self, table: &LookupTable) -> Self {
        Self(
            self.0
                .to_array()
                .map(|lane| table.values[usize::from(lane & 15)])
                .into(),
        )
    }
}
