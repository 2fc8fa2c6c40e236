//! The players' rows: range, hands and, on the Simulate tab, the result.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::paint::{Painter, below, beside, scroll, seat_style, top};
use crate::analysis::{Findings, Player, Simulation};
use crate::report::{margin, percent};
use crate::tui::app::Focus;
use crate::tui::entry::Entry;
use crate::tui::view::{Tab, View};
use crate::{limits, text};

const RATE_WIDTH: usize = 7;

/// The columns of a row.
struct Columns {
    range: Rect,
    hands: Rect,
    equity: Rect,
    bar: Rect,
    rates: Rect,
}

impl Painter<'_> {
    /// The players, and the row that adds one or holds the pot odds.
    pub fn player_rows(&self) -> usize {
        let (players, has_odds) = (
            self.app.form().ranges.len(),
            self.app.entries().contains(&Entry::Pot),
        );
        players + usize::from(players < limits::PLAYERS || has_odds)
    }

    fn columns(&self, row: Rect) -> Columns {
        let app = self.app;
        let (split, has_results) = (
            app.form().game().is_split() && row.width >= 76,
            app.tab() == Tab::Simulate,
        );
        let rates = RATE_WIDTH as u16 * if split { 5 } else { 2 };
        let hands = if app.form().game().has_grid() { 5 } else { 10 };
        let bar = if row.width < 76 || (split && row.width < 100) {
            0
        } else {
            row.width / 6
        };
        // ASCII spells the sign of the margin with two characters.
        let equity = 16 + u16::from(!self.look.unicode);
        let widths = [
            Constraint::Length(4),
            Constraint::Fill(1),
            Constraint::Length(hands + 1),
        ]
        .into_iter()
        .chain(
            if has_results {
                [equity, bar, rates]
            } else {
                [0, row.width / 3, 0]
            }
            .map(Constraint::Length),
        );
        let [_, range, hands, equity, bar, rates] = Layout::horizontal(widths).areas(row);
        Columns {
            range,
            hands,
            equity,
            bar,
            rates,
        }
    }

    pub fn players(&mut self, area: Rect) {
        let (app, heads) = (self.app, self.columns(top(area, 1)));
        let names: &[&str] = if heads.rates.width > 14 {
            &["Scoop", "Hi win", "Hi tie", "Lo win", "Lo tie"]
        } else {
            &["Wins", "Ties"]
        };
        let (count, room) = (self.player_rows(), usize::from(area.height - 1));
        let at = match app.focus {
            Focus::Field(Entry::Range(row)) => row,
            Focus::Field(Entry::Pot | Entry::Call) => count - 1,
            _ => app.selected,
        };
        let (first, players) = (scroll(at, count, room), app.form().ranges.len());
        let last = (first + room).min(players);
        let title = match format!("{}-{last} of {players}", first + 1) {
            _ if last - first.min(last) == players => "Range".to_owned(),
            shown if heads.range.width < 18 => shown,
            shown => format!("Range ({shown})"),
        };
        self.line(heads.range, 0, title.dim());
        self.line(heads.hands, 0, Line::from("Hands".dim()).right_aligned());
        self.line(heads.equity, 0, "  Equity".dim());
        self.line(
            heads.rates,
            0,
            names
                .iter()
                .map(|name| format!("{name:>RATE_WIDTH$}"))
                .collect::<String>()
                .dim(),
        );
        for (row, y) in (first..count).zip(1..area.height) {
            let place = top(below(area, y), 1);
            if row < players {
                self.player(place, row)
            } else {
                self.last_row(place, row)
            }
        }
    }

    fn player(&mut self, area: Rect, row: usize) {
        let (app, columns) = (self.app, self.columns(area));
        let seat = app
            .form()
            .seated_rows()
            .iter()
            .position(|&seated| seated == row);
        let mark = if row == app.selected { ">" } else { " " };
        self.line(
            area,
            0,
            vec![
                mark.bold(),
                Span::styled(
                    format!("{:>2}", row + 1),
                    seat_style(seat.unwrap_or(row)).bold(),
                ),
            ],
        );
        self.text_field(columns.range, Entry::Range(row));
        if let Some((Ok(reading), readings)) = app.reading(row).zip(app.readings.as_ref()) {
            let hands = reading.hands.count_without(readings.0.seen());
            let shown = if hands < 100_000_000 {
                text::grouped(hands)
            } else {
                format!("{:.1e}", hands as f64)
            };
            self.line(columns.hands, 0, Line::from(shown).right_aligned());
        }
        let Some(run) = app
            .runs
            .get(&View::Convergence)
            .filter(|_| app.tab() == Tab::Simulate && seat.is_some())
        else {
            return;
        };
        if let Some((report, seat)) = run
            .report
            .as_ref()
            .zip(run.rows.iter().position(|&seated| seated == row))
            && let Findings::Simulate(simulation) = &report.findings
        {
            if report.is_partly_counted() {
                let rough = format!("~{:.0}%", 100.0 * simulation.players[seat].equity);
                self.line(
                    columns.equity,
                    0,
                    vec![format!("{rough:>8}").into(), " so far".dim()],
                );
            } else {
                self.result(&columns, simulation, &simulation.players[seat], seat);
            }
            if !run.fresh {
                self.dim(columns.equity.union(columns.rates));
            }
        }
    }

    fn result(&mut self, columns: &Columns, simulation: &Simulation, player: &Player, seat: usize) {
        let error = simulation
            .players
            .iter()
            .map(|player| player.std_error)
            .fold(0.0, f64::max);
        self.line(
            columns.equity,
            0,
            vec![
                format!("{:>8}", percent(player.equity, error)).bold(),
                format!(" {}", margin(player.std_error)).dim(),
            ],
        );
        self.line(
            columns.bar,
            0,
            Span::styled(self.bar(player.equity, columns.bar.width), seat_style(seat)),
        );
        let all = [
            player.scoops,
            Some(player.wins),
            Some(player.ties),
            player.wins_low,
            player.ties_low,
        ];
        let shown = if columns.rates.width > 14 {
            &all[..]
        } else {
            &all[1..3]
        };
        let rate = |times: &Option<f64>| {
            times.map_or(String::new(), |times| {
                percent(
                    times / simulation.weight.max(f64::MIN_POSITIVE),
                    error.max(0.001),
                )
            })
        };
        self.line(
            columns.rates,
            0,
            shown
                .iter()
                .map(|times| format!("{:>RATE_WIDTH$}", rate(times)))
                .collect::<String>(),
        );
    }

    fn last_row(&mut self, area: Rect, row: usize) {
        let (app, place) = (self.app, self.columns(area).range);
        if row < limits::PLAYERS {
            self.line(area, 0, "  + type to add a player".dim());
            self.text_field(place, Entry::Range(row));
        }
        if app.entries().contains(&Entry::Pot) {
            let (pot, call) = beside(
                Rect {
                    x: area.right() - 30,
                    width: 30,
                    ..area
                },
                14,
            );
            self.labelled(pot, Entry::Pot);
            self.labelled(call, Entry::Call);
        }
    }
}
