//! Drawing that several panels share. Nothing here knows the app's state.
//!
//! | module | job |
//! |---|---|
//! | [`area`] | Cutting up rectangles, and scrolling |
//! | [`look`] | What the terminal can show |
//! | [`styles`] | Colours, and the mark of the cursor |
//! | [`painter`] | Lines and paragraphs, made safe for the terminal |
//! | [`table`], [`chart`], [`grid`], [`text_input`] | Larger pieces |

pub mod area;
pub mod chart;
pub mod grid;
mod look;
mod painter;
pub mod styles;
pub mod table;
pub mod text_input;

pub use look::Look;
pub use painter::{Frame, Painter, sentence};
pub use styles::Pointer;
