//! The values that one side of a chart covers.

use crate::report::figures::count;

/// The distances between ticks that read as round percents, finest first.
const ROUND_STEPS: [f64; 8] = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, COARSEST_STEP];
const COARSEST_STEP: f64 = 0.25;

/// An axis takes the finest step of which this many cover its values.
const MAX_STEPS: f64 = 5.0;

/// A value that misses a tick or an end by less than this is only off by rounding.
const SLACK: f64 = 1e-9;

#[derive(Clone, Debug)]
pub struct Axis {
    /// The values at the two ends, the lower first.
    pub span: (f64, f64),
    /// Each labelled value, with its label.
    pub ticks: Vec<(f64, String)>,
    pub title: String,
}

impl Axis {
    /// An axis for shares from `low` to `high`, widened to end on ticks at round percents.
    /// For 0.43 to 0.61, the ticks are 40%, 45%, 50%, 55%, 60% and 65%.
    pub fn percent(low: f64, high: f64, title: &str) -> Self {
        let step = ROUND_STEPS
            .into_iter()
            .find(|step| (high - low) / step <= MAX_STEPS)
            .unwrap_or(COARSEST_STEP);
        let decimals = if step < 0.01 { 1 } else { 0 };

        // Ticks are numbered in steps from zero, and there are at least two. None is over 100%.
        let highest_first = (1.0 / step).round() as i32 - 1;
        let first = ((low / step + SLACK).floor() as i32).min(highest_first);
        let last = ((high / step - SLACK).ceil() as i32).max(first + 1);
        let value = |tick: i32| f64::from(tick) * step;
        let label = |tick: i32| format!("{:.decimals$}%", 100.0 * f64::from(tick) * step);

        Self {
            span: (value(first), value(last)),
            ticks: (first..=last)
                .map(|tick| (value(tick), label(tick)))
                .collect(),
            title: title.to_owned(),
        }
    }

    /// An axis for any amounts from `low` to `high`, widened to end on ticks at round numbers.
    pub fn amounts(low: f64, high: f64, title: &str) -> Self {
        let least_step = ((high - low) / MAX_STEPS).max(1.0);
        let power = 10_f64.powf(least_step.log10().floor());
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power);
        let step = steps
            .find(|&step| step >= least_step)
            .unwrap_or(10.0 * power);

        let first = (low / step).floor() as i64;
        let last = ((high / step).ceil() as i64).max(first + 1);
        let value = |tick: i64| tick as f64 * step;
        Self {
            span: (value(first), value(last)),
            ticks: (first..=last)
                .map(|tick| (value(tick), count(value(tick))))
                .collect(),
            title: title.to_owned(),
        }
    }

    /// The distance between the values at the two ends.
    pub fn length(&self) -> f64 {
        let (low, high) = self.span;
        high - low
    }

    /// The nearest of `dots` evenly spaced places along the axis, if the value is on it.
    pub(super) fn nearest_dot(&self, value: f64, dots: usize) -> Option<usize> {
        let (low, _) = self.span;
        let share = (value - low) / self.length();
        let is_on_axis = (-SLACK..=1.0 + SLACK).contains(&share);
        is_on_axis.then(|| (share * (dots - 1) as f64).round() as usize)
    }

    pub fn widest_label(&self) -> usize {
        let widths = self.ticks.iter().map(|(_, label)| label.len());
        widths.max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_around_a_certainty_ends_there() {
        assert_eq!(Axis::percent(1.0, 1.0, "").span.1, 1.0);
        assert_eq!(Axis::percent(0.0, 0.0, "").span.0, 0.0);
    }

    #[test]
    fn ticks_fall_on_round_percents() {
        let axis = Axis::percent(0.43, 0.61, "");
        let labels: Vec<&str> = axis.ticks.iter().map(|(_, label)| label.as_str()).collect();
        assert_eq!(labels, ["40%", "45%", "50%", "55%", "60%", "65%"]);
    }
}
