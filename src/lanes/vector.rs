//! The vector interface that kernels see, built from the few operations that a register must supply.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

/// Lanes in a batch. It is the same on every CPU, so that a seed means the same everywhere.
pub const WIDTH: usize = 32;

/// A batch of lanes in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [u16; WIDTH]);

impl Row {
    /// Each lane's own number.
    pub const NUMBERS: Self = {
        let (mut row, mut lane) = ([0; WIDTH], 0);
        while lane < WIDTH {
            row[lane] = lane as u16;
            lane += 1;
        }
        Self(row)
    };
}

/// Sixteen values for [`Lanes::lookup`], also split into bytes for byte shuffles.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub(super) values: [u16; 16],
    #[cfg(target_arch = "x86_64")]
    pub(super) bytes: [[u8; 16]; 2],
}

impl Table {
    pub const fn new(values: [u16; 16]) -> Self {
        Self {
            values,
            #[cfg(target_arch = "x86_64")]
            bytes: {
                let (mut bytes, mut index) = ([[0; 16]; 2], 0);
                while index < 16 {
                    [bytes[0][index], bytes[1][index]] = values[index].to_le_bytes();
                    index += 1;
                }
                bytes
            },
        }
    }
}

/// One hardware register of 16-bit lanes. Arithmetic wraps, and a comparison gives all ones or zero.
pub trait Register: Copy {
    const LANES: usize;
    type Sum: Copy;

    fn splat(value: u16) -> Self;
    fn load(from: &[u16]) -> Self;
    fn store(self, to: &mut [u16]);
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
    fn lookup(self, table: &Table) -> Self;
    fn any(self) -> bool;
    fn zero_sum() -> Self::Sum;
    fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum;
    fn total(sum: Self::Sum) -> i32;
}

/// Unsigned 16-bit lanes. A *mask* is a value whose lanes are all ones or zero.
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

    fn splat(value: u16) -> Self;
    fn load(row: &Row) -> Self;
    fn row(self) -> Row;
    /// The upper half of the 32-bit product.
    fn mul_high(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// The mask of lanes that are greater, read as signed numbers.
    fn exceeds_signed(self, other: Self) -> Self;
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    /// The table's value at each lane, which must be below 16.
    fn lookup(self, table: &Table) -> Self;
    /// Whether any lane is not zero.
    fn any(self) -> bool;
    fn zero_sum() -> Self::Sum;
    /// Adds the products of the lanes, read as signed numbers. The caller keeps the sum within an `i32`.
    fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum;
    fn total(sum: Self::Sum) -> i32;

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::zero())
    }

    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        self.max(other).equals(self)
    }

    /// `yes` in the lanes of this mask and `no` in the others.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        (self & yes) | (!self & no)
    }

    /// This value in the lanes where `condition` is not zero, and zero elsewhere.
    #[inline(always)]
    fn given(self, condition: Self) -> Self {
        self & !condition.is_zero()
    }

    /// `0b1011_0` becomes `0b1010_0`.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - Self::splat(1))
    }

    /// `0b1011_0` becomes `0b1000_0`: smear the top bit down, then keep the edge.
    #[inline(always)]
    fn highest(self) -> Self {
        let smeared = self | self.shr(1);
        let smeared = smeared | smeared.shr(2);
        let smeared = smeared | smeared.shr(4);
        let smeared = smeared | smeared.shr(8);
        smeared ^ smeared.shr(1)
    }
}

/// `N` registers side by side.
#[derive(Clone, Copy)]
pub struct Wide<R, const N: usize>(pub(super) [R; N]);

macro_rules! each_register {
    ($($name:ident($($argument:ident: $kind:ty)?) => |$index:ident, $register:ident| $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(mut self $(, $argument: $kind)?) -> Self {
            for $index in 0..N {
                let $register = self.0[$index];
                self.0[$index] = $value;
            }
            self
        }
    )*};
}

macro_rules! operators {
    ($($operator:ident $name:ident $method:ident),*) => {$(
        impl<R: Register, const N: usize> $operator for Wide<R, N> {
            type Output = Self;
            each_register! { $name(other: Self) => |index, register| register.$method(other.0[index]); }
        }
    )*};
}

operators!(BitAnd bitand and, BitOr bitor or, BitXor bitxor xor, Add add add, Sub sub sub, Mul mul mul);

impl<R: Register, const N: usize> Not for Wide<R, N> {
    type Output = Self;
    each_register! { not() => |index, register| register.xor(R::splat(u16::MAX)); }
}

impl<R: Register, const N: usize> Lanes for Wide<R, N> {
    type Sum = R::Sum;

    each_register! {
        mul_high(other: Self) => |index, register| register.mul_high(other.0[index]);
        max(other: Self) => |index, register| register.max(other.0[index]);
        equals(other: Self) => |index, register| register.equals(other.0[index]);
        exceeds_signed(other: Self) => |index, register| register.exceeds_signed(other.0[index]);
        shl(bits: u32) => |index, register| register.shl(bits);
        shr(bits: u32) => |index, register| register.shr(bits);
        lookup(table: &Table) => |index, register| register.lookup(table);
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([R::splat(value); N])
    }

    #[inline(always)]
    fn load(row: &Row) -> Self {
        let mut lanes = Self::zero();
        for index in 0..N {
            lanes.0[index] = R::load(&row.0[index * R::LANES..]);
        }
        lanes
    }

    #[inline(always)]
    fn row(self) -> Row {
        let mut row = Row([0; WIDTH]);
        for index in 0..N {
            self.0[index].store(&mut row.0[index * R::LANES..]);
        }
        row
    }

    #[inline(always)]
    fn any(self) -> bool {
        let mut all = self.0[0];
        for index in 1..N {
            all = all.or(self.0[index]);
        }
        all.any()
    }

    #[inline(always)]
    fn zero_sum() -> R::Sum {
        R::zero_sum()
    }

    #[inline(always)]
    fn dot(self, other: Self, mut sum: R::Sum) -> R::Sum {
        for index in 0..N {
            sum = self.0[index].dot(other.0[index], sum);
        }
        sum
    }

    #[inline(always)]
    fn total(sum: R::Sum) -> i32 {
        R::total(sum)
    }
}
