//! Every colour and mark that the app draws with. No other module names a colour.
//!
//! | module | job |
//! |---|---|
//! | [`look`] | What the terminal can show |
//! | [`text`] | Styles of plain text, in the terminal's own colours |
//! | [`fills`] | The scales of the heat maps, and the faces of cards |

mod fills;
mod look;
mod text;

pub use fills::{CHANGE_STEPS, EQUITY_STEPS, Fill, Holds, checkered};
#[cfg(test)]
pub use look::Colours;
pub use look::{Look, Paper};
pub use text::{
    ERROR, FAULTY_TEXT, GUIDE, NOTICE, Pointer, QUERY_COMMENT, QUERY_FUNCTION, QUERY_KEYWORD,
    QUERY_LITERAL, UNCOLOURED, change_style, seat_colour, seat_style, suit_style,
};
