//! Drawing that several panels share. Nothing here knows the app's state.
//!
//! | module | job |
//! |---|---|
//! | [`area`] | Cutting up rectangles, and scrolling |
//! | [`painter`] | Lines and paragraphs, made safe for the terminal |
//! | [`frame`] | The border of a pane, with words in it |
//! | [`figures`], [`cards`] | Bars and differences; cards as text and as cards |
//! | [`tile`] | One filled cell of a heat map, and its entry in a legend |
//! | [`grid`] | Tiles for the starting hands, for a range and for cards |
//! | [`table`], [`chart`], [`text_input`] | Larger pieces |

pub mod area;
pub mod cards;
pub mod chart;
pub mod figures;
pub mod frame;
pub mod grid;
pub mod one_hand;
mod painter;
pub mod table;
pub mod text_input;
pub mod tile;

pub use painter::{Frame, Painter, sentence, wrapped_rows};
