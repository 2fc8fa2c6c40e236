//! One player's estimate by the number of trials, as a line inside its 95% band.
//!
//! The trials are on a log axis, on which the band narrows to a tenth for each hundred times the trials.
//! Only the latest two powers of ten or so are shown, so that the band never shrinks to a hair.

use crate::engine::{Checkpoint, Z95};
use crate::report::{Axis, Ink, Interval, Plot, Series, Stroke, percent};
use crate::tui::widgets::chart::log_axis_between;

const LEAST_POWERS_SHOWN: f64 = 1.5;
/// In powers of ten.
const LONE_POINT_WIDTH: f64 = 0.3;
/// The ticks above the middle of the equity axis. There are as many below it.
const TICKS_EACH_WAY: i32 = 2;

/// The distances between ticks are these digits times a power of ten, up to a quarter of the axis.
const ROUND_DIGITS: [f64; 5] = [1.0, 2.0, 3.0, 5.0, 7.0];
const STEP_POWERS: std::ops::Range<i32> = -5..0;
const WIDEST_STEP: f64 = 0.25;

/// The chart of a run's path. With the exact equity, it is centred on a line at that height.
pub fn chart(path: &[Checkpoint], seat: usize, exact: Option<f64>) -> Plot {
    let power = (path.last().map_or(1, |last| last.trials) as f64).log10();
    let first_power = (power - LEAST_POWERS_SHOWN).max(1.0) as u32;
    let last_power = (power.ceil() as u32).max(first_power + 2);
    let x = log_axis_between(first_power as usize, last_power as usize, "trials");
    let path = &path[path.partition_point(|point| point.trials < 10_u64.pow(first_power))..];

    let band = Interval {
        lower: points(path, seat, -Z95),
        upper: points(path, seat, Z95),
        seat,
    };
    let line = points(path, seat, 0.0);
    // The axis holds still until the next power of ten, which is easier on the eye and on a slow link.
    let settled = line
        .iter()
        .find(|&&(power, _)| power >= x.span.0 + LEAST_POWERS_SHOWN)
        .or(line.last());
    let y = match exact {
        Some(equity) => axis_around_exact(equity, &band),
        None => axis_around_estimate(settled.map_or(0.5, |&(_, equity)| equity), &band),
    };
    let mut series = vec![Series {
        points: line,
        stroke: Stroke::Line,
        ink: Ink::Series(seat),
    }];
    series.extend(exact.map(|equity| Series {
        points: vec![(x.span.0, equity), (x.span.1, equity)],
        stroke: Stroke::Level,
        ink: Ink::Faint(seat),
    }));
    Plot {
        x,
        y,
        series,
        bands: vec![band],
    }
}

/// A seat's estimate at each checkpoint, moved up by this many standard errors.
fn points(path: &[Checkpoint], seat: usize, errors: f64) -> Vec<(f64, f64)> {
    let point = |checkpoint: &Checkpoint| {
        let estimate = checkpoint.seats.get(seat)?;
        let moved = (estimate.mean + errors * estimate.std_error).clamp(0.0, 1.0);
        Some(((checkpoint.trials as f64).log10(), moved))
    };
    let mut points: Vec<(f64, f64)> = path.iter().filter_map(point).collect();
    // A lone point would draw nothing.
    if let [(power, equity)] = points[..] {
        points.insert(0, (power - LONE_POINT_WIDTH, equity));
    }
    points
}

/// The finest step with which the ticks cover the band, around the middle that goes with that step.
fn step_to_cover(band: &Interval, middle_for: impl Fn(f64) -> f64) -> f64 {
    let covers = |&step: &f64| {
        let mut edges = band.lower.iter().chain(&band.upper);
        edges.all(|&(_, edge)| (edge - middle_for(step)).abs() <= step * f64::from(TICKS_EACH_WAY))
    };
    let steps =
        STEP_POWERS.flat_map(|power| ROUND_DIGITS.map(|digit| digit * 10.0_f64.powi(power)));
    steps
        .take_while(|&step| step < WIDEST_STEP)
        .find(covers)
        .unwrap_or(WIDEST_STEP)
}

/// The decimals that a percent needs to show a step.
fn decimals_for(step: f64) -> usize {
    const SLACK: f64 = 1e-9;

    (-(100.0 * step).log10() - SLACK).ceil().max(0.0) as usize
}

fn axis_around_estimate(equity: f64, band: &Interval) -> Axis {
    let middle_for = |step: f64| {
        let unit = 0.01 / 10.0_f64.powi(decimals_for(step) as i32);
        let reach = step * f64::from(TICKS_EACH_WAY);
        ((equity / unit).round() * unit).clamp(reach, 1.0 - reach)
    };
    let step = step_to_cover(band, middle_for);
    let decimals = decimals_for(step);
    axis_around(middle_for(step), step, |value| {
        format!("{:.decimals$}%", 100.0 * value.abs())
    })
}

/// The middle tick has the exact equity, and the others their distance from it in points.
fn axis_around_exact(equity: f64, band: &Interval) -> Axis {
    let step = step_to_cover(band, |_| equity);
    let decimals = decimals_for(step);
    axis_around(equity, step, |value| {
        if value == equity {
            percent(equity, 0.0)
        } else if (0.0..=1.0).contains(&value) {
            format!("{:+.decimals$}", 100.0 * (value - equity))
        } else {
            String::new()
        }
    })
}

fn axis_around(middle: f64, step: f64, label: impl Fn(f64) -> String) -> Axis {
    let value = |tick: i32| middle + f64::from(tick) * step;
    Axis {
        span: (value(-TICKS_EACH_WAY), value(TICKS_EACH_WAY)),
        ticks: (-TICKS_EACH_WAY..=TICKS_EACH_WAY)
            .map(|tick| (value(tick), label(value(tick))))
            .collect(),
        title: String::new(),
    }
}
