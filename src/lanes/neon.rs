//! NEON registers.
//!
//! Condition for every `unsafe` block here: the CPU has NEON. The type is private, and reaches a
//! kernel only through `run_neon`, which requires it.

use std::arch::aarch64::*;

use bytemuck::cast;

use super::Kernel;
use super::vector::{LookupTable, Pair, Register, Wide};

pub fn has_neon() -> bool {
    std::arch::is_aarch64_feature_detected!("neon")
}

#[target_feature(enable = "neon")]
pub fn run_neon<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Wide<Pair<Pair<Neon>>>>()
}

#[derive(Clone, Copy)]
struct Neon(uint16x8_t);

impl Register for Neon {
    type Sum = int32x4_t;
    memory!(8);
    apart!("neon");
    intrinsics! {
        fn splat(value: u16) -> Self { Self(vdupq_n_u16(value)) }
        fn and(self, other: Self) -> Self { Self(vandq_u16(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(vorrq_u16(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(veorq_u16(self.0, other.0)) }
        fn add(self, other: Self) -> Self { Self(vaddq_u16(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(vsubq_u16(self.0, other.0)) }
        fn mul(self, other: Self) -> Self { Self(vmulq_u16(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(vmaxq_u16(self.0, other.0)) }
        fn equals(self, other: Self) -> Self { Self(vceqq_u16(self.0, other.0)) }
        fn exceeds_signed(self, other: Self) -> Self { Self(vcgtq_s16(cast(self.0), cast(other.0))) }
        fn shl(self, bits: u32) -> Self { Self(vshlq_u16(self.0, vdupq_n_s16(bits as i16))) }
        fn shr(self, bits: u32) -> Self { Self(vshlq_u16(self.0, vdupq_n_s16(-(bits as i16)))) }
        fn add_words(self, other: Self) -> Self { Self(vreinterpretq_u16_u64(vaddq_u64(vreinterpretq_u64_u16(self.0), vreinterpretq_u64_u16(other.0)))) }
        fn shl_words(self, bits: u32) -> Self { Self(vreinterpretq_u16_u64(vshlq_u64(vreinterpretq_u64_u16(self.0), vdupq_n_s64(bits.into())))) }
        fn shr_words(self, bits: u32) -> Self { Self(vreinterpretq_u16_u64(vshlq_u64(vreinterpretq_u64_u16(self.0), vdupq_n_s64(-i64::from(bits))))) }
        fn any(self) -> bool { vmaxvq_u16(self.0) != 0 }
        fn zero_sum() -> int32x4_t { vdupq_n_s32(0) }
        fn total(sum: int32x4_t) -> i32 { vaddvq_s32(sum) }
        fn mul_high(self, other: Self) -> Self {{
            let low = vmull_u16(vget_low_u16(self.0), vget_low_u16(other.0));
            Self(vuzp2q_u16(cast(low), cast(vmull_high_u16(self.0, other.0))))
        }}
        fn dot(self, other: Self, sum: int32x4_t) -> int32x4_t {{
            let (left, right): (int16x8_t, int16x8_t) = (cast(self.0), cast(other.0));
            vmlal_high_s16(vmlal_s16(sum, vget_low_s16(left), vget_low_s16(right)), left, right)
        }}
        fn lookup(self, table: &LookupTable) -> Self {{
            // Lane value i asks for bytes 2i and 2i + 1.
            let bytes = vmlaq_n_u16(vdupq_n_u16(0x0100), self.0, 0x0202);
            Self(cast(vqtbl2q_u8(cast(table.values), cast(bytes))))
        }}
    }
}
