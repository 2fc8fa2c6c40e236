//! A whole chart: its axes, their labels and titles, and its series.

use std::fmt;

use super::axis::Axis;
use super::grid::{Dot, PlotCell, PlotGrid};

/// The size of a printed chart, which fits a terminal of 80 by 24.
const PRINTED_WIDTH: usize = 76;
const PRINTED_HEIGHT: usize = 23;

/// A blank and the y axis lie between the labels and the data.
const COLUMNS_AFTER_LABELS: usize = 2;

/// The x axis shows its title only when it is more than this many times as long.
const AXIS_PER_TITLE: usize = 3;

/// The characters of the x axis that still show after its title.
const AXIS_AFTER_TITLE: usize = 2;

/// Bounds the work for a line to a point far outside the chart.
const MAX_STEPS_IN_LINE: f64 = 4000.0;

#[derive(Clone, Debug)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    /// They lie behind the series.
    pub bands: Vec<Interval>,
}

impl Plot {
    /// The chart as `height` rows of `width` characters. They are all blank if it does not fit.
    pub fn render(&self, width: usize, height: usize) -> Vec<Vec<PlotCell>> {
        let data_left = self.y.widest_label() + COLUMNS_AFTER_LABELS;
        let mut grid = PlotGrid::new(width, height, data_left);
        if grid.has_room() {
            self.draw_y_axis(&mut grid);
            self.draw_x_axis(&mut grid);
            self.draw_titles(&mut grid);
            self.draw_bands(&mut grid);
            self.draw_series(&mut grid);
        }
        grid.rows
    }

    fn draw_y_axis(&self, grid: &mut PlotGrid) {
        let axis_column = grid.data_left - 1;
        for row in 0..grid.data_height {
            grid.put(row, axis_column, '|');
        }

        let label_width = self.y.widest_label();
        for (value, label) in &self.y.ticks {
            if let Some(y) = self.y.nearest_dot(*value, grid.dots_up()) {
                let row = grid.row_of(y);
                grid.write(row, 0, &format!("{label:>label_width$}"));
                grid.put(row, label_width, ' ');
                grid.put(row, axis_column, '+');
            }
        }
    }

    fn draw_x_axis(&self, grid: &mut PlotGrid) {
        let axis_row = grid.data_height;
        grid.put(axis_row, grid.data_left - 1, '+');
        for column in grid.data_left..grid.width {
            grid.put(axis_row, column, '-');
        }

        // A label is centred under its tick, and left out if it would touch the one before.
        let mut first_free_column = 0;
        for (value, label) in &self.x.ticks {
            let Some(x) = self.x.nearest_dot(*value, grid.dots_across()) else {
                continue;
            };
            let column = grid.column_of(x);
            grid.put(axis_row, column, '+');

            let last_start = grid.width.saturating_sub(label.len());
            let start = column.saturating_sub(label.len() / 2).min(last_start);
            if start >= first_free_column {
                grid.write(axis_row + 1, start, label);
                first_free_column = start + label.len() + 1;
            }
        }
    }

    /// The x title lies on the right end of its axis, and the y title in the top right corner.
    fn draw_titles(&self, grid: &mut PlotGrid) {
        let x_title = &self.x.title;
        if !x_title.is_empty() && AXIS_PER_TITLE * x_title.len() < grid.dots_across() {
            let padded = format!(" {x_title} ");
            let start = grid.width - AXIS_AFTER_TITLE - padded.len();
            grid.write(grid.data_height, start, &padded);
        }

        let y_title = &self.y.title;
        let start = grid.width.saturating_sub(y_title.len());
        grid.write(0, start.max(grid.data_left), y_title);
    }

    /// Fills each column of a band with dots. A line shows well on those, as it has other marks.
    fn draw_bands(&self, grid: &mut PlotGrid) {
        let (left, _) = self.x.span;
        let per_column = self.x.length() / (grid.dots_across() - 1) as f64;
        for band in &self.bands {
            let shade = Series {
                points: Vec::new(),
                stroke: Stroke::Dotted,
                ink: Ink::Faint(band.seat),
            };
            for column in 0..grid.dots_across() {
                let x = left + column as f64 * per_column;
                if let Some((low, high)) = band.span_at(x) {
                    self.draw_between((x, low), (x, high), &shade, grid);
                }
            }
        }
    }

