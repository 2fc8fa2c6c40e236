//! Tests of the app as a whole, by subject. Each view's own tests are in its module.

mod editing;
mod keys;
mod results;
mod rig;
mod robustness;
mod saving;

pub use rig::{Rig, recorded_screen};
