//! The border of a pane or an overlay, with words set into its top and its bottom.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::area::{indented, left, row_at};
use super::painter::Painter;
use crate::tui::theme::{Look, UNCOLOURED};

/// The corner and one piece of the line stay in view beside any words.
const CORNER: Margin = Margin::new(2, 0);

#[derive(Clone, Copy)]
pub struct PaneFrame {
    area: Rect,
    style: Style,
}

impl PaneFrame {
    pub fn draw(painter: &mut Painter, area: Rect, has_focus: bool) -> Self {
        let look = painter.look();
        let style = if has_focus {
            look.accent()
        } else {
            Style::new().dim()
        };
        // A font without braille has no round corners either.
        let corners = if look.braille {
            BorderType::Rounded
        } else {
            BorderType::Plain
        };
        let border = Block::bordered().border_type(corners).border_style(style);
        painter.widget(area, border);
        Self { area, style }
    }

    pub fn inside(self) -> Rect {
        self.area.inner(Margin::new(1, 1))
    }

    /// The inside, less a blank column on each side.
    pub fn padded(self) -> Rect {
        self.area.inner(Margin::new(2, 1))
    }

    /// The part of the top line that words may cover.
    pub fn top(self) -> Rect {
        row_at(self.area.inner(CORNER), 0)
    }

    pub fn bottom(self) -> Rect {
        row_at(self.area.inner(CORNER), self.area.height.saturating_sub(1))
    }

    /// A piece of the border's line, to part two groups of words.
    pub fn rule(self, columns: u16) -> Span<'static> {
        Span::styled("─".repeat(columns.into()), self.style)
    }
}

/// A title that shows whether its pane has the focus.
pub fn title(look: Look, words: &str, has_focus: bool) -> Span<'static> {
    let style = if has_focus {
        look.accent_fill()
    } else {
        Style::new().bold()
    };
    Span::styled(format!(" {words} "), style)
}

/// Sets words into a line of the border from the left, and returns the rest of that line.
pub fn inlay<'t>(painter: &mut Painter, line: Rect, words: impl Into<Line<'t>>) -> Rect {
    let words = words.into();
    let width = painter.width_of(&words);
    painter.fill(left(line, width), UNCOLOURED);
    painter.line(line, 0, words);
    indented(line, width)
}

/// Sets words into the right end of a line of the border, if they fit.
pub fn inlay_right<'t>(painter: &mut Painter, line: Rect, words: impl Into<Line<'t>>) {
    let words = words.into();
    if let Some(start) = line.width.checked_sub(painter.width_of(&words)) {
        inlay(painter, indented(line, start), words);
    }
}

/// The words with a blank on each side, unless there are none.
pub fn spaced(mut words: Line<'_>) -> Line<'_> {
    if words.width() > 0 {
        words.spans.insert(0, " ".into());
        words.push_span(" ");
    }
    words
}
