//! A range's text as a line of play: the hands that it starts with, and then a filter for each street.
//!
//! The text is the only place where a line is kept, so saving, undo and the command line all have
//! it. `text` takes a range apart and puts it together again, and `ticks` does that for the classes
//! inside one filter. Both leave alone whatever they do not change.

mod text;
mod ticks;

pub use text::LineOfPlay;
pub use ticks::ClassTicks;
