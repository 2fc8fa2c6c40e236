//! Charts: what they hold, and how they are drawn in plain ASCII. The app has a finer way too.
//!
//! Read `axis` and `series` for what a chart holds, `grid` for how dots become characters, and
//! `chart` for how the parts are put together.

mod axis;
mod chart;
mod grid;
mod series;

pub use axis::Axis;
pub use chart::Plot;
pub use series::{Band, Ink, Series, Stroke};
