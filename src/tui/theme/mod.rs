//! Every colour and mark that the app draws with. No other module names a colour.
//!
//! | module | job |
//! |---|---|
//! | [`look`] | What the terminal can show |
//! | [`text`] | Styles of plain text, in the terminal's own colours |
//! | [`swatch`] | One background colour at every depth of colour, with text that reads on it |
//! | [`fills`] | The scales of the heat maps, and the faces of cards |
//! | [`paper`] | The colours that stand in for the terminal's in a picture |

mod fills;
mod look;
mod paper;
mod swatch;
mod text;

pub use fills::{CHANGE_STEPS, EQUITY_STEPS, Fill, Holds, checkered};
#[cfg(test)]
pub use look::Colours;
pub use look::Look;
pub use paper::Paper;
pub use text::{
    ERROR, FAULTY_TEXT, GUIDE, NOTICE, Pointer, QUERY_COMMENT, QUERY_FUNCTION, QUERY_KEYWORD,
    QUERY_LITERAL, UNCOLOURED, change_style, seat_colour, seat_style, suit_style,
};
