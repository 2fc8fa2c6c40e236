//! One filled cell of a heat map, and its entry in a legend.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::area::{below, indented, left, row_at};
use super::painter::Painter;
use crate::tui::theme::{EQUITY_STEPS, Fill, Look, Pointer, checkered};

#[derive(Default)]
pub struct Tile {
    /// Its first line, in bold unless the tile is empty.
    pub name: String,
    /// Follows the name on its line.
    pub beside: String,
    /// The second line.
    pub under: String,
    pub fill: Fill,
    /// Other fills, each with the share of the width that it takes, from the right.
    pub stripes: Vec<(Fill, f64)>,
    /// A mark with a style of its own, right after the name.
    pub flag: Option<Fill>,
    /// Whether its last column has no fill, which parts it from the next tile.
    pub has_gutter: bool,
}

impl Tile {
    pub fn new(name: impl Into<String>, fill: Fill) -> Self {
        Self {
            name: name.into(),
            fill,
            ..Self::default()
        }
    }

    /// The tile as it looks in this row and column of a heat map.
    pub fn at(mut self, row: usize, column: usize) -> Self {
        if (row + column) % 2 == 1 {
            self.fill = checkered(self.fill);
        }
        self
    }

    /// Draws the tile with its text `indent` columns in.
    pub fn draw(&self, painter: &mut Painter, place: Rect, indent: u16, pointer: Pointer) {
        if place.is_empty() {
            return;
        }
        let filled = left(place, place.width - u16::from(self.has_gutter));
        painter.fill(filled, self.fill.style);
        self.draw_stripes(painter, filled);

        let text = indented(below(place, place.height.saturating_sub(2) / 2), indent);
        let name = if self.fill == Fill::EMPTY {
            Span::raw(&self.name)
        } else {
            self.name.as_str().bold()
        };
        painter.clipped_line(text, 0, vec![name, Span::raw(&self.beside)]);
        painter.clipped_line(text, 1, self.under.as_str());

        // The mark follows the last line, where that leaves a column free.
        let last_column = place.right() - 1;
        let mark_at = Position::new(last_column, text.y + u16::from(text.height > 1));
        if let Some(mark) = self.fill.mark
            && painter.is_blank(mark_at)
        {
            painter.glyph(mark_at, mark, Style::new());
        }
        let after_name = text.x + (self.name.len() + self.beside.len()) as u16;
        // Over the last digit of a figure, the flag would turn 100 into 10.
        let has_room = self.beside.is_empty() || after_name <= last_column;
        if let Some(flag) = self.flag.filter(|_| has_room) {
            let at = Position::new(after_name.min(last_column), text.y);
            painter.fill(Rect::new(at.x, at.y, 1, 1), flag.style);
            painter.glyph(at, flag.mark.unwrap_or(' '), Style::new());
        }
        draw_pointer(painter, place, text, pointer);
    }

    /// A stripe takes at least one column, and they all leave one for the main fill.
    fn draw_stripes(&self, painter: &mut Painter, place: Rect) {
        let mut rest = place;
        for &(fill, share) in &self.stripes {
            let columns = (share * f64::from(place.width)).round().max(1.0) as u16;
            let kept = rest.width.saturating_sub(columns).max(1);
            painter.fill(indented(rest, kept), fill.style);
            rest = left(rest, kept);
        }
    }
}

/// The active cursor leaves the last column as it is, so that the tile's own fill still shows.
fn draw_pointer(painter: &mut Painter, place: Rect, text: Rect, pointer: Pointer) {
    match pointer {
        Pointer::Active => {
            let cursor = painter.look().cursor_fill();
            painter.restyle(left(place, place.width - 1), cursor.style);

            let at = Position::new(place.right() - 1, text.y);
            let needs_mark = painter.is_blank(at) || !painter.look().has_colour();
            if let Some(mark) = cursor.mark.filter(|_| needs_mark) {
                painter.glyph(at, mark, Style::new().not_dim());
            }
        }
        Pointer::Idle => {
            let name = left(row_at(text, 0), text.width.saturating_sub(1));
            painter.restyle(name, pointer.style());
        }
        Pointer::Hidden => {}
    }
}

/// A sample of a fill, two columns wide.
pub fn swatch(fill: Fill) -> Span<'static> {
    Span::styled(format!(" {}", fill.mark.unwrap_or(' ')), fill.style)
}

/// Each fill with its meaning after it.
pub fn legend(entries: &[(Fill, &str)]) -> Line<'static> {
    let mut line = Line::default();
    for &(fill, meaning) in entries {
        if line.width() > 0 {
            line.push_span("  ");
        }
        line.push_span(swatch(fill));
        line.push_span(format!(" {meaning}").dim());
    }
    line
}

/// The scale of equities, between the words for its two ends.
pub fn equity_legend(look: Look, low: &str, high: &str) -> Line<'static> {
    let equities = (0..EQUITY_STEPS).map(|step| (step as f64 + 0.5) / EQUITY_STEPS as f64);
    scale_legend(low, equities.map(|equity| look.equity_fill(equity)), high)
}

/// A scale of fills, one column each, between the words for its two ends.
pub fn scale_legend(low: &str, fills: impl Iterator<Item = Fill>, high: &str) -> Line<'static> {
    let mut line = Line::from(format!("{low} ").dim());
    for fill in fills {
        line.push_span(Span::styled(
            fill.mark.unwrap_or(' ').to_string(),
            fill.style,
        ));
    }
    line.push_span(format!(" {high}").dim());
    line
}
