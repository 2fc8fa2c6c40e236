//! Settings, named ranges and saved state on disk. Depends on `analysis`.

mod home;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;

pub use home::Home;
pub use settings::{Glyphs, Settings, Theme};
pub use shelf::{StateFile, Store};
