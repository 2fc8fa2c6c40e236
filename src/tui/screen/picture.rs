//! The screen as an SVG picture, in full colour whatever the terminal can show.
//!
//! Backgrounds are rectangles, and words are text that can be selected and searched. Lines, blocks
//! and braille are drawn as [`shapes`], since in a viewer's font they would not meet at their edges.

use quick_xml::escape::escape;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::symbols::braille::BRAILLE;
use unicode_width::UnicodeWidthStr;

use super::frame;
use crate::tui::app::App;
use crate::tui::task::{Document, IfExists, PictureFile, Task};
use crate::tui::theme::{Look, Paper};
use crate::tui::widgets::figures::{BAR_ENDS, EIGHTHS, RISING_BLOCKS};

/// In pixels, like all the sizes here. Most monospaced fonts are three fifths as wide as high.
const FONT_SIZE: u32 = CELL_WIDTH * 5 / 3;
const BASELINE: u32 = 14;
const MARGIN: u32 = 12;

const FONTS: &str = "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace";

/// The share of its own colour that dim text keeps. The rest is the colour behind it.
const DIM_SHARE: f64 = 0.6;

/// Draws the screen now, and leaves the writing to a task.
pub fn picture_task(app: &App, file: PictureFile) -> Task {
    let window = Rect::from(app.workspace().window());
    let cells = frame(app, window, Look::RICHEST).cells;
    let document = Document::File {
        path: file.path,
        content: Box::new(move || Ok(svg(&cells, file.paper))),
    };
    Task::Save(document, IfExists::Ask)
}

#[cfg(test)]
pub fn picture(app: &App, paper: Paper) -> String {
    svg(
        &frame(app, app.workspace().window().into(), Look::RICHEST).cells,
        paper,
    )
}

/// A cell's style, with its colours as `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq)]
struct Pen {
    ink: u32,
    background: u32,
    is_bold: bool,
    is_underlined: bool,
}

impl Pen {
    fn of(cell: &Cell, paper: Paper) -> Self {
        let mut ink = paper.rgb_of(cell.fg).unwrap_or(paper.text());
        let mut background = paper.rgb_of(cell.bg).unwrap_or(paper.background());
        if cell.modifier.contains(Modifier::REVERSED) {
            std::mem::swap(&mut ink, &mut background);
        }
        if cell.modifier.contains(Modifier::DIM) {
            ink = blend(ink, background);
        }
        Self {
            ink,
            background,
            is_bold: cell.modifier.contains(Modifier::BOLD),
            is_underlined: cell.modifier.contains(Modifier::UNDERLINED),
        }
    }
}

fn blend(ink: u32, background: u32) -> u32 {
    let ink = ink.to_be_bytes();
    let background = background.to_be_bytes();
    u32::from_be_bytes(std::array::from_fn(|index| {
        let mixed =
            DIM_SHARE * f64::from(ink[index]) + (1.0 - DIM_SHARE) * f64::from(background[index]);
        mixed.round() as u8
    }))
}

/// The elements of the picture. Every background lies under all the shapes and words.
#[derive(Default)]
struct Layers {
    backgrounds: String,
    shapes: String,
    words: String,
}

fn svg(cells: &Buffer, paper: Paper) -> String {
    let mut layers = Layers::default();
    for (row, y) in cells
        .content
        .chunks(cells.area.width.max(1).into())
        .zip(0..)
    {
        let mut x = 0;
        for run in row.chunk_by(|a, b| Pen::of(a, paper) == Pen::of(b, paper)) {
            layers.add_run(run, x, y * CELL_HEIGHT, paper);
            x += run.len() as u32 * CELL_WIDTH;
        }
    }

    let width = u32::from(cells.area.width) * CELL_WIDTH + 2 * MARGIN;
    let height = u32::from(cells.area.height) * CELL_HEIGHT + 2 * MARGIN;
    let background = paper.background();
    let Layers {
        backgrounds,
        shapes,
        words,
    } = layers;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>flopwise</title>
<rect width="100%" height="100%" rx="8" fill="#{background:06x}"/>
<g transform="translate({MARGIN} {MARGIN})">
<g shape-rendering="crispEdges">
{backgrounds}</g>
{shapes}<g font-family="{FONTS}" font-size="{FONT_SIZE}">
{words}</g>
</g>
</svg>
"##
    )
}

