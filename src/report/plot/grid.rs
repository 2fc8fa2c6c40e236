//! The grid of ASCII characters that a chart is drawn on.
//!
//! Each character stands for a column of three dots, so that a line is finer than the grid. From
//! the bottom up they are shown as `.`, `-` and `'`. Several at once are `:`.

use super::chart::{Ink, Series, Stroke};

/// The dots of a character, from the bottom up.
const DOTS: [char; 3] = ['.', '-', '\''];
const SEVERAL_DOTS: char = ':';

/// A place among the dots of a chart, counted from the lower left.
#[derive(Clone, Copy)]
pub(super) struct Dot {
    pub x: usize,
    pub y: usize,
}

/// One character of a drawn chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlotCell {
    pub glyph: char,
    pub ink: Ink,
}

impl PlotCell {
    const BLANK: Self = Self {
        glyph: ' ',
        ink: Ink::Blank,
    };

    /// Adds the dot at this height. It joins the dots of the same ink and replaces any other.
    fn add_dot(&mut self, height: usize, series: &Series) {
        let is_covered = series.stroke.joins_points() && self.ink > series.ink;
        if is_covered {
            return;
        }

        let has_other_dot = self.ink == series.ink && self.glyph != DOTS[height];
        self.ink = series.ink;
        self.glyph = match series.stroke {
            Stroke::Marks(mark) => mark,
            Stroke::Line if has_other_dot => SEVERAL_DOTS,
            Stroke::Line => DOTS[height],
            Stroke::Dotted => '.',
            Stroke::Level => '=',
        };
    }
}

/// Rows of characters, counted from the top. The data goes right of the y axis and above the x axis.
pub(super) struct PlotGrid {
    pub rows: Vec<Vec<PlotCell>>,
    pub width: usize,
    /// The first column right of the y axis.
    pub data_left: usize,
    /// The rows above the x axis, which is also the number of that axis's row.
    pub data_height: usize,
}

impl PlotGrid {
    /// The x axis and its labels.
    const ROWS_BELOW_DATA: usize = 2;

    /// A grid with less room than this for the data stays blank.
    const MIN_DATA_WIDTH: usize = 8;
    const MIN_DATA_HEIGHT: usize = 2;

    pub fn new(width: usize, height: usize, data_left: usize) -> Self {
        Self {
            rows: vec![vec![PlotCell::BLANK; width]; height],
            width,
            data_left,
            data_height: height.saturating_sub(Self::ROWS_BELOW_DATA),
        }
    }

    pub fn has_room(&self) -> bool {
        self.dots_across() >= Self::MIN_DATA_WIDTH && self.data_height >= Self::MIN_DATA_HEIGHT
    }

    pub fn dots_across(&self) -> usize {
        self.width.saturating_sub(self.data_left)
    }

    pub fn dots_up(&self) -> usize {
        self.data_height * DOTS.len()
    }

    /// The column that holds the dots at this `x`.
    pub fn column_of(&self, x: usize) -> usize {
        self.data_left + x
    }

    /// The row that holds the dots at this `y`.
    pub fn row_of(&self, y: usize) -> usize {
        self.data_height - 1 - y / DOTS.len()
    }

    /// Puts down one character of the frame.
    pub fn put(&mut self, row: usize, column: usize, glyph: char) {
        self.rows[row][column] = PlotCell {
            glyph,
            ink: Ink::Frame,
        };
    }

    /// Writes a label from this column on, as far as the row goes.
    pub fn write(&mut self, row: usize, start: usize, label: &str) {
        for (column, glyph) in (start..self.width).zip(label.chars()) {
            self.put(row, column, glyph);
        }
    }

    pub fn add_dot(&mut self, dot: Dot, series: &Series) {
        let row = self.row_of(dot.y);
        let column = self.column_of(dot.x);
        self.rows[row][column].add_dot(dot.y % DOTS.len(), series);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dots_in_one_character_add_up() {
        let line = Series {
            points: Vec::new(),
            stroke: Stroke::Line,
            ink: Ink::Series(0),
        };
        let mut cell = PlotCell::BLANK;
        let glyphs = [1, 1, 2].map(|height| {
            cell.add_dot(height, &line);
            cell.glyph
        });
        assert_eq!(glyphs, ['-', '-', ':']);
    }
}
