//! The grid of characters that a chart is drawn on.
//!
//! Each character stands for a few dots, so that a line is finer than the grid. A braille character
//! has two columns of four dots, and can show any of them: the lowest on the left is `⡀`, and with
//! the highest on the right it is `⡈`. In ASCII a character has one column of three dots, shown
//! from the bottom up as `.`, `-` and `'`. Several at once are `:`.

use super::series::{Ink, Series, Stroke};

/// The braille character with no dots. Each of the low eight bits of a code raises one.
const BRAILLE_BLANK: u32 = 0x2800;
const BRAILLE_DOTS: u32 = 0xff;

/// Unicode's bit for each braille dot: the left column and then the right, from the bottom up.
const BRAILLE_BITS: [[u32; 4]; 2] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];

/// The dots of an ASCII character, from the bottom up.
const ASCII_DOTS: [char; 3] = ['.', '-', '\''];
const ASCII_SEVERAL_DOTS: char = ':';

/// The characters that a chart may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Ascii,
    /// Braille dots for the data, and box lines for the axes.
    Braille,
}

/// The characters that the axes are made of.
pub(super) struct AxisGlyphs {
    pub y_line: char,
    pub y_tick: char,
    pub corner: char,
    pub x_line: char,
    pub x_tick: char,
}

impl Charset {
    /// The columns of dots in one character.
    pub(super) fn dots_across(self) -> usize {
        match self {
            Self::Ascii => 1,
            Self::Braille => BRAILLE_BITS.len(),
        }
    }

    /// The rows of dots in one character.
    pub(super) fn dots_up(self) -> usize {
        match self {
            Self::Ascii => ASCII_DOTS.len(),
            Self::Braille => BRAILLE_BITS[0].len(),
        }
    }

    pub(super) fn axis_glyphs(self) -> AxisGlyphs {
        match self {
            Self::Ascii => AxisGlyphs {
                y_line: '|',
                y_tick: '+',
                corner: '+',
                x_line: '-',
                x_tick: '+',
            },
            Self::Braille => AxisGlyphs {
                y_line: '│',
                y_tick: '┤',
                corner: '└',
                x_line: '─',
                x_tick: '┬',
            },
        }
    }
}

/// A place among the dots of a chart or of one character, counted from the lower left.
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

    /// Adds one of this cell's own dots. It joins the dots of the same ink and replaces any other.
    fn add_dot(&mut self, dot: Dot, series: &Series, charset: Charset) {
        let is_covered = series.stroke.joins_points() && self.ink > series.ink;
        if is_covered {
            return;
        }

        let drawn = (self.ink == series.ink).then_some(self.glyph);
        self.ink = series.ink;
        self.glyph = match (series.stroke, charset) {
            (Stroke::Marks(mark), _) => mark,
            (Stroke::Line | Stroke::Dotted, Charset::Braille) => with_braille_dot(drawn, dot),
            (Stroke::Line, Charset::Ascii) => with_ascii_dot(drawn, dot),
            (Stroke::Dotted, Charset::Ascii) => '.',
        };
    }
}

fn with_braille_dot(drawn: Option<char>, dot: Dot) -> char {
    let is_braille = |code: &u32| code & !BRAILLE_DOTS == BRAILLE_BLANK;
    let code = drawn
        .map(u32::from)
        .filter(is_braille)
        .unwrap_or(BRAILLE_BLANK);
    char::from_u32(code | BRAILLE_BITS[dot.x][dot.y]).unwrap_or('.')
}

fn with_ascii_dot(drawn: Option<char>, dot: Dot) -> char {
    let glyph = ASCII_DOTS[dot.y];
    match drawn {
        Some(other) if other != glyph => ASCII_SEVERAL_DOTS,
        _ => glyph,
    }
}

/// Rows of characters, counted from the top. The data goes right of the y axis and above the x axis.
pub(super) struct PlotGrid {
    pub rows: Vec<Vec<PlotCell>>,
    pub width: usize,
    pub charset: Charset,
    /// The first column right of the y axis.
    pub data_left: usize,
    /// The rows above the x axis, which is also the number of that axis's row.
    pub data_height: usize,
}

impl PlotGrid {
    /// The x axis and its labels.
    const ROWS_BELOW_DATA: usize = 2;

    /// A grid with less room than this for the data stays blank.
    const LEAST_DATA_WIDTH: usize = 8;
    const LEAST_DATA_HEIGHT: usize = 2;

    pub fn new(width: usize, height: usize, data_left: usize, charset: Charset) -> Self {
        Self {
            rows: vec![vec![PlotCell::BLANK; width]; height],
            width,
            charset,
            data_left,
            data_height: height.saturating_sub(Self::ROWS_BELOW_DATA),
        }
    }

    pub fn has_room(&self) -> bool {
        self.data_width() >= Self::LEAST_DATA_WIDTH && self.data_height >= Self::LEAST_DATA_HEIGHT
    }

    pub fn data_width(&self) -> usize {
        self.width.saturating_sub(self.data_left)
    }

    pub fn dots_across(&self) -> usize {
        self.data_width() * self.charset.dots_across()
    }

    pub fn dots_up(&self) -> usize {
        self.data_height * self.charset.dots_up()
    }

    /// The column that holds the dots at this `x`.
    pub fn column_of(&self, x: usize) -> usize {
        self.data_left + x / self.charset.dots_across()
    }

    /// The row that holds the dots at this `y`.
    pub fn row_of(&self, y: usize) -> usize {
        self.data_height - 1 - y / self.charset.dots_up()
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
        let within_cell = Dot {
            x: dot.x % self.charset.dots_across(),
            y: dot.y % self.charset.dots_up(),
        };
        self.rows[row][column].add_dot(within_cell, series, self.charset);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dots_in_one_character_add_up() {
        let lower_left = with_braille_dot(None, Dot { x: 0, y: 0 });
        assert_eq!(lower_left, '⡀');
        assert_eq!(with_braille_dot(Some(lower_left), Dot { x: 1, y: 3 }), '⡈');

        assert_eq!(with_ascii_dot(Some('-'), Dot { x: 0, y: 1 }), '-');
        assert_eq!(with_ascii_dot(Some('-'), Dot { x: 0, y: 2 }), ':');
    }
}