impl Layers {
    /// Adds cells of one style that start at `x`, `y`.
    fn add_run(&mut self, run: &[Cell], mut x: u32, y: u32, paper: Paper) {
        let pen = Pen::of(&run[0], paper);
        let width = run.len() as u32 * CELL_WIDTH;
        if pen.background != paper.background() {
            self.backgrounds += &rectangle(x, y, width, CELL_HEIGHT, pen.background);
        }
        if pen.is_underlined {
            self.shapes += &rectangle(x, y + BASELINE + 2, width, 1, pen.ink);
        }

        let is_shape = |cell: &Cell| has_shape(cell.symbol());
        let belong_together = |a: &Cell, b: &Cell| match (is_shape(a), is_shape(b)) {
            (true, true) => a.symbol() == b.symbol(),
            (a_is_shape, b_is_shape) => a_is_shape == b_is_shape,
        };
        for part in run.chunk_by(belong_together) {
            if is_shape(&part[0]) {
                self.shapes += &draw(part[0].symbol(), part.len() as u32, x, y, pen.ink);
            } else {
                self.add_words(part, x, y, pen);
            }
            x += part.len() as u32 * CELL_WIDTH;
        }
    }

    fn add_words(&mut self, cells: &[Cell], x: u32, y: u32, pen: Pen) {
        // A wide character covers the blank cell after it.
        let mut text = String::new();
        let mut rest = cells;
        while let Some(cell) = rest.first() {
            text += cell.symbol();
            rest = rest.get(cell.symbol().width().max(1)..).unwrap_or_default();
        }

        // These two are the only characters that can reach a screen and that XML forbids.
        let words = text
            .trim_matches(' ')
            .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        if words.is_empty() {
            return;
        }
        let blanks_before = text.len() - text.trim_start_matches(' ').len();
        let x = x + blanks_before as u32 * CELL_WIDTH;
        let y = y + BASELINE;
        // The length keeps the columns in line in a font that is narrower or wider.
        let length = words.width() as u32 * CELL_WIDTH;
        let weight = if pen.is_bold {
            r#" font-weight="bold""#
        } else {
            ""
        };
        // Chrome heeds this only on the text itself, and would otherwise close up the gaps.
        let gaps = if words.contains("  ") {
            r#" xml:space="preserve""#
        } else {
            ""
        };
        self.words += &format!(
            "<text x=\"{x}\" y=\"{y}\" textLength=\"{length}\" fill=\"#{:06x}\"{weight}{gaps}>{}</text>\n",
            pen.ink,
            escape(words)
        );
    }
}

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

enum DrawnShape {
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

impl DrawnShape {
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
    DrawnShape::of(symbol).is_some()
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

    match DrawnShape::of(symbol) {
        None => String::new(),
        Some(DrawnShape::Rule) => stroke(&format!("M{x} {y}m0 9.5h{width}"), ink),
        Some(DrawnShape::Line(path)) => in_each_cell(&|x| stroke(&format!("M{x} {y}{path}"), ink)),
        Some(DrawnShape::Rising(eighths)) => {
            let height = eighths_of(CELL_HEIGHT, eighths);
            rectangle(x, y + CELL_HEIGHT - height, width, height, ink)
        }
        Some(DrawnShape::BarEnd(eighths)) => {
            in_each_cell(&|x| rectangle(x, y, eighths_of(CELL_WIDTH, eighths), CELL_HEIGHT, ink))
        }
        Some(DrawnShape::Dots(bits)) => in_each_cell(&|x| dots(bits, x, y, ink)),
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
