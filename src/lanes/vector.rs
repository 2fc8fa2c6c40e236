//! A register that holds all the lanes, as kernels see it.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

use super::interface::Lanes;
use super::register::Register;
use super::row::{LookupTable, Row};

#[derive(Clone, Copy)]
pub struct Vector<R>(pub(super) R);

/// Runs an expression of registers as one [`Register::operation`].
macro_rules! operation {
    ($expression:expr) => {
        R::operation(
            #[inline(always)]
            || $expression,
        )
    };
}

/// Writes each operator as the register's method of that meaning.
macro_rules! operators {
    ($($operator:ident::$name:ident => $method:ident),*) => {$(
        impl<R: Register> $operator for Vector<R> {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                operation!(Self(self.0.$method(other.0)))
            }
        }
    )*};
}

operators!(
    BitAnd::bitand => and,
    BitOr::bitor => or,
    BitXor::bitxor => xor,
    Add::add => add,
    Sub::sub => sub,
    Mul::mul => mul
);

impl<R: Register> Not for Vector<R> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        operation!(Self(self.0.xor(R::splat(u16::MAX))))
    }
}

impl<R: Register> Lanes for Vector<R> {
    type Sum = R::Sum;

    inlined! {
        fn splat(value: u16) -> Self { operation!(Self(R::splat(value))) }
        fn load(row: &Row) -> Self { operation!(Self(bytemuck::cast(*row))) }
        fn row(self) -> Row { operation!(bytemuck::cast(self.0)) }

        fn mul_high(self, other: Self) -> Self { operation!(Self(self.0.mul_high(other.0))) }
        fn max(self, other: Self) -> Self { operation!(Self(self.0.max(other.0))) }
        fn shl(self, bits: u32) -> Self { operation!(Self(self.0.shl(bits))) }
        fn shr(self, bits: u32) -> Self { operation!(Self(self.0.shr(bits))) }
        fn lookup(self, table: &LookupTable) -> Self { operation!(Self(self.0.lookup(table))) }

        fn equals(self, other: Self) -> Self { operation!(Self(self.0.equals(other.0))) }
        fn exceeds_signed(self, other: Self) -> Self {
            operation!(Self(self.0.exceeds_signed(other.0)))
        }
        fn any(self) -> bool { operation!(self.0.any()) }
        fn bump_bytes_above(self, other: Self, ones: Self) -> Self {
            operation!(Self(self.0.bump_bytes_above(other.0, ones.0)))
        }

        fn add_words(self, other: Self) -> Self { operation!(Self(self.0.add_words(other.0))) }
        fn shl_words(self, bits: u32) -> Self { operation!(Self(self.0.shl_words(bits))) }
        fn shr_words(self, bits: u32) -> Self { operation!(Self(self.0.shr_words(bits))) }

        fn zero_sum() -> R::Sum { operation!(R::zero_sum()) }
        fn dot(self, other: Self, sum: R::Sum) -> R::Sum { operation!(self.0.dot(other.0, sum)) }
        fn total(sum: R::Sum) -> i32 { operation!(R::total(sum)) }
    }

    #[inline(always)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        R::apart(work)
    }
}
