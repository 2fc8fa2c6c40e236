//! The line under the fields: how the focused one was read, or what is wrong.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::paint::{Painter, sentence};
use crate::error::Error;
use crate::range::Reading;
use crate::report::{count, percent, pot_odds_line};
use crate::text;
use crate::tui::app::Focus;
use crate::tui::entry::Entry;
use crate::tui::view::{Tab, View};

fn describe(reading: &Reading, noun: &str) -> String {
    let (hands, weight) = (reading.hands.count(), reading.hands.weight());
    let weighted = if weight == hands as f64 {
        String::new()
    } else {
        format!(" (weight {})", count(weight))
    };
    let share = hands as f64 / reading.hands.layout().hands_in(52) as f64;
    let share = if share < 0.01 {
        percent(share, 0.0)
    } else {
        format!("{:.1}%", 100.0 * share)
    };
    format!(
        "{}{weighted} in a full deck, {share}: {}",
        text::counted(hands, noun),
        reading.gloss
    )
}

impl Painter<'_> {
    /// Whether the fault is just where the user is typing, and so may be a card half written.
    pub fn is_half_typed(&self, error: &Error) -> bool {
        let app = self.app;
        let is_here = app.typing.is_some() && app.blamed(error) == app.typing;
        is_here
            && error.span().is_some_and(|span| {
                span.end >= app.input.value().trim_end().len() && app.input.cursor() >= span.start
            })
    }

    pub fn reading_line(&mut self, area: Rect) {
        let app = self.app;
        let entry = match app.focus {
            Focus::Field(entry) => Some(entry),
            Focus::Results => app.tab().has_spot().then_some(Entry::Range(app.selected)),
        };
        let errors = app.errors();
        let error = errors
            .iter()
            .find(|error| entry.is_some() && app.blamed(error) == entry)
            .or(errors.iter().find(|error| error.field().is_some()));
        let names = if app.focus != Focus::Results && !app.word().is_empty() {
            app.completions()
        } else {
            Vec::new()
        };
        let line = match (error, entry) {
            _ if !names.is_empty() && app.typing.is_some() => {
                let listed: Vec<&str> = names.iter().take(12).map(|name| name.0.as_str()).collect();
                Line::from(vec![
                    "Right completes: ".dim(),
                    listed[0].to_owned().bold(),
                    format!("  {}", listed[1..].join("  ")).into(),
                ])
            }
            (Some(error), _) if self.is_half_typed(error) => sentence(error.message()).dim().into(),
            (Some(error), _) if app.blamed(error).is_some() && app.blamed(error) == entry => {
                format!("! {}", sentence(error.message()))
                    .red()
                    .bold()
                    .into()
            }
            (Some(error), _) => format!(
                "! {}: {}",
                sentence(&error.field().map(ToString::to_string).unwrap_or_default()),
                error.message()
            )
            .red()
            .bold()
            .into(),
            (None, Some(entry)) => self.about(entry),
            (None, None) if app.tab() == Tab::Rollout => {
                "Three-card hold'em, board face up: do quick estimates match real showdowns?"
                    .dim()
                    .into()
            }
            (None, None) => Line::default(),
        };
        if self.clipped(area, 0, line) {
            self.line(
                area,
                0,
                Line::from(
                    if error.is_some() {
                        "… Esc ! shows all"
                    } else {
                        "…"
                    }
                    .dim(),
                )
                .right_aligned(),
            );
        }
    }

    fn about(&self, entry: Entry) -> Line<'static> {
        let app = self.app;
        let board = app
            .readings
            .as_ref()
            .and_then(|readings| readings.0.board.as_ref().ok())
            .filter(|board| board.hands.count() > 1);
        let reading = match entry {
            Entry::Range(row) if app.form().is_set(entry) => app
                .reading(row)
                .and_then(|reading| Some((reading.as_ref().ok()?, "hand"))),
            Entry::Board => board.map(|board| (board, "board")),
            _ => None,
        };
        let simulation = app
            .runs
            .get(&View::Convergence)
            .and_then(|run| run.report.as_deref())
            .filter(|_| app.tab() == Tab::Simulate);
        let odds = match simulation.map(|report| &report.findings) {
            Some(crate::Findings::Simulate(simulation))
                if matches!(entry, Entry::Pot | Entry::Call)
                    || (app.focus == Focus::Results && app.view() != View::Convergence) =>
            {
                pot_odds_line(simulation, app.seat())
            }
            _ => None,
        };
        let options = [Entry::Seed, Entry::Street, Entry::Syntax, Entry::Ordering]
            .into_iter()
            .filter(|&option| app.form().is_set(option) && app.tab().has_spot());
        let options: String = options
            .map(|option| {
                format!(
                    "[{} {}] ",
                    option.spec().key,
                    text::shortened(app.form().text(option), 20)
                )
            })
            .collect();
        let pattern = board
            .filter(|_| entry != Entry::Board && app.tab().has_spot())
            .map(|board| format!("[any of {}] ", text::counted(board.hands.count(), "board")));
        let words = match (reading, odds) {
            (_, Some(odds)) => odds.into(),
            _ if entry == Entry::Scenario && !app.notices().is_empty() => {
                sentence(app.notices()[0]).yellow()
            }
            (Some((reading, _)), _) if !reading.notices.is_empty() => {
                format!("Note: {}", reading.notices[0]).yellow()
            }
            (Some((reading, noun)), _) => describe(reading, noun).into(),

            (None, None) => entry.spec().help.dim(),
        };
        Line::from(vec![
            pattern.unwrap_or_default().yellow(),
            options.dim(),
            words,
        ])
    }
}
