//! Small ways to show a number: a bar, and a difference from the pinned result.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::area::left;
use super::painter::Painter;
use crate::engine::{Estimate, Z95};
use crate::report::{change, hand_count};
use crate::text::grouped;
use crate::tui::runs::SpotReadings;
use crate::tui::theme::{Look, change_style, seat_style};

/// Unicode's block elements divide a cell into eighths.
pub const EIGHTHS: usize = 8;

/// The end of a bar, by the eighths of its last cell that are filled.
pub const BAR_ENDS: [char; EIGHTHS] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/// A cell by the eighths of it that are filled from the bottom.
pub const RISING_BLOCKS: [char; EIGHTHS + 1] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The length of a bar: its whole cells, and the glyph after them.
fn bar_length(look: Look, share: f64, width: u16) -> (u16, char) {
    let eighths = (share.clamp(0.0, 1.0) * f64::from(width) * EIGHTHS as f64).round() as usize;
    if look.unicode {
        ((eighths / EIGHTHS) as u16, BAR_ENDS[eighths % EIGHTHS])
    } else {
        (((eighths + EIGHTHS / 2) / EIGHTHS) as u16, ' ')
    }
}

/// A bar of `width` cells in a seat's colour, filled to a share from 0 to 1.
pub fn seat_bar(look: Look, seat: usize, share: f64, width: u16) -> Span<'static> {
    let (cells, end) = bar_length(look, share, width);
    let mut bar = "█".repeat(cells.into());
    if cells < width {
        bar.push(end);
    }
    let width = usize::from(width);
    Span::styled(format!("{bar:<width$}"), seat_style(seat))
}

/// Puts a bar behind the figure that a row holds already, so nobody need ask what it plots.
pub fn draw_bar_behind(painter: &mut Painter, row: Rect, seat: usize, share: f64) {
    let look = painter.look();
    let (cells, end) = bar_length(look, share, row.width);
    painter.restyle(left(row, cells), look.seat_fill(seat));

    let after = Position::new(row.x + cells, row.y);
    if cells < row.width && painter.is_blank(after) {
        painter.glyph(after, end, look.seat_fill_edge(seat));
    }
}

/// How a share is shown in the app.
impl Estimate {
    /// With one decimal, unless the error is half a point or more. It has no percent sign.
    pub(crate) fn in_short(self) -> String {
        const HALF_A_POINT: f64 = 0.005;
        let decimals = usize::from(self.std_error < HALF_A_POINT);
        format!("{:.decimals$}", 100.0 * self.mean).replace("100.0", "100")
    }

    /// The change from an earlier figure, in points. One that may be only noise is `~0`.
    pub(crate) fn change_since(self, before: Self) -> Span<'static> {
        let difference = self.mean - before.mean;
        let std_error = self.std_error.hypot(before.std_error);
        if difference.abs() < Z95 * std_error {
            return "~0".dim();
        }
        let text = change(difference, std_error);
        let style = if text == "0" {
            Style::new().dim()
        } else {
            change_style(difference)
        };
        Span::styled(text, style)
    }

    /// The same in whole points, for a cell of the grid, where a 0 could be read as an equity.
    pub(crate) fn whole_change_since(self, before: Self) -> String {
        let change = self.change_since(before).content;
        let points = (100.0 * (self.mean - before.mean)).round();
        if change.starts_with('~') {
            change.into_owned()
        } else if points == 0.0 {
            "=".to_owned()
        } else {
            // Beside a hand's name, a plus would read as part of a range.
            format!("{}{}", if points > 0.0 { '↑' } else { '↓' }, points.abs())
        }
    }
}

/// A number of hands, with its change since the pinned one: `214 (-328)`.
pub fn hands_since(before: Option<u64>, now: u64) -> String {
    match before {
        Some(before) if before != now => {
            let sign = if now > before { '+' } else { '-' };
            format!(
                "{} ({sign}{})",
                hands_text(now),
                hands_text(now.abs_diff(before))
            )
        }
        _ => hands_text(now),
    }
}

/// A row's live combos by weight, with their plain count where that differs: `32 of 42`. A range with
/// filters has them on each street: `473 → 126 → 94`. `pinned` is their weight in the pinned spot.
pub fn live_hands_text(readings: &SpotReadings, row: usize, pinned: Option<f64>) -> String {
    if let Some(funnel) = readings.funnel(row) {
        let steps: Vec<String> = funnel.into_iter().map(weight_text).collect();
        return steps.join(" → ");
    }
    let Some((hands, weight)) = readings.live_hands(row).zip(readings.live_weight(row)) else {
        return String::new();
    };
    match pinned {
        Some(before) if before != weight => {
            hands_since(Some(before.round() as u64), weight.round() as u64)
        }
        _ if weight == hands as f64 => hands_text(hands),
        _ => format!("{} of {}", weight_text(weight), hands_text(hands)),
    }
}

fn weight_text(weight: f64) -> String {
    const DECIMALS_MATTER_BELOW: f64 = 10.0;
    if weight < DECIMALS_MATTER_BELOW {
        hand_count(weight)
    } else {
        hands_text(weight.round() as u64)
    }
}

/// A number of hands in at most ten characters.
fn hands_text(hands: u64) -> String {
    const TOO_MANY_DIGITS: u64 = 100_000_000;
    if hands < TOO_MANY_DIGITS {
        grouped(hands)
    } else {
        format!("{:.1e}", hands as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_within_the_noise_is_not_called_a_change() {
        let before = Estimate::new(0.500, 0.003);
        // Together the errors are 0.005, so the 95% interval reaches 0.98 points.
        assert_eq!(
            Estimate::new(0.509, 0.004).change_since(before).content,
            "~0"
        );
        assert_eq!(
            Estimate::new(0.480, 0.004).change_since(before).content,
            "-2"
        );
    }
}
