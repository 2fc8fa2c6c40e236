//! The whole screen, as a pure function of the app's state.
//!
//! ```text
//!  1 Simulate  2 Count  3 Graph  4 Rank  5 Rollout     flopwise    tabs
//! ╭─ Game hold'em ─ Board K♠ 9♠ 7♦ ─ Dead - ─ Method auto ─────╮   form, made of fields and board
//! │ > 1 AsQs     1  33.84%                                     │   players, with equities
//! ╰─ 1 hand in a full deck, 0.08%: AsQs ───────────────────────╯   reading
//! ╭─ Convergence ─ Streets ─ Hands ────────────────────────────╮   titles
//! │ (a view, or the grid editor)                               │   pane, grid_editor
//! ╰────────────────────────────────────────────────────────────╯
//!  Exhaustive, 990 trials                                          status
//!  Tab edit  v Streets  ? help                                     key_bar
//! ```
//!
//! Read [`fields`] first, then the parts in any order, and [`whole`] last. [`overlay`] and [`deck`]
//! draw what opens over the screen, [`query_editor`] is the form of the Query tab, and [`picture`] writes it as SVG.

mod board;
mod deck;
mod equities;
mod fields;
mod form;
mod grid_editor;
mod key_bar;
mod overlay;
mod pane;
mod picture;
mod players;
mod query_editor;
mod reading;
mod status;
mod tabs;
mod titles;
mod whole;

pub use picture::picture_task;
pub use whole::frame;
