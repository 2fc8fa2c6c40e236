//! Changing the form.
//!
//! | module | job |
//! |---|---|
//! | [`paste`] | Pasted lines as one line, and a pasted hand history |
//! | [`completion`] | The names that a word could become |
//! | [`rows`] | A text of several lines as rows on the screen |
//! | [`dealing`] | Adding cards to the spot |
//! | [`grid`] | The editor of a range on the 13x13 grid |
//! | [`editor`] | The form with its focus, its text cursor and its selected player |

pub mod completion;
pub mod dealing;
mod editor;
mod grid;
pub mod paste;

pub mod rows;

pub use editor::{Focus, FormEditor, UndoDirection};
pub use grid::GridEditor;
