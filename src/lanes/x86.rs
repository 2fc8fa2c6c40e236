//! AVX2 and AVX-512 registers.
//!
//! Condition for every `unsafe` block here: the CPU has the register's instruction set. The types
//! are private, and reach a kernel only through `run_avx2` and `run_avx512`, which require it.

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable, cast};

use super::interface::Kernel;
use super::register::{Pair, Register};
use super::row::LookupTable;
use super::vector::Vector;

pub fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

pub fn has_avx512() -> bool {
    has_avx2()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Vector<Pair<Avx2>>>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl")]
pub fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Vector<Avx512>>()
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx2(__m256i);

impl Register for Avx2 {
    type Sum = __m256i;

    with_features!("avx2");

    intrinsics! {
        fn splat(value: u16) -> Self {
            Self(_mm256_set1_epi16(value as i16))
        }

        fn and(self, other: Self) -> Self {
            Self(_mm256_and_si256(self.0, other.0))
        }

        fn or(self, other: Self) -> Self {
            Self(_mm256_or_si256(self.0, other.0))
        }

        fn xor(self, other: Self) -> Self {
            Self(_mm256_xor_si256(self.0, other.0))
        }

        fn add(self, other: Self) -> Self {
            Self(_mm256_add_epi16(self.0, other.0))
        }

        fn sub(self, other: Self) -> Self {
            Self(_mm256_sub_epi16(self.0, other.0))
        }

        fn mul(self, other: Self) -> Self {
            Self(_mm256_mullo_epi16(self.0, other.0))
        }

        fn mul_high(self, other: Self) -> Self {
            Self(_mm256_mulhi_epu16(self.0, other.0))
        }

        fn max(self, other: Self) -> Self {
            Self(_mm256_max_epu16(self.0, other.0))
        }

        fn equals(self, other: Self) -> Self {
            Self(_mm256_cmpeq_epi16(self.0, other.0))
        }

        fn exceeds_signed(self, other: Self) -> Self {
            Self(_mm256_cmpgt_epi16(self.0, other.0))
        }

        fn shl(self, bits: u32) -> Self {
            Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn shr(self, bits: u32) -> Self {
            Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn add_words(self, other: Self) -> Self {
            Self(_mm256_add_epi64(self.0, other.0))
        }

        fn shl_words(self, bits: u32) -> Self {
            Self(_mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn shr_words(self, bits: u32) -> Self {
            Self(_mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn lookup(self, table: &LookupTable) -> Self {
            // An index byte with its top bit set gives zero, which clears each lane's upper half.
            let index = _mm256_or_si256(self.0, _mm256_set1_epi16(i16::MIN));
            let low_bytes = _mm256_broadcastsi128_si256(cast(table.low_bytes));
            let high_bytes = _mm256_broadcastsi128_si256(cast(table.high_bytes));
            let low = _mm256_shuffle_epi8(low_bytes, index);
            let high = _mm256_shuffle_epi8(high_bytes, index);
            Self(_mm256_or_si256(low, _mm256_slli_epi16::<8>(high)))
        }

        fn bump_bytes_above(self, other: Self, _ones: Self) -> Self {
            Self(_mm256_sub_epi8(self.0, _mm256_cmpgt_epi8(self.0, other.0)))
        }

        fn any(self) -> bool {
            _mm256_testz_si256(self.0, self.0) == 0
        }

        fn zero_sum() -> Self::Sum {
            _mm256_setzero_si256()
        }

        fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum {
            _mm256_add_epi32(sum, _mm256_madd_epi16(self.0, other.0))
        }
    }

    #[inline(always)]
    fn total(sum: Self::Sum) -> i32 {
        let parts: [i32; 8] = cast(sum);
        parts.into_iter().fold(0, i32::wrapping_add)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx512(__m512i);

impl Register for Avx512 {
    type Sum = __m512i;

    with_features!("avx2,avx512f,avx512bw,avx512vl");

    intrinsics! {
        fn splat(value: u16) -> Self {
            Self(_mm512_set1_epi16(value as i16))
        }

        fn and(self, other: Self) -> Self {
            Self(_mm512_and_si512(self.0, other.0))
        }

        fn or(self, other: Self) -> Self {
            Self(_mm512_or_si512(self.0, other.0))
        }

        fn xor(self, other: Self) -> Self {
            Self(_mm512_xor_si512(self.0, other.0))
        }

        fn add(self, other: Self) -> Self {
            Self(_mm512_add_epi16(self.0, other.0))
        }

        fn sub(self, other: Self) -> Self {
            Self(_mm512_sub_epi16(self.0, other.0))
        }

        fn mul(self, other: Self) -> Self {
            Self(_mm512_mullo_epi16(self.0, other.0))
        }

        fn mul_high(self, other: Self) -> Self {
            Self(_mm512_mulhi_epu16(self.0, other.0))
        }

        fn max(self, other: Self) -> Self {
            Self(_mm512_max_epu16(self.0, other.0))
        }

        fn equals(self, other: Self) -> Self {
            Self(_mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0)))
        }

        fn exceeds_signed(self, other: Self) -> Self {
            Self(_mm512_movm_epi16(_mm512_cmpgt_epi16_mask(self.0, other.0)))
        }

        fn shl(self, bits: u32) -> Self {
            Self(_mm512_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn shr(self, bits: u32) -> Self {
            Self(_mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn add_words(self, other: Self) -> Self {
            Self(_mm512_add_epi64(self.0, other.0))
        }

        fn shl_words(self, bits: u32) -> Self {
            Self(_mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn shr_words(self, bits: u32) -> Self {
            Self(_mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)))
        }

        fn lookup(self, table: &LookupTable) -> Self {
            let values = _mm512_zextsi256_si512(cast(table.values));
            Self(_mm512_permutexvar_epi16(self.0, values))
        }

        fn bump_bytes_above(self, other: Self, ones: Self) -> Self {
            // Given a constant for `ones`, the compiler would widen the mask and subtract it instead.
            let is_above = _mm512_cmpgt_epi8_mask(self.0, other.0);
            Self(_mm512_mask_add_epi8(self.0, is_above, self.0, ones.0))
        }

        fn any(self) -> bool {
            _mm512_test_epi16_mask(self.0, self.0) != 0
        }

        fn zero_sum() -> Self::Sum {
            _mm512_setzero_si512()
        }

        fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum {
            _mm512_add_epi32(sum, _mm512_madd_epi16(self.0, other.0))
        }

        fn total(sum: Self::Sum) -> i32 {
            _mm512_reduce_add_epi32(sum)
        }
    }
}
