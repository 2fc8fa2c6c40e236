//! One player's estimate by the number of trials, as a line inside its 95% band.
//!
//! The trials are on a log axis. On it the band narrows at an even pace, to a tenth of its width
//! for each hundred times the trials.

use crate::engine::{Checkpoint, Z95};
use crate::report::{Axis, Band, Ink, Plot, Series, Stroke, percent};
use crate::tui::widgets::log_axis::{log_axis, log_position};

/// The ticks above the middle of the equity axis. There are as many below it.
const TICKS_EACH_WAY: i32 = 2;

/// The distances between ticks that read as round percents, finest first.
const ROUND_STEPS: [f64; 11] = [
    0.001, 0.002, 0.005, 0.01, 0.015, 0.02, 0.025, 0.03, 0.05, 0.1, 0.25,
];

/// The equity axis is centred on the estimate after this many trials. It then holds still, which
/// is easier on the eye and on a slow link.
const SETTLED_TRIALS: u64 = 20_000;

/// The chart of a run's path. With the exact equity, it is centred on a line at that height.
pub fn chart(path: &[Checkpoint], seat: usize, exact: Option<f64>) -> Plot {
    let band = Band {
        lower: points(path, seat, -Z95),
        upper: points(path, seat, Z95),
        seat,
    };
    let x = log_axis(path.last().map_or(0, |last| last.trials), "trials");

    let mut series = vec![Series {
        points: points(path, seat, 0.0),
        stroke: Stroke::Line,
        ink: Ink::Series(seat),
    }];
    let y = match exact {
        Some(equity) => {
            series.push(Series {
                points: vec![(x.span.0, equity), (x.span.1, equity)],
                stroke: Stroke::Level,
                ink: Ink::Faint(seat),
            });
            axis_around_exact(equity, &band)
        }
        None => axis_around_estimate(settled_equity(path, seat), &band),
    };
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
        Some((log_position(checkpoint.trials), moved))
    };
    path.iter().filter_map(point).collect()
}

fn settled_equity(path: &[Checkpoint], seat: usize) -> f64 {
    let settled = path.iter().find(|point| point.trials >= SETTLED_TRIALS);
    let estimate = settled.or(path.last()).map(|point| point.seats[seat]);
    estimate.map_or(0.5, |estimate| estimate.mean)
}

/// The finest step with which the ticks around `middle` cover the band.
fn step_to_cover(band: &Band, middle: f64) -> f64 {
    let edges = band.lower.iter().chain(&band.upper);
    let reach = edges.fold(0.0, |reach, &(_, edge)| (edge - middle).abs().max(reach));
    let covers = |step: &f64| step * f64::from(TICKS_EACH_WAY) >= reach;
    let coarsest = ROUND_STEPS[ROUND_STEPS.len() - 1];
    ROUND_STEPS.into_iter().find(covers).unwrap_or(coarsest)
}

fn axis_around_estimate(equity: f64, band: &Band) -> Axis {
    const WHOLE_PERCENT: f64 = 0.01;

    let step = step_to_cover(band, equity);
    let is_whole = (1000.0 * step).round() % 10.0 == 0.0;
    let decimals = usize::from(!is_whole);
    let unit = step.min(WHOLE_PERCENT);
    let reach = step * f64::from(TICKS_EACH_WAY);
    let middle = ((equity / unit).round() * unit).clamp(reach, 1.0 - reach);
    axis_around(middle, step, |value| {
        format!("{:.decimals$}%", 100.0 * value.abs())
    })
}

/// The middle tick has the exact equity, and the others their distance from it in points.
fn axis_around_exact(equity: f64, band: &Band) -> Axis {
    let step = step_to_cover(band, equity);
    axis_around(equity, step, |value| {
        let tenths = (1000.0 * (value - equity)).round();
        if value == equity {
            percent(equity, 0.0)
        } else if (0.0..=1.0).contains(&value) {
            format!("{:+}", tenths / 10.0)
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
