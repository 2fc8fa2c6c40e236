//! The tab's labelled fields, and the text inside any field.

use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::paint::{Painter, below, cards, top};
use crate::text;
use crate::tui::app::Focus;
use crate::tui::entry::Entry;
use crate::tui::view::Tab;

/// A control character takes one cell, like any other, so that the cursor stays true.
fn visible(c: char) -> char {
    if text::is_control(c) { '\u{fffd}' } else { c }
}

impl Painter<'_> {
    pub fn form(&mut self, area: Rect) {
        use Entry::*;
        let roomy = if area.width >= 76 { 15 } else { 11 };
        // A width of 0 shares what is left.
        let rows: &[&[(Entry, u16)]] = match self.app.tab() {
            Tab::Rollout => &[
                &[
                    (Players, 10),
                    (Hands, roomy),
                    (Deals, 0),
                    (Model, 14),
                    (RolloutSeed, roomy),
                ],
                &[(Hole, 27), (RolloutBoard, 0)],
            ],
            Tab::Rules => &[
                &[(File, 0), (RulesGame, 18)],
                &[
                    (RulesStreet, 19),
                    (RulesBoard, 0),
                    (RulesDead, 16),
                    (Hand, 18),
                ],
                &[(Scenario, 0)],
            ],
            _ => &[&[
                (Game, 16),
                (Board, 0),
                (Dead, (area.width / 6).max(13)),
                (Method, 14),
            ]],
        };
        let entries = self.app.entries();
        for (row, y) in rows.iter().zip(0..area.height) {
            let shown = || row.iter().filter(|field| entries.contains(&field.0));
            let width = |&(entry, width): &(Entry, u16)| {
                let choice = entry.choices().map_or(0, |_| {
                    entry.spec().label.len() + 5 + self.choice_text(entry).width()
                });
                if width == 0 {
                    Constraint::Fill(1)
                } else {
                    Constraint::Length(width.max(choice as u16))
                }
            };
            let places = Layout::horizontal(shown().map(width))
                .spacing(1)
                .split(top(below(area, y), 1));
            shown()
                .zip(places.iter())
                .for_each(|(field, &place)| self.labelled(place, field.0));
        }
        if self.app.tab().has_spot() {
            self.players(below(area, 1));
        }
    }

    fn choice_text(&self, entry: Entry) -> String {
        self.signed(&self.app.choice_name(entry, self.app.form().text(entry)))
    }

    pub fn labelled(&mut self, area: Rect, entry: Entry) {
        let (label, focused) = (entry.spec().label, self.app.focus == Focus::Field(entry));
        self.line(area, 0, if focused { label.bold() } else { label.dim() });
        let skipped = (label.len() as u16 + 1).min(area.width);
        let place = Rect {
            x: area.x + skipped,
            width: area.width - skipped,
            ..area
        };
        match entry.choices() {
            Some(_) if focused => self.line(
                place,
                0,
                format!("< {} >", self.choice_text(entry)).reversed(),
            ),
            Some(_) => self.line(place, 0, self.choice_text(entry)),
            None => self.text_field(place, entry),
        }
    }

    /// The part of `value` around the cursor that fits, with the byte where it starts. It also places the cursor.
    pub fn window(&mut self, area: Rect, value: &str, cursor: Option<usize>) -> (String, usize) {
        let at = cursor.map_or(0, |cursor| {
            value
                .char_indices()
                .nth(cursor)
                .map_or(value.len(), |found| found.0)
        });
        let (mut start, mut width) = (at, 0);
        for (index, c) in value[..at].char_indices().rev() {
            let wider = width + visible(c).width().unwrap_or(0) as u16;
            if wider >= area.width {
                break;
            }
            (start, width) = (index, wider);
        }
        if cursor.is_some() && area.width > 0 {
            self.cursor = Some(Position {
                x: area.x + width,
                y: area.y,
            });
        }
        (
            value[start..]
                .chars()
                .take(2 * usize::from(area.width))
                .map(visible)
                .collect(),
            start,
        )
    }

    pub fn text_field(&mut self, area: Rect, entry: Entry) {
        let app = self.app;
        let (value, focused) = (app.form().text(entry), app.focus == Focus::Field(entry));
        let (shown, start) = self.window(
            area,
            value,
            (focused && app.overlay.is_none()).then(|| app.input.cursor()),
        );
        let fault = app
            .errors()
            .into_iter()
            .find(|error| app.blamed(error) == Some(entry))
            .filter(|error| !self.is_half_typed(error));
        let spans = match fault.map(|error| error.span().unwrap_or(0..value.len())) {
            Some(bad) => {
                let style = |at: usize| {
                    if bad.contains(&(start + at)) {
                        Style::new().red().reversed()
                    } else {
                        Style::new()
                    }
                };
                value[start..]
                    .char_indices()
                    .zip(shown.chars())
                    .map(|((at, _), c)| Span::styled(c.to_string(), style(at)))
                    .collect()
            }
            None if shown.is_empty() && !focused && !matches!(entry, Entry::Range(_)) => {
                vec!["-".dim()]
            }
            None => cards(&shown),
        };
        if focused {
            self.buffer.set_style(area, Style::new().underlined());
            self.clipped(area, 0, Line::from(spans));
        } else {
            self.line(area, 0, spans);
        }
    }
}
