//! Made hands and draws, with the players side by side.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::paint::{Painter, scroll, seat_style};
use crate::analysis::Breakdown;
use crate::report::{count, margin};

const NAME_WIDTH: usize = 18;
const FIGURES_WIDTH: usize = 24;

/// The classes that some player has, by their place in each player's list.
pub fn shown_classes(breakdown: &Breakdown) -> Vec<usize> {
    let classes = breakdown
        .players
        .first()
        .map_or(0, |player| player.classes.len());
    (0..classes)
        .filter(|&class| {
            breakdown
                .players
                .iter()
                .any(|player| player.classes[class].share > 0.0)
        })
        .collect()
}

impl Painter<'_> {
    pub fn breakdown(&mut self, area: Rect, breakdown: &Breakdown) {
        let (app, room) = (self.app, usize::from(area.width) - NAME_WIDTH);
        if app.seat() >= breakdown.players.len() {
            let waiting = format!(
                "Player {} is not done yet; the run is at player {}",
                app.seat() + 1,
                breakdown.players.len()
            );
            return self.line(area, 1, waiting.dim());
        }
        let fitting = (room / FIGURES_WIDTH).min(breakdown.players.len()).max(1);
        let first = scroll(app.seat(), breakdown.players.len(), fitting);
        let players = || {
            breakdown
                .players
                .iter()
                .enumerate()
                .skip(first)
                .take(fitting)
        };
        let bar = (room / fitting - FIGURES_WIDTH).saturating_sub(1).min(20);
        let error = players()
            .flat_map(|(_, player)| &player.classes)
            .filter(|class| class.share > 0.001)
            .map(|class| class.std_error)
            .fold(0.0, f64::max);
        let title = if error > 0.1 {
            "Few trials".to_owned()
        } else if error > 0.0 {
            format!(
                "{} {}",
                if breakdown.board.is_empty() {
                    "Flops,"
                } else {
                    "Equity"
                },
                margin(error)
            )
        } else {
            "Class".to_owned()
        };
        let heads = players().flat_map(|(seat, _)| {
            let number = Span::styled(
                format!(
                    "{:>3}",
                    format!("{}{}", if seat == app.seat() { ">" } else { "" }, seat + 1)
                ),
                seat_style(seat).bold(),
            );
            [
                number,
                format!("{:>7}{:>7}{:>7} {:bar$}", "Combos", "Share", "Equity", "").dim(),
            ]
        });
        self.line(
            area,
            0,
            std::iter::once(format!("    {:<1$}", self.signed(&title), NAME_WIDTH - 4).dim())
                .chain(heads)
                .collect::<Vec<Span>>(),
        );
        let classes = shown_classes(breakdown);
        let top = scroll(
            app.cursor.0,
            classes.len(),
            usize::from(area.height.saturating_sub(1)),
        );
        for ((index, &class), y) in classes.iter().enumerate().skip(top).zip(1..) {
            let named = &breakdown.players[0].classes[class];
            let (tick, lead) = (
                if app.ticked.contains(&named.name) {
                    "[x]"
                } else {
                    "[ ]"
                },
                if named.kind == "made" { "" } else { "+" },
            );
            let style = if index == app.cursor.0 {
                self.pointer()
            } else {
                Style::new()
            };
            let mut spans = vec![Span::styled(
                format!("{:<NAME_WIDTH$}", format!("{tick} {lead}{}", named.name)),
                style,
            )];
            for (seat, player) in players() {
                let own = &player.classes[class];
                let equity = own.equity.map_or("-".to_owned(), |equity| {
                    format!("{:.*}%", usize::from(own.std_error < 0.005), 100.0 * equity)
                });
                let figures = format!(
                    "{:>10}{:>6.1}%{equity:>7} ",
                    count(own.combos),
                    100.0 * own.share
                );
                spans.extend([
                    if own.share > 0.0 {
                        figures.into()
                    } else {
                        figures.dim()
                    },
                    Span::styled(self.bar(own.share, bar as u16), seat_style(seat)),
                ]);
            }
            self.line(area, y, spans);
        }
        if top + usize::from(area.height) <= classes.len() {
            self.line(
                area,
                area.height.saturating_sub(1),
                Line::from(if bar >= 4 { "more" } else { "…" }.dim()).right_aligned(),
            );
        }
    }
}
