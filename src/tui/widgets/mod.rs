//! Drawing that several panels share. Nothing here knows the app's state.
//!
//! | module | job |
//! |---|---|
//! | [`area`] | Cutting up rectangles, and scrolling |
//! | [`look`] | What the terminal can show |
//! | [`styles`] | Colours, and the mark of the cursor |
//! | [`canvas`] | Lines and paragraphs, made safe for the terminal |
//! | [`table`], [`chart`], [`grid`], [`text_input`] | Larger pieces |

pub mod area;
mod canvas;
pub mod chart;
pub mod grid;
mod look;
pub mod styles;
pub mod table;
pub mod text_input;

pub use canvas::{Canvas, Frame, sentence};
pub use look::Look;
pub use styles::Pointer;
