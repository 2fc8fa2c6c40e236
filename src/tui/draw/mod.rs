//! Pure views of the app's state, one file for each panel.

mod bars;
mod breakdown;
mod convergence;
mod fields;
mod grid;
mod hands;
mod next_card;
mod overlay;
mod paint;
mod players;
mod ranges;
mod reading;
mod rollout;
mod rules;
mod spread;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Stylize;

pub use breakdown::shown_classes;
pub use next_card::card_at;
pub use paint::Look;
use paint::Painter;

use super::app::App;
use super::view::{Tab, View};
use crate::analysis::Findings;

const SMALLEST: (u16, u16) = (70, 20);
/// Rows that the grid needs, with its heading.
const GRID_ROWS: u16 = 14;

/// The whole screen, and where the text cursor is.
pub fn frame(app: &App, area: Rect, look: Look) -> (Buffer, Option<Position>) {
    let mut painter = Painter {
        app,
        look,
        buffer: Buffer::empty(area),
        cursor: None,
    };
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        painter.paragraph(
            area,
            vec![
                format!(
                    "Window too small: flopwise needs {}x{}",
                    SMALLEST.0, SMALLEST.1
                )
                .into(),
            ],
        );
    } else {
        painter.screen(area);
    }
    painter.finish()
}

impl Painter<'_> {
    fn screen(&mut self, area: Rect) {
        let app = self.app;
        let rows = match app.tab() {
            Tab::Rollout => 1 + u16::from(app.view() == View::OneHand),
            Tab::Rules => 3,
            _ => {
                let has_grid = app.editor.is_some()
                    || matches!(
                        app.view(),
                        View::Hands | View::NextCard | View::Breakdown | View::Count
                    );
                let room = area
                    .height
                    .saturating_sub(7 + if has_grid { GRID_ROWS } else { 9 })
                    .max(3);
                2 + room.min(self.player_rows() as u16)
            }
        };
        let heights = [1, rows, 1, 1].map(Constraint::Length).into_iter().chain([
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ]);
        let [tabs, form, reading, strip, pane, status, keys] =
            Layout::vertical(heights).horizontal_margin(1).areas(area);
        self.tab_bar(tabs);
        self.form(form);
        self.reading_line(reading);
        self.view_strip(strip);
        self.pane(pane);
        self.status_line(status);
        self.key_bar(keys);
        self.overlay(Rect {
            height: area.height - 2,
            ..area
        });
    }

    fn pane(&mut self, area: Rect) {
        let app = self.app;
        if let Some(editor) = &app.editor {
            return self.editor(area, editor);
        }
        let run = app.runs.get(&app.view().source());
        // An error that the fields cannot show, such as why this view does not apply, takes the pane.
        let own_error = run.and_then(|run| run.error.as_ref()).filter(|error| {
            let is_shared = app.errors().contains(error);
            (!is_shared && app.errors().is_empty())
                || app.findings().is_none()
                || matches!(error.field(), Some(crate::Field::File(_)))
                || (is_shared && error.field().is_none())
        });
        if let Some(error) = own_error {
            let lines = if app.blamed(error).is_some() {
                vec![error.message().to_owned()]
            } else {
                error.explain().lines().map(str::to_owned).collect()
            };
            return self.paragraph(
                paint::below(area, 1),
                lines
                    .into_iter()
                    .map(|line| paint::sentence(&line).into())
                    .collect(),
            );
        }
        match app.findings() {
            Some(Findings::Simulate(simulation)) => self.convergence(area, simulation),
            Some(Findings::Unroll(unrolled)) => self.streets(area, unrolled),
            Some(Findings::Hands(hands)) => self.hands(area, hands),
            Some(Findings::Next(next)) => self.next_card(area, next),
            Some(Findings::Breakdown(breakdown)) => self.breakdown(area, breakdown),
            Some(Findings::Count(counts)) => self.count(area, counts),
            Some(Findings::Graph(graph)) => self.graph(area, graph),
            Some(Findings::Rank(ranks)) => self.rank(area, ranks),
            Some(Findings::Rollout(rollout)) => self.rollout(area, rollout),
            Some(Findings::Rules(rules)) => self.rules(area, rules),
            _ if run.is_some_and(|run| run.running) => self.line(area, 1, "Working...".dim()),
            _ => self.line(area, 1, "No result; Enter runs again".dim()),
        }
        if run.is_some_and(|run| !run.fresh)
            || app
                .report()
                .is_some_and(|report| report.is_partly_counted())
        {
            self.dim(area);
        }
    }
}
