//! The equity of each hand in one range.
//!
//! One run of the whole spot gives them all: each deal is also tallied in a cell for the hand that
//! the player held. Hands that are the same apart from suits that do not matter share a cell. On
//! `Ks9s7d` against a random hand, hearts and clubs can be swapped, so `AhQh` and `AcQc` are one
//! class. In hold'em both get a row, each with half of the cell's weight. In other games, which have
//! far more hands, a class gets one row. In razz suits never count, so a class is all hands of the same ranks.
//!
//! Read `classes`, `cut`, `findings` and `options`, in that order.

mod classes;
mod cut;
mod findings;
mod options;

pub(crate) use cut::{EquityCut, StudiedRange};
pub use findings::{HandEquities, HandEquity};
pub use options::HandsOptions;
