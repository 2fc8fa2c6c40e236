//! Drawing into a frame. All text goes through here, so no control character gets out.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::area::below;
use super::area::row_at;
use crate::cards::plain_char;
use crate::text;
use crate::tui::theme::{Look, UNCOLOURED};

/// A whole screen, ready for the terminal.
#[derive(Default)]
pub struct Frame {
    pub cells: Buffer,
    /// Where the text cursor is, if it shows.
    pub cursor: Option<Position>,
}

pub struct Painter {
    look: Look,
    frame: Frame,
}

impl Painter {
    pub fn new(area: Rect, look: Look) -> Self {
        let frame = Frame {
            cells: Buffer::empty(area),
            cursor: None,
        };
        Self { look, frame }
    }

    pub fn look(&self) -> Look {
        self.look
    }

    /// Draws on one row of the area. A line that is too long ends in a mark that says so.
    pub fn line<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) {
        if self.clipped_line(area, row, line) {
            self.clipped_line(area, row, Line::from("…".dim()).right_aligned());
        }
    }

    pub fn right_aligned<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) {
        self.line(area, row, line.into().right_aligned());
    }

    /// Draws as much of a line as fits, and returns whether any text was cut off.
    pub fn clipped_line<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) -> bool {
        let line = self.printable(line.into());
        let room = usize::from(area.width);
        let is_cut = line.width() > room && line.to_string().trim_end().width() > room;
        self.widget(row_at(area, row), line);
        is_cut
    }

    /// Draws lines that wrap.
    pub fn paragraph<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        let lines: Vec<Line> = lines
            .into_iter()
            .take(area.height.into())
            .map(|line| self.printable(line))
            .collect();
        self.widget(area, Paragraph::new(lines).wrap(Wrap { trim: false }));
    }

    /// Draws the whole line, wrapped, and returns what is left of `area` under it.
    pub fn paragraph_above(&mut self, area: Rect, line: Line) -> Rect {
        let rows = wrapped_rows(&line, area.width) as u16;
        self.paragraph(area, [line]);
        below(area, rows)
    }

    /// Draws one of ratatui's widgets. Any text in it must be printable already.
    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area, &mut self.frame.cells);
    }

    pub fn glyph(&mut self, at: Position, glyph: char, style: Style) {
        if let Some(cell) = self.frame.cells.cell_mut(at) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn is_blank(&self, at: Position) -> bool {
        let cell = self.frame.cells.cell(at);
        cell.is_some_and(|cell| cell.symbol() == " ")
    }

    /// The columns that a line takes once it is drawn.
    pub fn width_of(&self, line: &Line) -> u16 {
        let width = self.printable(line.clone()).width();
        u16::try_from(width).unwrap_or(u16::MAX)
    }

    /// Replaces whatever the area holds with blanks in this style.
    pub fn fill(&mut self, area: Rect, style: Style) {
        self.widget(area, Clear);
        self.restyle(area, style);
    }

    /// Adds a style to whatever the area holds.
    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.frame.cells.set_style(area, style);
    }

    /// Makes the area faint, to show that it is out of date.
    pub fn dim(&mut self, area: Rect) {
        let faint = Style::new()
            .remove_modifier(Modifier::BOLD)
            .add_modifier(Modifier::DIM);
        self.restyle(area, faint);
    }

    pub fn set_cursor(&mut self, cursor: Option<Position>) {
        self.frame.cursor = cursor;
    }

    /// Takes away what the terminal cannot show.
    pub fn finish(mut self) -> Frame {
        for cell in &mut self.frame.cells.content {
            if !self.look.has_colour() {
                cell.set_style(UNCOLOURED);
            }
            if !self.look.unicode && !cell.symbol().is_ascii() {
                let glyph = cell.symbol().chars().next().unwrap_or(' ');
                cell.set_char(ascii_for(glyph));
            }
        }
        self.frame
    }

    /// The line with its control characters made visible, and with `+/-` in its best glyphs.
    fn printable<'t>(&self, mut line: Line<'t>) -> Line<'t> {
        for span in &mut line.spans {
            // Most spans need no change, and are spared the copy.
            if span.content.contains(|c| c == '/' || text::is_control(c)) {
                span.content = self
                    .look
                    .with_plus_minus(&text::printable(&span.content))
                    .into();
            }
        }
        line
    }
}

/// The rows that a line takes once it wraps between words.
pub fn wrapped_rows(line: &Line, width: u16) -> usize {
    let width = usize::from(width.max(1));
    let mut rows = 1;
    let mut used = 0;
    for word in line.to_string().split(' ') {
        let length = word.chars().count();
        if used > 0 && used + length > width {
            rows += 1;
            used = 0;
        }
        rows += length.saturating_sub(1) / width;
        used += length + 1;
    }
    rows
}

fn ascii_for(glyph: char) -> char {
    match plain_char(glyph) {
        '─' => '-',
        '│' => '|',
        '┌' | '┐' | '└' | '┘' | '┤' | '┬' | '▒' => '+',
        '·' => '.',
        '░' => ':',
        '▓' => '*',
        '█' => '#',
        '×' => 'x',
        '◂' => '<',
        '↑' => '^',
        '↓' => 'v',
        '…' | '→' => '>',
        plain if plain.is_ascii() => plain,
        _ => '?',
    }
}

/// A message with a capital letter, unless it starts with cards or a name.
pub fn sentence(message: &str) -> String {
    let first_word = message.split(' ').next().unwrap_or("");
    let is_plain_word =
        !first_word.is_empty() && first_word.chars().all(|c| c.is_ascii_lowercase());
    if is_plain_word {
        message[..1].to_ascii_uppercase() + &message[1..]
    } else {
        message.to_owned()
    }
}
