//! Thirty-two 16-bit lanes, on whichever instruction set the CPU has. The only home of `unsafe`.
//!
//! A *kernel* is work that is written once, over any [`Lanes`], and handed to [`Backend::run`].
//! It is compiled for each instruction set, and the CPU picks one at run time. Each lane holds a
//! hand or a deal of its own, so a kernel has no branches on cards. It works out both outcomes and
//! chooses between them by a *mask*, whose lanes are all ones or all zeros:
//!
//! ```text
//! a                      3      9      5
//! b                      4      2      5
//! mask = a.at_least(b)   0000   ffff   ffff
//! mask.select(a, b)      4      9      5
//! ```
//!
//! Everything that a kernel calls with lanes must be `#[inline(always)]`, or it is compiled without
//! the instruction set and runs slowly. That goes for closures too, so kernels use plain loops.
#![allow(unsafe_code)]

// What kernels see.
mod row;

mod interface;

mod random;

// What it is built from.
#[macro_use]
mod macros;

mod register;

mod vector;

// The instruction sets.
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(target_arch = "x86_64")]
mod sse2;
#[cfg(target_arch = "x86_64")]
mod x86;

mod backend;

#[cfg(test)]
mod tests;

pub use backend::Backend;
pub use interface::{Kernel, Lanes};
pub use portable::Single;
pub use random::{LaneRandom, RandomStream};
pub use row::{LookupTable, Row, WIDTH};
