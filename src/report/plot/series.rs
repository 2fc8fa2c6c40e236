//! What is drawn on a chart.

/// What a character belongs to. The order matters: a later ink covers an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Blank,
    /// The axes and their labels.
    Frame,
    /// A guide or an error band, in the colour of this seat.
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
    /// Not joined, with this character at each point.
    Marks(char),
}

impl Stroke {
    /// A player's number, which tells lines apart without colour. The tenth player is `T`.
    pub fn seat_mark(seat: usize) -> Self {
        let digit = char::from_digit(seat as u32 + 1, 10);
        Self::Marks(digit.unwrap_or('T'))
    }

    pub(super) fn joins_points(self) -> bool {
        match self {
            Self::Line | Self::Dotted => true,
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
