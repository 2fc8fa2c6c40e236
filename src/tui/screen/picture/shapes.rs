//! The glyphs that a picture draws as shapes: lines, blocks and braille.

use ratatui::symbols::braille::BRAILLE;

use crate::tui::widgets::figures::{BAR_ENDS, EIGHTHS, RISING_BLOCKS};

pub const CELL_WIDTH: u32 = 9;
pub const CELL_HEIGHT: u32 = 19;

/// Each line glyph as an SVG path, in a cell whose middle is at 4.5, 9.5.
const LINES: [(char, &str); 11] = [
    ('│', "m4.5 0v19"),
    ('╭', "m9 9.5q-4.5 0 -4.5 4.5v5"),
    ('╮', "m0 9.5q4.5 0 4.5 4.5v5"),
    ('╰', "m9 9.5q-4.5 0 -4.5 -4.5v-5"),
    ('╯', "m0 9.5q4.5 0 4.5 -4.5v-5"),
    ('└', "m4.5 0v9.5h4.5"),
    ('┤', "m4.5 0v19m0 -9.5h-4.5"),
    ('┬', "m0 9.5h9m-4.5 0v5"),
    ('╌', "m1 9.5h3m2 0h3"),
    ('╎', "m4.5 2v5m0 5v5"),
    ('◂', "m6 6v7l-3.5 -3.5z"),
];

const BRAILLE_COLUMNS: u32 = 2;
const BRAILLE_ROWS: u32 = 4;

enum Shape {
    /// A level line, of which any number join up into one.
    Rule,
    Line(&'static str),
    /// So many eighths of the cell, from the bottom.
    Rising(u32),
    /// So many eighths of the cell, from the left.
    BarEnd(u32),
    /// One bit for each dot, row by row from the top left.
    Dots(u32),
}

impl Shape {
    fn of(symbol: &str) -> Option<Self> {
        let glyph: char = symbol
            .parse()
            .ok()
            .filter(|glyph: &char| !glyph.is_ascii())?;
        let index_in =
            |glyphs: &[char]| Some(glyphs.iter().position(|&known| known == glyph)? as u32);
        let line = LINES.iter().find(|&&(known, _)| known == glyph);

        (glyph == '─')
            .then_some(Self::Rule)
            .or(line.map(|&(_, path)| Self::Line(path)))
            .or_else(|| index_in(&RISING_BLOCKS).map(Self::Rising))
            .or_else(|| index_in(&BAR_ENDS).map(Self::BarEnd))
            .or_else(|| index_in(&BRAILLE).map(Self::Dots))
    }
}

pub fn has_shape(symbol: &str) -> bool {
    Shape::of(symbol).is_some()
}

/// The elements for a symbol that fills so many cells in a row, the first at `x`, `y`.
pub fn draw(symbol: &str, cells: u32, x: u32, y: u32, ink: u32) -> String {
    let width = cells * CELL_WIDTH;
    let eighths_of = |length: u32, eighths: u32| (length * eighths).div_ceil(EIGHTHS as u32);
    let in_each_cell = |element: &dyn Fn(u32) -> String| -> String {
        (0..cells)
            .map(|cell| element(x + cell * CELL_WIDTH))
            .collect()
    };

    match Shape::of(symbol) {
        None => String::new(),
        Some(Shape::Rule) => stroke(&format!("M{x} {y}m0 9.5h{width}"), ink),
        Some(Shape::Line(path)) => in_each_cell(&|x| stroke(&format!("M{x} {y}{path}"), ink)),
        Some(Shape::Rising(eighths)) => {
            let height = eighths_of(CELL_HEIGHT, eighths);
            rectangle(x, y + CELL_HEIGHT - height, width, height, ink)
        }
        Some(Shape::BarEnd(eighths)) => {
            in_each_cell(&|x| rectangle(x, y, eighths_of(CELL_WIDTH, eighths), CELL_HEIGHT, ink))
        }
        Some(Shape::Dots(bits)) => in_each_cell(&|x| dots(bits, x, y, ink)),
    }
}

pub fn rectangle(x: u32, y: u32, width: u32, height: u32, fill: u32) -> String {
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"#{fill:06x}\"/>\n"
    )
}

fn stroke(path: &str, ink: u32) -> String {
    format!("<path d=\"{path}\" fill=\"none\" stroke=\"#{ink:06x}\"/>\n")
}

/// A dot is a stroke of no length with round ends.
fn dots(bits: u32, x: u32, y: u32, ink: u32) -> String {
    let middle = |index: u32, count: u32, length: u32| {
        (f64::from(index) + 0.5) * f64::from(length) / f64::from(count)
    };
    let mut path = String::new();
    for dot in (0..BRAILLE_COLUMNS * BRAILLE_ROWS).filter(|dot| bits >> dot & 1 == 1) {
        let across = f64::from(x) + middle(dot % BRAILLE_COLUMNS, BRAILLE_COLUMNS, CELL_WIDTH);
        let down = f64::from(y) + middle(dot / BRAILLE_COLUMNS, BRAILLE_ROWS, CELL_HEIGHT);
        path += &format!("M{across:.1} {down:.1}h0");
    }
    format!(
        "<path d=\"{path}\" stroke=\"#{ink:06x}\" stroke-width=\"3.4\" stroke-linecap=\"round\"/>\n"
    )
}
