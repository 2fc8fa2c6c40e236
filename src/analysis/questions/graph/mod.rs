//! How a player's equity is spread after the next street, or every player's over their hands now.
//!
//! Read `findings`, and then `options`.

mod findings;
mod options;

pub use findings::{EquityBand, Graph, GraphCurve, GraphExample, GraphReading};
pub use options::GraphOptions;
