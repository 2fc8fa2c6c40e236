//! Charts as a grid of characters, in plain ASCII or in braille dots.
//!
//! Read `axis` and `series` for what a chart holds, `canvas` for how dots become characters, and
//! `chart` for how the parts are put together.

mod axis;
mod canvas;
mod chart;
mod series;

pub use axis::Axis;
pub use canvas::{Charset, PlotCell};
pub use chart::Plot;
pub use series::{Ink, Series, Stroke};
