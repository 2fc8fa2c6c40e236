//! The Simulate tab's first view: how a sampled run converges, or what an exact one counted.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::paint::{Painter, below, cards, seat_style, top};
use crate::analysis::{Method, Simulation};
use crate::engine::{Checkpoint, Z95};
use crate::report::{Axis, Ink, Plot, Series, Stroke, count, pot_odds_line};
use crate::text;

/// Trials on a log axis, which grows a power of ten at a time.
fn trial_axis(trials: u64) -> Axis {
    let last = ((trials as f64).log10().ceil() as usize).max(4);
    let label = |power: usize| {
        format!(
            "{}{}",
            10u32.pow(power as u32 % 3),
            ["", "k", "M", "B", "T"][power / 3 % 5]
        )
    };
    Axis {
        span: (3.0, last as f64),
        ticks: (3..=last)
            .map(|power| (power as f64, label(power)))
            .collect(),
        title: "trials".to_owned(),
    }
}

/// One player's estimate and 95% band.
fn series(path: &[Checkpoint], seat: usize, value: impl Fn(f64) -> f64) -> [Series; 3] {
    [
        (1.0, Stroke::Dotted),
        (-1.0, Stroke::Dotted),
        (0.0, Stroke::Line),
    ]
    .map(|(side, stroke)| {
        let point = |at: &Checkpoint| {
            (
                (at.trials as f64).log10().max(3.0),
                value(at.seats[seat].0 + side * Z95 * at.seats[seat].1),
            )
        };
        Series {
            points: path.iter().map(point).collect(),
            stroke,
            ink: if side == 0.0 {
                Ink::Series(seat)
            } else {
                Ink::Faint(seat)
            },
        }
    })
}

fn chart(simulation: &Simulation, seats: &[usize]) -> Plot {
    let mut all: Vec<Series> = seats
        .iter()
        .flat_map(|&seat| series(&simulation.path, seat, |equity| equity.clamp(0.0, 1.0)))
        .collect();
    let values = || {
        all.iter()
            .flat_map(|series| &series.points)
            .map(|point| point.1)
    };
    let y = Axis::percent(
        values().fold(1.0, f64::min),
        values().fold(0.0, f64::max),
        "",
    );
    let end = (simulation.trials as f64).log10().max(3.0);
    all.extend(seats.iter().map(|&seat| Series {
        points: vec![(end, simulation.players[seat].equity)],
        stroke: Stroke::seat_mark(seat),
        ink: Ink::Series(seat),
    }));
    Plot {
        x: trial_axis(simulation.trials),
        y,
        series: all,
    }
}

impl Painter<'_> {
    pub fn convergence(&mut self, mut area: Rect, simulation: &Simulation) {
        if let Some(odds) = pot_odds_line(simulation, self.app.seat()) {
            self.line(area, 0, odds.bold());
            area = below(area, 1);
        }
        if simulation.method == Method::Exhaustive || simulation.path.is_empty() {
            return self.counted(area, simulation);
        }
        // Each player gets a chart at its own scale where there is room, since equities far apart would flatten every line.
        let seats: Vec<usize> = (0..simulation.players.len()).collect();
        let across = usize::from(area.width / 19).min(seats.len());
        let down = seats.len().div_ceil(across);
        if usize::from(area.height) / down < 7 {
            return self.plot(area, &chart(simulation, &seats));
        }
        let (width, height) = (
            (area.width + 1) / seats.len().div_ceil(down) as u16,
            area.height / down as u16,
        );
        for seat in seats {
            let (column, row) = (
                seat as u16 % ((area.width + 1) / width),
                seat as u16 / ((area.width + 1) / width),
            );
            let place = Rect {
                x: area.x + column * width,
                y: area.y + row * height,
                width: width - 1,
                height,
            };
            let title = format!(
                "{} {}",
                seat + 1,
                text::shortened(
                    &simulation.players[seat].range,
                    usize::from(width).saturating_sub(if width > 24 { 14 } else { 4 })
                )
            );
            self.line(
                place,
                0,
                vec![
                    Span::styled(title, seat_style(seat)),
                    if width > 24 { ", 95% band" } else { "" }.dim(),
                ],
            );
            self.plot(below(place, 1), &chart(simulation, &[seat]));
        }
    }

    fn counted(&mut self, area: Rect, simulation: &Simulation) {
        let is_whole = self.app.report().is_some_and(|report| report.complete);
        let deals = text::counted(simulation.trials, "deal");
        let mut lines: Vec<Line> = vec![Line::default()];
        lines.push(
            if is_whole {
                format!("Exact: {deals}, with nothing sampled.")
            } else {
                format!("Counting: {deals} so far. Until the end, these are not a fair sample.")
            }
            .into(),
        );
        lines.push(Line::default());
        for (seat, player) in simulation.players.iter().enumerate() {
            let mut spans = vec![Span::styled(
                format!("{:>3} ", seat + 1),
                seat_style(seat).bold(),
            )];
            for made in player.high_hand.iter().chain(&player.low_hand) {
                spans.extend(
                    cards(&made.cards)
                        .into_iter()
                        .chain([format!("  {}   ", made.name).into()]),
                );
            }
            if spans.len() == 1 {
                let part = Span::styled(
                    self.bar(player.equity, (area.width / 3).min(60)),
                    seat_style(seat),
                );
                spans.extend([
                    part,
                    format!(" wins {}, ties {}", count(player.wins), count(player.ties)).into(),
                ]);
            }
            lines.push(spans.into());
        }
        let used = lines.len() as u16;
        self.paragraph(top(area, used), lines);
        if used + 2 <= area.height {
            self.line(
                area,
                area.height - 1,
                "The other views show why: by street, by hand, by next card and by made hand."
                    .dim(),
            );
        }
    }
}
