//! What each range has on the board, or how often it flops each thing.
//!
//! A class has two shares. Its `share` is of the range on its own, and comes from classifying every
//! hand on every board. Its `deal_share` and its equity come from a run of the engine, one for each
//! player, and so allow for the cards that the others hold. Take `AA,KK` against `AsAh` on `Kd7c2h`:
//! overpairs are 6 of its 9 hands, but only 1 of the 4 that can be dealt.
//!
//! Read `findings`, then `portion`, `range_on_boards` and `census`, then `player`, `kept` and `options`.

mod census;
mod findings;
mod kept;
mod options;
mod player;
mod portion;
mod range_on_boards;
#[cfg(test)]
mod tests;

pub use findings::{Breakdown, ClassShare, RangeBreakdown};
pub use options::BreakdownOptions;
