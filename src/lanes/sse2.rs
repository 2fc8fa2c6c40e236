//! SSE2 registers, which are the fallback on x86-64.
//!
//! Condition for every `unsafe` block here: the CPU has SSE2. Every x86-64 CPU does.

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable, cast};

use super::interface::Kernel;
use super::register::{Pair, Register};
use super::row::LookupTable;
use super::vector::Vector;

#[inline(never)]
pub fn run_fallback<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Vector<Pair<Pair<Sse2>>>>()
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Sse2(__m128i);

impl Register for Sse2 {
    type Sum = __m128i;

    intrinsics! {
        fn splat(value: u16) -> Self {
            Self(_mm_set1_epi16(value as i16))
        }

        fn and(self, other: Self) -> Self {
            Self(_mm_and_si128(self.0, other.0))
        }

        fn or(self, other: Self) -> Self {
            Self(_mm_or_si128(self.0, other.0))
        }

        fn xor(self, other: Self) -> Self {
            Self(_mm_xor_si128(self.0, other.0))
        }

        fn add(self, other: Self) -> Self {
            Self(_mm_add_epi16(self.0, other.0))
        }

        fn sub(self, other: Self) -> Self {
            Self(_mm_sub_epi16(self.0, other.0))
        }

        fn mul(self, other: Self) -> Self {
            Self(_mm_mullo_epi16(self.0, other.0))
        }

        fn mul_high(self, other: Self) -> Self {
            Self(_mm_mulhi_epu16(self.0, other.0))
        }

        fn max(self, other: Self) -> Self {
            // SSE2 has no unsigned maximum, but its subtraction can stop at zero.
            Self(_mm_add_epi16(_mm_subs_epu16(self.0, other.0), other.0))
        }

        fn equals(self, other: Self) -> Self {
            Self(_mm_cmpeq_epi16(self.0, other.0))
        }

        fn exceeds_signed(self, other: Self) -> Self {
            Self(_mm_cmpgt_epi16(self.0, other.0))
        }

        fn shl(self, bits: u32) -> Self {
            Self(_mm_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn shr(self, bits: u32) -> Self {
            Self(_mm_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn bump_bytes_above(self, other: Self, _ones: Self) -> Self {
            Self(_mm_sub_epi8(self.0, _mm_cmpgt_epi8(self.0, other.0)))
        }

        fn add_words(self, other: Self) -> Self {
            Self(_mm_add_epi64(self.0, other.0))
        }

        fn shl_words(self, bits: u32) -> Self {
            Self(_mm_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn shr_words(self, bits: u32) -> Self {
            Self(_mm_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn zero_sum() -> Self::Sum {
            _mm_setzero_si128()
        }

        fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum {
            _mm_add_epi32(sum, _mm_madd_epi16(self.0, other.0))
        }
    }

    #[inline(always)]
    fn any(self) -> bool {
        cast::<_, u128>(self.0) != 0
    }

    #[inline(always)]
    fn total(sum: Self::Sum) -> i32 {
        let parts: [i32; 4] = cast(sum);
        parts.into_iter().fold(0, i32::wrapping_add)
    }

    /// SSE2 has no shuffle by index, so this goes lane by lane.
    #[inline(never)]
    fn lookup(self, table: &LookupTable) -> Self {
        let lanes: [u16; 8] = cast(self.0);
        Self(cast(lanes.map(|lane| table.get(lane))))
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
