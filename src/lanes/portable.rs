//! A register as a plain array. With one lane it evaluates a single hand. With more, it is the
//! fallback for a CPU that has no back end of its own, and the tests' model of each width.

use bytemuck::{Pod, Zeroable};

use super::register::Register;
use super::row::LookupTable;
use super::vector::Vector;

#[cfg(not(target_arch = "x86_64"))]
pub fn run_fallback<K: super::interface::Kernel>(kernel: K) -> K::Output {
    kernel.run::<Vector<Portable<{ super::row::WIDTH }>>>()
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Portable<const LANES: usize>([u16; LANES]);

/// One lane, for evaluating one hand with the code that evaluates many. It has no [`Row`](super::Row).
pub type Single = Vector<Portable<1>>;

impl Single {
    #[inline(always)]
    pub fn get(self) -> u16 {
        let Self(Portable([lane])) = self;
        lane
    }
}

#[inline(always)]
fn mask(condition: bool) -> u16 {
    u16::from(condition).wrapping_neg()
}

impl<const LANES: usize> Portable<LANES> {
    #[inline(always)]
    fn zip(mut self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn map(self, operation: impl Fn(u16) -> u16) -> Self {
        self.zip(self, |lane, _| operation(lane))
    }

    fn zip_words(mut self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let (words, _) = self.0.as_chunks_mut::<4>();
        let (other_words, _) = other.0.as_chunks::<4>();
        for (word, &other) in words.iter_mut().zip(other_words) {
            *word = bytemuck::cast(operation(bytemuck::cast(*word), bytemuck::cast(other)));
        }
        self
    }
}

impl<const LANES: usize> Register for Portable<LANES> {
    type Sum = i32;

    inlined! {
        fn splat(value: u16) -> Self {
            Self([value; LANES])
        }

        fn and(self, other: Self) -> Self {
            self.zip(other, |a, b| a & b)
        }

        fn or(self, other: Self) -> Self {
            self.zip(other, |a, b| a | b)
        }

        fn xor(self, other: Self) -> Self {
            self.zip(other, |a, b| a ^ b)
        }

        fn add(self, other: Self) -> Self {
            self.zip(other, u16::wrapping_add)
        }

        fn sub(self, other: Self) -> Self {
            self.zip(other, u16::wrapping_sub)
        }

        fn mul(self, other: Self) -> Self {
            self.zip(other, u16::wrapping_mul)
        }

        fn mul_high(self, other: Self) -> Self {
            self.zip(other, |a, b| ((u32::from(a) * u32::from(b)) >> u16::BITS) as u16)
        }

        fn max(self, other: Self) -> Self {
            self.zip(other, u16::max)
        }

        fn equals(self, other: Self) -> Self {
            self.zip(other, |a, b| mask(a == b))
        }

        fn exceeds_signed(self, other: Self) -> Self {
            self.zip(other, |a, b| mask(a as i16 > b as i16))
        }

        fn shl(self, bits: u32) -> Self {
            self.map(|lane| lane << bits)
        }

        fn shr(self, bits: u32) -> Self {
            self.map(|lane| lane >> bits)
        }

        fn bump_bytes_above(self, other: Self, _ones: Self) -> Self {
            let bump = |a: u8, b: u8| a.wrapping_add(u8::from(a as i8 > b as i8));
            self.zip(other, |a, b| {
                let [a_low, a_high] = a.to_le_bytes();
                let [b_low, b_high] = b.to_le_bytes();
                u16::from_le_bytes([bump(a_low, b_low), bump(a_high, b_high)])
            })
        }

        fn add_words(self, other: Self) -> Self {
            self.zip_words(other, u64::wrapping_add)
        }

        fn shl_words(self, bits: u32) -> Self {
            self.zip_words(self, |word, _| word << bits)
        }

        fn shr_words(self, bits: u32) -> Self {
            self.zip_words(self, |word, _| word >> bits)
        }

        fn lookup(self, table: &LookupTable) -> Self {
            self.map(|lane| table.get(lane))
        }

        fn any(self) -> bool {
            self.0 != [0; LANES]
        }

        fn zero_sum() -> i32 {
            0
        }

        fn dot(self, other: Self, mut sum: i32) -> i32 {
            for lane in 0..LANES {
                sum += i32::from(self.0[lane] as i16) * i32::from(other.0[lane] as i16);
            }
            sum
        }

        fn total(sum: i32) -> i32 {
            sum
        }
    }

    #[inline]
    fn operation<T>(work: impl FnOnce() -> T) -> T {
        // Inlined, the loops over many lanes would take the compiler minutes for one kernel.
        if LANES == 1 {
            work()
        } else {
            Self::apart(work)
        }
    }

    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
