//! Settings, named ranges and saved state on disk.
//!
//! Read the files in this order:
//!
//! 1. `settings`: the file that the user writes.
//! 2. `store` and `state_file`: things saved by name, and where the app was left.
//! 3. `home`: where all of these are, and the calculator that they describe.
//! 4. `import`: the ranges of other tools' files, named for saving.

mod home;
#[cfg(feature = "cli")]
mod import;
mod library;
mod settings;
#[cfg(feature = "tui")]
mod state_file;
mod store;
#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
pub use home::Home;
#[cfg(feature = "cli")]
pub use import::{Import, Imported, LISTED_CHARACTERS};
#[cfg(feature = "cli")]
pub use library::split_path;
#[cfg(feature = "tui")]
pub use settings::{Glyphs, MethodChoice, Settings, Theme};
#[cfg(feature = "tui")]
pub use state_file::StateFile;
#[cfg(feature = "tui")]
pub use store::Store;
