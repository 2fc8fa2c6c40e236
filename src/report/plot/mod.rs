//! Charts: what they hold, and how they are drawn in plain ASCII. The app has a finer way too.
//!
//! Read `axis` for what a chart holds, `grid` for how dots become characters, and `chart` for how the
//! parts are put together.

mod axis;
mod chart;
mod grid;

pub use axis::Axis;
#[cfg(feature = "tui")]
pub use chart::Interval;
pub use chart::{Ink, Plot, Series, Stroke};
