//! The Rollout tab: do quick estimates in three-card hold'em match real showdowns?
//!
//! Read [`study`] first. [`summary`], [`calibration`] and [`dealt`] are three views of one study,
//! and [`one_hand`] stands alone.

mod calibration;
mod dealt;
mod one_hand;
mod study;
mod summary;

pub use calibration::CalibrationView;
pub use dealt::DealtView;
pub use one_hand::OneHandView;
pub use summary::SummaryView;
