//! Keys and commands.
//!
//! [`press`] is one key. [`shortcut`] is how a command presents itself to the user, and
//! [`commands`] lists those of the app as a whole. A view lists its own shortcuts in its module.
//! [`line`] has the keys that edit text.

mod commands;
mod line;
mod press;
mod shortcut;

pub use commands::{
    AppCommand, GENERAL_COMMANDS, GRID_COMMANDS, GridCommand, NAVIGATION_COMMANDS, SPOT_COMMANDS,
    tab_shortcut,
};
pub use line::edit_line;
pub use press::KeyPress;
pub use shortcut::Shortcut;
