//! Plots and bars.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::look::Look;
use super::painter::Painter;
use super::styles::seat_style;
use crate::report::{Charset, Ink, Plot};

/// Unicode's block elements divide a cell into eighths.
pub const EIGHTHS: usize = 8;

/// The end of a bar, by the eighths of its last cell that are filled.
const BAR_ENDS: [&str; EIGHTHS] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub fn draw_plot(painter: &mut Painter, area: Rect, plot: &Plot) {
    let charset = if painter.look().braille {
        Charset::Braille
    } else {
        Charset::Ascii
    };
    let rows = plot.render(area.width.into(), area.height.into(), charset);
    for (cells, y) in rows.into_iter().zip(area.y..) {
        for (cell, x) in cells.into_iter().zip(area.x..) {
            painter.glyph(Position { x, y }, cell.glyph, ink_style(cell.ink));
        }
    }
}

fn ink_style(ink: Ink) -> Style {
    match ink {
        Ink::Blank => Style::new(),
        Ink::Frame => Style::new().dim(),
        Ink::Faint(seat) => seat_style(seat).dim(),
        Ink::Series(seat) => seat_style(seat),
        Ink::Cursor => Style::new().bold(),
    }
}

/// A bar of `width` cells in a seat's colour, filled to a share from 0 to 1.
pub fn seat_bar(look: Look, seat: usize, share: f64, width: usize) -> Span<'static> {
    let eighths = (share.clamp(0.0, 1.0) * width as f64 * EIGHTHS as f64).round() as usize;
    let bar = if look.unicode {
        "█".repeat(eighths / EIGHTHS) + BAR_ENDS[eighths % EIGHTHS]
    } else {
        let nearest_cells = (eighths + EIGHTHS / 2) / EIGHTHS;
        "#".repeat(nearest_cells)
    };
    Span::styled(format!("{bar:<width$}"), seat_style(seat))
}
