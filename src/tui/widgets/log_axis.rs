//! An axis for a count that grows as a run goes on, such as its trials or its hands.

use crate::report::Axis;

/// The axis starts at ten to this power. Before a count of 1,000 an estimate is only noise.
const FIRST_POWER: usize = 3;

/// Where a count lies on the axis.
pub fn log_position(count: u64) -> f64 {
    (count as f64).log10().max(FIRST_POWER as f64)
}

/// An axis that reaches this count. It grows a power of ten at a time.
pub fn log_axis(count: u64, title: &str) -> Axis {
    let last_power = (log_position(count).ceil() as usize).max(FIRST_POWER + 1);
    Axis {
        span: (FIRST_POWER as f64, last_power as f64),
        ticks: (FIRST_POWER..=last_power)
            .map(|power| (power as f64, power_label(power)))
            .collect(),
        title: title.to_owned(),
    }
}

/// A power of ten in short: 5 gives `100k`, and 6 gives `1M`.
fn power_label(power: usize) -> String {
    const THOUSANDS: [&str; 5] = ["", "k", "M", "B", "T"];
    let digits = 10u32.pow(power as u32 % 3);
    format!("{digits}{}", THOUSANDS[power / 3 % THOUSANDS.len()])
}
