//! The whole screen, as a pure function of the app's state.
//!
//! ```text
//!  Simulate  Count  Graph  Rank  Rollout  Rules     flopwise    headings
//!  Game hold'em   Board Ks9s7d   Dead -   Method auto           form, made of fields
//!  > 1 AsQs     1  33.84%                                       players
//!  1 hand in a full deck, 0.08%: ...                            reading
//!  ─ Convergence ─ Streets ─ Hands ──────────────────────────   headings
//!  (the view, or the grid editor)                               pane, grid_editor
//!  Exhaustive, 990 trials                                       status
//!  Tab edit  v Streets  ? help                                  key_bar
//! ```
//!
//! Read [`fields`] first, then the panels in any order, and [`layout`] last.

mod fields;
mod form;
mod grid_editor;
mod headings;
mod key_bar;
mod layout;
mod overlay;
mod pane;
mod players;
mod reading;
mod status;

pub use layout::frame;
