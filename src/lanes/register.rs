//! The few operations that an instruction set must supply, and two registers as one.

use bytemuck::{Pod, Zeroable};

use super::row::LookupTable;

/// One hardware register of 16-bit lanes. The operations are those of [`Lanes`](super::Lanes).
pub trait Register: Pod {
    type Sum: Copy;

    fn splat(value: u16) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn mul_high(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    fn exceeds_signed(self, other: Self) -> Self;
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    fn add_words(self, other: Self) -> Self;
    fn shl_words(self, bits: u32) -> Self;
    fn shr_words(self, bits: u32) -> Self;
    fn lookup(self, table: &LookupTable) -> Self;
    fn any(self) -> bool;
    fn bump_bytes_above(self, other: Self, ones: Self) -> Self;
    fn zero_sum() -> Self::Sum;
    fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum;
    fn total(sum: Self::Sum) -> i32;
    fn apart<T>(work: impl FnOnce() -> T) -> T;

    /// Runs a closure of one operation as a tiny function with this instruction set, which the
    /// optimiser then inlines.
    ///
    /// This is for the sake of build time. `#[inline(always)]` pastes a function in before it is
    /// optimised, so a kernel would begin as every layer of every one of its thousands of
    /// operations. This way each operation is boiled down once, and pasted in afterwards.
    fn operation<T>(work: impl FnOnce() -> T) -> T;
}

/// Two registers as one of twice the width.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Pair<R>([R; 2]);

/// Writes operations of two pairs, half by half.
macro_rules! of_two_pairs {
    ($($name:ident),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self([self.0[0].$name(other.0[0]), self.0[1].$name(other.0[1])])
        }
    )*};
}

/// Writes operations that give both halves the same argument.
macro_rules! of_one_pair {
    ($($name:ident($argument:ident: $kind:ty)),*) => {$(
        #[inline(always)]
        fn $name(self, $argument: $kind) -> Self {
            Self([self.0[0].$name($argument), self.0[1].$name($argument)])
        }
    )*};
}

impl<R: Register> Register for Pair<R> {
    type Sum = R::Sum;

    of_two_pairs!(
        and,
        or,
        xor,
        add,
        sub,
        mul,
        mul_high,
        max,
        equals,
        exceeds_signed,
        add_words
    );

    of_one_pair!(
        shl(bits: u32),
        shr(bits: u32),
        shl_words(bits: u32),
        shr_words(bits: u32),
        lookup(table: &LookupTable)
    );

    inlined! {
        fn splat(value: u16) -> Self {
            Self([R::splat(value), R::splat(value)])
        }

        fn any(self) -> bool {
            self.0[0].or(self.0[1]).any()
        }

        fn bump_bytes_above(self, other: Self, ones: Self) -> Self {
            let first = self.0[0].bump_bytes_above(other.0[0], ones.0[0]);
            Self([first, self.0[1].bump_bytes_above(other.0[1], ones.0[1])])
        }

        fn zero_sum() -> R::Sum {
            R::zero_sum()
        }

        fn dot(self, other: Self, sum: R::Sum) -> R::Sum {
            let with_first_half = self.0[0].dot(other.0[0], sum);
            self.0[1].dot(other.0[1], with_first_half)
        }

        fn total(sum: R::Sum) -> i32 {
            R::total(sum)
        }
    }

    #[inline(always)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        R::apart(work)
    }

    #[inline(always)]
    fn operation<T>(work: impl FnOnce() -> T) -> T {
        R::operation(work)
    }
}
