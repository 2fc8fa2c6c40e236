//! What the user types and pastes, as events.
//!
//! | module | job |
//! |---|---|
//! | [`burst`] | Telling typed keys from a paste that the terminal did not mark |
//! | `sequences`, `decoder` | A Unix terminal's bytes, as keys and marked pastes |
//! | `unix`, `console` | Waiting for input, on Unix and on Windows |
//!
//! Unix input is decoded here and not by crossterm. Once that has seen the start of a paste it
//! keeps every byte until the end comes, with no way to give up, so a lost end locks the keyboard.

mod burst;
#[cfg(not(unix))]
mod console;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use console::listen;
#[cfg(unix)]
pub use unix::listen;
