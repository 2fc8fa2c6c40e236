//! The operations that kernels are written in.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

use super::row::{LookupTable, Row, WIDTH};

/// Work that is written once for any [`Lanes`]. Mark `run` with `#[inline(always)]`.
pub trait Kernel {
    type Output;

    fn run<V: Lanes>(self) -> Self::Output;
}

/// Unsigned 16-bit lanes. Arithmetic wraps, and a comparison gives a mask.
pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
{
    /// A running sum of products over all lanes.
    type Sum: Copy;

    /// The same value in every lane.
    fn splat(value: u16) -> Self;
    fn load(row: &Row) -> Self;
    fn row(self) -> Row;

    /// The upper half of the 32-bit product.
    fn mul_high(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    /// The table's value at each lane, which must be below 16.
    fn lookup(self, table: &LookupTable) -> Self;

    /// The mask of the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    /// The mask of the lanes that are greater, read as signed numbers.
    fn exceeds_signed(self, other: Self) -> Self;
    /// Whether any lane is not zero.
    fn any(self) -> bool;
    /// Takes each lane as two signed bytes, and adds 1 to each byte that is greater than the other's.
    /// `ones` has 1 in every byte. If that is hidden from the optimiser, AVX-512 compares and adds
    /// without ever widening the mask.
    fn bump_bytes_above(self, other: Self, ones: Self) -> Self;

    // These three take each four lanes as one 64-bit word, for the random numbers.
    fn add_words(self, other: Self) -> Self;
    fn shl_words(self, bits: u32) -> Self;
    fn shr_words(self, bits: u32) -> Self;

    fn zero_sum() -> Self::Sum;
    /// Adds the products of the lanes, read as signed numbers, to the sum.
    /// The caller keeps the sum within an `i32`.
    fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum;
    fn total(sum: Self::Sum) -> i32;

    /// Runs an `#[inline(always)]` closure as a function of its own, with this instruction set.
    /// A large piece with several callers goes through this, as each copy takes seconds to compile.
    fn apart<T>(work: impl FnOnce() -> T) -> T;

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    /// The mask of the first `count` lanes.
    #[inline(always)]
    fn first_lanes(count: usize) -> Self {
        Self::splat(count.min(WIDTH) as u16).exceeds_signed(Self::load(&Row::NUMBERS))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::zero())
    }

    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        self.max(other).equals(self)
    }

    /// `yes` in the lanes of this mask, and `no` in the others.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        (self & yes) | (!self & no)
    }

    /// 1 in the lanes of this mask, and 0 in the others.
    #[inline(always)]
    fn ones(self) -> Self {
        self.shr(u16::BITS - 1)
    }

    /// Adds 1 in the lanes of the mask, which as a number is minus one there.
    #[inline(always)]
    fn plus_one_where(self, mask: Self) -> Self {
        self - mask
    }

    /// This value in the lanes where `condition` is not zero, and zero elsewhere.
    #[inline(always)]
    fn given(self, condition: Self) -> Self {
        self & !condition.is_zero()
    }

    /// The sum of all lanes, read as signed numbers.
    #[inline(always)]
    fn signed_sum(self) -> i32 {
        Self::total(self.dot(Self::splat(1), Self::zero_sum()))
    }

    /// Clears the lowest bit that is set: `0b1_0110` becomes `0b1_0100`.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - Self::splat(1))
    }

    /// Keeps only the highest bit that is set: `0b1_0110` becomes `0b1_0000`.
    #[inline(always)]
    fn highest(self) -> Self {
        // Smear the top bit over all those below it, and then keep the edge.
        let smeared = self | self.shr(1);
        let smeared = smeared | smeared.shr(2);
        let smeared = smeared | smeared.shr(4);
        let smeared = smeared | smeared.shr(8);
        smeared ^ smeared.shr(1)
    }
}
