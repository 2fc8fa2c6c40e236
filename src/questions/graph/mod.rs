//! How a player's equity is spread after the next street, or every player's over their hands now.
//!
//! Read `findings`, and then `options`.

mod findings;
mod options;

pub use findings::{
    EquityBand, EquityDistribution, Graph, GraphCurve, GraphExample, GraphReading, Versus,
};
pub use options::{DistributionOptions, GraphOptions, check_marks};