    fn draw_series(&self, grid: &mut PlotGrid) {
        let lines = self
            .series
            .iter()
            .filter(|series| series.stroke.joins_points());
        let marks = self
            .series
            .iter()
            .filter(|series| !series.stroke.joins_points());

        // Marks come last, so that no line hides them.
        for series in lines.chain(marks) {
            for &point in &series.points {
                self.draw_point(point, series, grid);
            }
            if series.stroke.joins_points() {
                for ends in series.points.windows(2) {
                    self.draw_between(ends[0], ends[1], series, grid);
                }
            }
        }
    }

    /// Fills in the straight line between two points, in steps of at most one dot.
    fn draw_between(&self, from: (f64, f64), to: (f64, f64), series: &Series, grid: &mut PlotGrid) {
        let (from_x, from_y) = from;
        let (to_x, to_y) = to;
        let run = to_x - from_x;
        let rise = to_y - from_y;

        let dots_across = run.abs() / self.x.length() * grid.dots_across() as f64;
        let dots_up = rise.abs() / self.y.length() * grid.dots_up() as f64;
        let steps = dots_across.max(dots_up).ceil().min(MAX_STEPS_IN_LINE) as u32;

        for step in 1..steps {
            let share = f64::from(step) / f64::from(steps);
            self.draw_point((from_x + share * run, from_y + share * rise), series, grid);
        }
    }

    /// Draws nothing for a point that is off the chart.
    fn draw_point(&self, (x, y): (f64, f64), series: &Series, grid: &mut PlotGrid) {
        let Some(x) = self.x.nearest_dot(x, grid.dots_across()) else {
            return;
        };
        let Some(y) = self.y.nearest_dot(y, grid.dots_up()) else {
            return;
        };
        let is_gap = series.stroke == Stroke::Dotted && x % 2 == 1;
        if !is_gap {
            grid.add_dot(Dot { x, y }, series);
        }
    }
}

/// The chart in ASCII, at the size for printing.
impl fmt::Display for Plot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::new();
        for row in self.render(PRINTED_WIDTH, PRINTED_HEIGHT) {
            let line: String = row.iter().map(|cell| cell.glyph).collect();
            lines.push(line.trim_end().to_owned());
        }
        f.write_str(&lines.join("\n"))
    }
}

/// What a character belongs to. The order matters: a later ink covers an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Blank,
    /// The axes and their labels.
    Frame,
    /// A guide or the edge of a band, in the colour of this seat.
    Faint(usize),
    /// Data, in the colour of this seat.
    Series(usize),
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    Cursor,
}

/// How the points of a series are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Joined by straight lines.
    Line,
    /// Joined by straight lines that skip every other column of dots.
    Dotted,
    /// A level line from the first point to the last, such as an exact value.
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    Level,
    /// Not joined, with this character at each point.
    Marks(char),
}

impl Stroke {
    /// A player's number, which tells lines apart without colour. The tenth player is `T`.
    pub fn seat_mark(seat: usize) -> Self {
        let digit = char::from_digit(seat as u32 + 1, 10);
        Self::Marks(digit.unwrap_or('T'))
    }

    pub fn joins_points(self) -> bool {
        match self {
            Self::Line | Self::Dotted | Self::Level => true,
            Self::Marks(_) => false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Series {
    /// Each is `(x, y)`, in the values of the axes.
    pub points: Vec<(f64, f64)>,
    pub stroke: Stroke,
    pub ink: Ink,
}

/// The area between two lines, such as the 95% interval around an estimate.
#[derive(Clone, Debug)]
pub struct Interval {
    /// The points of each edge, from left to right.
    pub lower: Vec<(f64, f64)>,
    pub upper: Vec<(f64, f64)>,
    /// The seat whose colour it has.
    pub seat: usize,
}

impl Interval {
    /// The area from zero up to a line.
    #[cfg(feature = "tui")]
    pub fn under(line: Vec<(f64, f64)>, seat: usize) -> Self {
        Self {
            lower: line.iter().map(|&(x, _)| (x, 0.0)).collect(),
            upper: line,
            seat,
        }
    }

    /// The lowest and the highest `y` that it covers at this `x`, if it reaches there.
    pub fn span_at(&self, x: f64) -> Option<(f64, f64)> {
        Some((height_at(&self.lower, x)?, height_at(&self.upper, x)?))
    }
}

/// The `y` at which a line that runs from left to right passes this `x`.
fn height_at(line: &[(f64, f64)], x: f64) -> Option<f64> {
    line.windows(2).find_map(|ends| {
        let (from_x, from_y) = ends[0];
        let (to_x, to_y) = ends[1];
        let is_between = from_x < to_x && (from_x..=to_x).contains(&x);
        is_between.then(|| from_y + (to_y - from_y) * (x - from_x) / (to_x - from_x))
    })
}
