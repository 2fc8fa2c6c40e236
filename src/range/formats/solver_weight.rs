//! A solver adds up rounded shares, so a hand that it always plays can come out at 1.004.

use crate::range::notices::Notices;

/// Anything more is no rounding.
const MOST_ROUNDED: f64 = 1.05;

pub(super) fn is_solver_weight(written: f64) -> bool {
    (0.0..=MOST_ROUNDED).contains(&written)
}

/// The weight from 0 to 1 that a solver means by this number, if it can be one.
pub fn solver_weight(written: f64, notices: &mut Notices) -> Option<f64> {
    if !is_solver_weight(written) {
        return None;
    }
    if written > 1.0 {
        notices.add_if_room("a weight just over 1 is read as 1".to_owned());
    }
    Some(written.min(1.0))
}
