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
pub struct LookupTable {
    pub(super) values: [u16; 16],
    #[cfg(target_arch = "x86_64")]
    pub(super) bytes: [[u8; 16]; 2],
}

impl LookupTable {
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
    fn add_words(self, other: Self) -> Self;
    fn shl_words(self, bits: u32) -> Self;
    fn shr_words(self, bits: u32) -> Self;
    fn lookup(self, table: &LookupTable) -> Self;
    fn any(self) -> bool;
    fn zero_sum() -> Self::Sum;
    fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum;
    fn total(sum: Self::Sum) -> i32;
    fn apart<T>(work: impl FnOnce() -> T) -> T;

    #[inline(always)]
    fn count(self, mask: Self, _one: Self) -> Self {
        self.sub(mask)
    }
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
    /// These three take each four lanes as one 64-bit word.
    fn add_words(self, other: Self) -> Self;
    fn shl_words(self, bits: u32) -> Self;
    fn shr_words(self, bits: u32) -> Self;
    /// The table's value at each lane, which must be below 16.
    fn lookup(self, table: &LookupTable) -> Self;
    /// Adds one in the lanes of the mask. `one` is 1 in every lane, and is best hidden from the optimiser.
    fn count(self, mask: Self, one: Self) -> Self;
    /// Whether any lane is not zero.
    fn any(self) -> bool;
    fn zero_sum() -> Self::Sum;
    /// Adds the products of the lanes, read as signed numbers. The caller keeps the sum within an `i32`.
    fn dot(self, other: Self, sum: Self::Sum) -> Self::Sum;
    fn total(sum: Self::Sum) -> i32;
    /// Runs an `#[inline(always)]` closure as a function of its own, with this instruction set.
    /// Large pieces that many kernels share go through this, or each copy costs the compiler many seconds.
    fn apart<T>(work: impl FnOnce() -> T) -> T;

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

/// A register of all the lanes, as kernels see it.
#[derive(Clone, Copy)]
pub struct Wide<R>(pub(super) R);

/// Two registers as one of twice the width. An array and a loop would do, but thousands of inlined loops compile slowly.
#[derive(Clone, Copy)]
pub struct Pair<R>(R, R);

macro_rules! forward {
    ($($name:ident($($argument:ident: $kind:ty)?) => |$own:ident| $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $argument: $kind)?) -> Self {
            let $own = self;
            $value
        }
    )*};
}

macro_rules! on_both_halves {
    ($($name:ident)*) => {
        forward! { $($name(other: Self) => |own| Self(own.0.$name(other.0), own.1.$name(other.1));)* }
    };
}

macro_rules! operators {
    ($($operator:ident $name:ident $method:ident),*) => {$(
        impl<R: Register> $operator for Wide<R> {
            type Output = Self;
            forward! { $name(other: Self) => |own| Self(own.0.$method(other.0)); }
        }
    )*};
}

operators!(BitAnd bitand and, BitOr bitor or, BitXor bitxor xor, Add add add, Sub sub sub, Mul mul mul);

impl<R: Register> Not for Wide<R> {
    type Output = Self;
    forward! { not() => |own| Self(own.0.xor(R::splat(u16::MAX))); }
}

impl<R: Register> Lanes for Wide<R> {
    type Sum = R::Sum;

    forward! {
        mul_high(other: Self) => |own| Self(own.0.mul_high(other.0));
        max(other: Self) => |own| Self(own.0.max(other.0));
        equals(other: Self) => |own| Self(own.0.equals(other.0));
        exceeds_signed(other: Self) => |own| Self(own.0.exceeds_signed(other.0));
        shl(bits: u32) => |own| Self(own.0.shl(bits));
        shr(bits: u32) => |own| Self(own.0.shr(bits));
        add_words(other: Self) => |own| Self(own.0.add_words(other.0));
        shl_words(bits: u32) => |own| Self(own.0.shl_words(bits));
        shr_words(bits: u32) => |own| Self(own.0.shr_words(bits));
        lookup(table: &LookupTable) => |own| Self(own.0.lookup(table));
    }

    inlined! {
        fn splat(value: u16) -> Self { Self(R::splat(value)) }
        fn load(row: &Row) -> Self { Self(R::load(&row.0)) }
        fn count(self, mask: Self, one: Self) -> Self { Self(self.0.count(mask.0, one.0)) }
        fn any(self) -> bool { self.0.any() }
        fn zero_sum() -> R::Sum { R::zero_sum() }
        fn dot(self, other: Self, sum: R::Sum) -> R::Sum { self.0.dot(other.0, sum) }
        fn total(sum: R::Sum) -> i32 { R::total(sum) }
    }

    #[inline(always)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        R::apart(work)
    }

    #[inline(always)]
    fn row(self) -> Row {
        let mut row = Row([0; WIDTH]);
        self.0.store(&mut row.0);
        row
    }
}

impl<R: Register> Register for Pair<R> {
    const LANES: usize = 2 * R::LANES;
    type Sum = R::Sum;

    on_both_halves!(and or xor add sub mul mul_high max equals exceeds_signed add_words);

    forward! {
        shl(bits: u32) => |own| Self(own.0.shl(bits), own.1.shl(bits));
        shr(bits: u32) => |own| Self(own.0.shr(bits), own.1.shr(bits));
        shl_words(bits: u32) => |own| Self(own.0.shl_words(bits), own.1.shl_words(bits));
        shr_words(bits: u32) => |own| Self(own.0.shr_words(bits), own.1.shr_words(bits));
        lookup(table: &LookupTable) => |own| Self(own.0.lookup(table), own.1.lookup(table));
    }

    inlined! {
        fn splat(value: u16) -> Self { Self(R::splat(value), R::splat(value)) }
        fn load(from: &[u16]) -> Self { Self(R::load(from), R::load(&from[R::LANES..])) }
        fn any(self) -> bool { self.0.or(self.1).any() }
        fn zero_sum() -> R::Sum { R::zero_sum() }
        fn dot(self, other: Self, sum: R::Sum) -> R::Sum { self.1.dot(other.1, self.0.dot(other.0, sum)) }
        fn total(sum: R::Sum) -> i32 { R::total(sum) }
    }

    #[inline(always)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        R::apart(work)
    }

    #[inline(always)]
    fn store(self, to: &mut [u16]) {
        self.0.store(to);
        self.1.store(&mut to[R::LANES..]);
    }
}
