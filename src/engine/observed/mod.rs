//! Deals for an observer who wants more than who won: each card, in the order in which it came.
//!
//! The observer first says which cards it reads. It is then shown batches of 32 deals, either all
//! that it can tell apart or a sample of them. Cards that it does not read are never dealt, so a
//! question about the flop of `AsKs` takes 19,600 deals, and not one for every turn and river too.
//!
//! The modules are listed in the order to read them.

// What is seen.
mod wanted;

mod batch;

// The two ways to deal.
mod counted;

mod sampled;

// The equities at an earlier street of a deal.

mod equities;

pub use batch::{DealBatch, Observe, Showdowns};
pub use counted::CountedDeals;
pub use equities::{EquitySource, Knowledge, StreetAnswer, StreetEquities};
pub use sampled::SampledDeals;
pub use wanted::{Sight, WantedCards};
