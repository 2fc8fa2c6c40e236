//! NEON registers.
//!
//! Condition for every `unsafe` block here: the CPU has NEON. The type is private, and reaches a
//! kernel only through `run_neon`, which requires it.

use std::arch::aarch64::*;

use bytemuck::{Pod, Zeroable, cast};

use super::interface::Kernel;
use super::register::{Pair, Register};
use super::row::LookupTable;
use super::vector::Vector;

pub fn has_neon() -> bool {
    std::arch::is_aarch64_feature_detected!("neon")
}

#[target_feature(enable = "neon")]
pub fn run_neon<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Vector<Pair<Pair<Neon>>>>()
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Neon(uint16x8_t);

impl Register for Neon {
    type Sum = int32x4_t;

    with_features!("neon");

    intrinsics! {
        fn splat(value: u16) -> Self {
            Self(vdupq_n_u16(value))
        }

        fn and(self, other: Self) -> Self {
            Self(vandq_u16(self.0, other.0))
        }

        fn or(self, other: Self) -> Self {
            Self(vorrq_u16(self.0, other.0))
        }

        fn xor(self, other: Self) -> Self {
            Self(veorq_u16(self.0, other.0))
        }

        fn add(self, other: Self) -> Self {
            Self(vaddq_u16(self.0, other.0))
        }

        fn sub(self, other: Self) -> Self {
            Self(vsubq_u16(self.0, other.0))
        }

        fn mul(self, other: Self) -> Self {
            Self(vmulq_u16(self.0, other.0))
        }

        fn mul_high(self, other: Self) -> Self {
            let first_products = vmull_u16(vget_low_u16(self.0), vget_low_u16(other.0));
            let last_products = vmull_high_u16(self.0, other.0);
            Self(vuzp2q_u16(cast(first_products), cast(last_products)))
        }

        fn max(self, other: Self) -> Self {
            Self(vmaxq_u16(self.0, other.0))
        }

        fn equals(self, other: Self) -> Self {
            Self(vceqq_u16(self.0, other.0))
        }

        fn exceeds_signed(self, other: Self) -> Self {
            Self(vcgtq_s16(cast(self.0), cast(other.0)))
        }

        fn shl(self, bits: u32) -> Self {
            Self(vshlq_u16(self.0, vdupq_n_s16(bits as i16)))
        }

        fn shr(self, bits: u32) -> Self {
            // NEON shifts right by shifting left a negative number of bits.
            Self(vshlq_u16(self.0, vdupq_n_s16(-(bits as i16))))
        }

        fn bump_bytes_above(self, other: Self, _ones: Self) -> Self {
            let is_above = vcgtq_s8(cast(self.0), cast(other.0));
            Self(cast(vsubq_u8(cast(self.0), is_above)))
        }

        fn add_words(self, other: Self) -> Self {
            Self(cast(vaddq_u64(cast(self.0), cast(other.0))))
        }

        fn shl_words(self, bits: u32) -> Self {
            Self(cast(vshlq_u64(cast(self.0), vdupq_n_s64(i64::from(bits)))))
        }

        fn shr_words(self, bits: u32) -> Self {
            Self(cast(vshlq_u64(cast(self.0), vdupq_n_s64(-i64::from(bits)))))
        }

        fn lookup(self, table: &LookupTable) -> Self {
            // A lane of value i asks for bytes 2i and 2i + 1.
            let bytes = vmlaq_n_u16(vdupq_n_u16(0x0100), self.0, 0x0202);
            Self(cast(vqtbl2q_u8(cast(table.values), cast(bytes))))
        }

        fn any(self) -> bool {
            vmaxvq_u16(self.0) != 0
        }

        fn zero_sum() -> Self::Sum {
            vdupq_n_s32(0)
        }

        fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum {
            let left: int16x8_t = cast(self.0);
            let right: int16x8_t = cast(other.0);
            let with_first_half = vmlal_s16(sum, vget_low_s16(left), vget_low_s16(right));
            vmlal_high_s16(with_first_half, left, right)
        }

        fn total(sum: Self::Sum) -> i32 {
            vaddvq_s32(sum)
        }
    }
}
