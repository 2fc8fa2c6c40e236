//! Tests of the app as a whole, by subject. Each view's own tests are in its module.

mod cards;
mod colours;
mod editing;
mod guides;
mod keys;
mod library;
mod panes;
mod picture;
mod pin;
mod pots;
mod query;
mod results;
mod review;
mod rig;
mod robustness;
mod saving;
mod snapshots;
mod stored_names;

pub use rig::{PLAIN, RICH, Rig};
