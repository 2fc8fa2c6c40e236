//! What is drawn on a chart.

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
pub struct Band {
    /// The points of each edge, from left to right.
    pub lower: Vec<(f64, f64)>,
    pub upper: Vec<(f64, f64)>,
    /// The seat whose colour it has.
    pub seat: usize,
}

impl Band {
    /// The area from zero up to a line.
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
