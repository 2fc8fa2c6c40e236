//! Thirty-two 16-bit lanes, on whichever instruction set the CPU has. The only home of `unsafe`.
//!
//! A kernel is written once over [`Lanes`] and handed to [`Backend::run`]. Everything it calls
//! must be `#[inline(always)]`, or it is compiled without the instruction set and runs slowly.
#![allow(unsafe_code)]

#[macro_use]
mod adapter;
mod backend;
mod baseline;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
mod random;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use backend::{Backend, Kernel};
pub use portable::Single;
pub use random::{LaneRandom, RandomStream};
pub use vector::{Lanes, LookupTable, Row, WIDTH};
