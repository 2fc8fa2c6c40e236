//! Lists, questions and pages over the screen.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Widget};

use super::paint::{Painter, below, scroll};
use crate::text;
use crate::tui::overlay::{Body, Overlay};

impl Painter<'_> {
    pub fn overlay(&mut self, area: Rect) {
        let Some(overlay) = &self.app.overlay else {
            return;
        };
        let rows = match &overlay.body {
            Body::Picker(items) => items.len().min(20) + 1,
            Body::Prompt(..) => 2,
            Body::Page(lines) => lines
                .iter()
                .map(|line| line.len().div_ceil(76).max(1))
                .sum(),
        };
        let place = area.centered(
            Constraint::Length(80),
            Constraint::Length(rows.min(200) as u16 + 2),
        );
        let mut frame =
            Block::bordered().title(format!(" {} ", text::printable(&overlay.title)).bold());
        if matches!(overlay.body, Body::Page(_))
            && rows > overlay.position + usize::from(place.height - 2)
        {
            frame = frame.title_bottom(Line::from(" more below ").right_aligned());
        }
        let inner = frame.inner(place).inner(ratatui::layout::Margin::new(1, 0));
        Clear.render(place, &mut self.buffer);
        frame.render(place, &mut self.buffer);
        self.cursor = None;
        match &overlay.body {
            Body::Page(lines) => self.paragraph(
                inner,
                lines
                    .iter()
                    .skip(overlay.position)
                    .map(|line| line.as_str().into())
                    .collect(),
            ),
            Body::Prompt(_, help) => {
                self.line(inner, 0, help.as_str().dim());
                self.query(below(inner, 1), overlay);
            }
            Body::Picker(_) => {
                self.query(inner, overlay);
                self.items(below(inner, 1), overlay);
            }
        }
    }

    fn query(&mut self, area: Rect, overlay: &Overlay) {
        let (shown, _) = self.window(
            Rect {
                x: area.x + 2,
                width: area.width - 2,
                ..area
            },
            overlay.input.value(),
            Some(overlay.input.cursor()),
        );
        self.line(
            area,
            0,
            vec![
                "> ".bold(),
                if overlay.suggested {
                    shown.reversed()
                } else {
                    shown.into()
                },
            ],
        );
    }

    fn items(&mut self, area: Rect, overlay: &Overlay) {
        let items = overlay.matches();
        if items.is_empty() {
            self.line(area, 0, "Nothing matches".dim());
        }
        let first = scroll(overlay.position, items.len(), area.height.into());
        for ((index, item), row) in items.iter().enumerate().skip(first).zip(0..area.height) {
            let (label, width) = (
                self.signed(&text::shortened(&item.label, area.width.into())),
                usize::from(area.width),
            );
            let room = width.saturating_sub(label.chars().count());
            let hint = if room > 6 {
                text::shortened(&item.hint, room - 2)
            } else {
                String::new()
            };
            let style = if index == overlay.position {
                Style::new().reversed()
            } else {
                Style::new()
            };
            self.line(
                area,
                row,
                Line::from(format!("{label}{hint:>room$}")).style(style),
            );
        }
    }
}
