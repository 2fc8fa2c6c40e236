//! Charts as a grid of characters, in plain ASCII or in braille dots.
//!
//! Read `axis` and `series` for what a chart holds, `grid` for how dots become characters, and
//! `chart` for how the parts are put together.

mod axis;
mod chart;
mod grid;
mod series;

pub use axis::Axis;
pub use chart::Plot;
pub use grid::Charset;
pub use series::{Ink, Series, Stroke};
