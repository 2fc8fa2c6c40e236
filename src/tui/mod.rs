//! The terminal app: state in [`app`], events to effects in [`update`], and pure views in [`draw`].
//! It computes nothing; [`workers`] hand its requests to the calculator.

mod answers;
mod app;
mod commands;
mod dealing;
mod draw;
mod editing;
mod entry;
mod form;
mod grid_editor;
mod key;
mod menus;
mod narrowing;
mod overlay;
mod perform;
mod runtime;
mod storage;
mod terminal;
#[cfg(test)]
mod tests;
mod update;
mod view;
mod workers;

pub use form::Form;
pub use runtime::{Opening, run};
