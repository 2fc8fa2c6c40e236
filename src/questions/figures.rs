//! What the findings of several analyses have in common.

use serde::{Deserialize, Serialize, Serializer};

/// How a result was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// Every legal deal was counted.
    Exhaustive,
    /// Deals were sampled.
    MonteCarlo,
}

impl Method {
    pub(crate) fn of(exact: bool) -> Self {
        if exact {
            Self::Exhaustive
        } else {
            Self::MonteCarlo
        }
    }

    /// The seed to report, which is none when it played no part.
    pub(crate) fn seed_used(self, seed: u64) -> Option<u64> {
        match self {
            Self::Exhaustive => None,
            Self::MonteCarlo => Some(seed),
        }
    }
}

/// Rounds a sum of weights to nine decimals, so that ten weights of 0.1 are reported as 1.
pub(crate) fn without_rounding_noise(sum: f64) -> f64 {
    const NINE_DECIMALS: f64 = 1e9;

    (sum * NINE_DECIMALS).round() / NINE_DECIMALS
}

/// Writes a whole count without a fraction, so that scripts can read it as an integer.
pub(crate) fn serialize_count<S: Serializer>(
    count: &f64,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    /// Just under 2 to the 53rd, up to which an `f64` holds every whole number.
    const EXACT_INTEGERS_END: f64 = 9e15;

    if count.fract() == 0.0 && (0.0..EXACT_INTEGERS_END).contains(count) {
        serializer.serialize_u64(*count as u64)
    } else {
        serializer.serialize_f64(*count)
    }
}

pub(crate) fn serialize_optional_count<S: Serializer>(
    count: &Option<f64>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match count {
        Some(count) => serialize_count(count, serializer),
        None => serializer.serialize_none(),
    }
}
