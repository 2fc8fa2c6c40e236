//! A poker equity calculator.
#![allow(dead_code, unused_imports)]
mod analysis;
mod cards;
mod engine;
mod error;
mod eval;
mod game;
mod hands;
mod lanes;
mod limits;
mod ppl;
mod range;
mod text;
pub use cards::{Card, CardSet, Rank, Suit};
pub use error::{Error, ErrorKind, Field};
pub use game::{Game, Street};
