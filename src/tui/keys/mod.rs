//! Keys and commands.
//!
//! [`press`] is one key, and has the keys that edit text. [`commands`] says how a command presents
//! itself to the user, and lists those of the app as a whole. A view lists its own in its module.

mod commands;
mod press;

pub use commands::{
    AppCommand, GENERAL_COMMANDS, GRID_COMMANDS, GridCommand, NAVIGATION_COMMANDS, SPOT_COMMANDS,
    Shortcut, tab_shortcut,
};
pub use press::{KeyPress, edit_line};
