//! How a sampled run closes in on the equities, or what an exact one counted.
//!
//! This view's run also gives the equities in the players' rows, so it goes on for the whole tab.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::analysis::{Command, Findings, Method, Player, Request, Simulation};
use crate::engine::{Checkpoint, Z95};
use crate::error::Result;
use crate::report::{Axis, Ink, Plot, Series, Stroke, count, pot_odds_line};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::form::{FieldSet, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::views::cursor::handle_without_cursor;
use crate::tui::views::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::widgets::area::{below, top};
use crate::tui::widgets::chart::{draw_plot, seat_bar};
use crate::tui::widgets::styles::{card_spans, seat_style};
use crate::tui::widgets::{Look, Painter};

const INFO: ViewInfo = ViewInfo {
    opened_by: Some(Shortcut::new("convergence", &["c"], "View: convergence")),
    ..ViewInfo::new("Convergence", Command::Simulate, FieldSet::Equity)
};

/// The axis of trials starts at ten to this power. Before 1,000 trials an estimate is only noise.
const FIRST_POWER: usize = 3;

/// The least room in which one player's chart can be read, with its title and the gap after it.
const CHART_COLUMNS: u16 = 19;
const CHART_ROWS: u16 = 7;

const BAND_NOTE: &str = ", 95% band";
/// A chart must be wider than this for its title to end in the note.
const BAND_NOTE_COLUMNS: u16 = 24;
/// The columns of a title that the player's number takes, with the gap to the next chart.
const NUMBER_COLUMNS: usize = 4;

const LONGEST_BAR: u16 = 60;

pub struct ConvergenceView;

impl View for ConvergenceView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let sampling = Sampling::one_run(context.settings);
        context.form.equity_request(INFO.command, sampling)
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(handle_without_cursor(input))
    }

    fn draw(&self, painter: &mut Painter, mut area: Rect, context: &ViewContext) {
        let Some(Findings::Simulate(simulation)) = context.findings() else {
            return;
        };
        if let Some(odds) = pot_odds_line(simulation, context.seat()) {
            painter.line(area, 0, odds.bold());
            area = below(area, 1);
        }

        if simulation.method == Method::Exhaustive || simulation.path.is_empty() {
            draw_counted(painter, area, simulation, context);
        } else {
            draw_sampled(painter, area, simulation);
        }
    }
}

/// Gives each player a chart at its own scale where there is room, since equities that are far
/// apart would flatten every line of a shared one.
fn draw_sampled(painter: &mut Painter, area: Rect, simulation: &Simulation) {
    let players = simulation.players.len();
    let Some(places) = chart_places(area, players as u16) else {
        let everyone: Vec<usize> = (0..players).collect();
        draw_plot(painter, area, &chart(simulation, &everyone));
        return;
    };
    for (seat, place) in places.into_iter().enumerate() {
        painter.line(place, 0, chart_title(simulation, seat, place));
        draw_plot(painter, below(place, 1), &chart(simulation, &[seat]));
    }
}

/// Lays charts out in as few rows as they fit in, or gives `None` if they would be too low.
fn chart_places(area: Rect, charts: u16) -> Option<Vec<Rect>> {
    let most_across = (area.width / CHART_COLUMNS).min(charts);
    let rows = charts.div_ceil(most_across);
    let height = area.height / rows;
    if height < CHART_ROWS {
        return None;
    }

    // Each chart is followed by a blank column, which for the last may lie outside the area.
    let room = area.width + 1;
    let pitch = room / charts.div_ceil(rows);
    let across = room / pitch;
    let place = |index: u16| Rect {
        x: area.x + index % across * pitch,
        y: area.y + index / across * height,
        width: pitch - 1,
        height,
    };
    Some((0..charts).map(place).collect())
}

fn chart_title(simulation: &Simulation, seat: usize, place: Rect) -> Line<'static> {
    let pitch = place.width + 1;
    let note = if pitch > BAND_NOTE_COLUMNS {
        BAND_NOTE
    } else {
        ""
    };
    let room = usize::from(pitch).saturating_sub(NUMBER_COLUMNS + note.len());
    let range = text::shortened(&simulation.players[seat].range, room);
    let name = Span::styled(format!("{} {range}", seat + 1), seat_style(seat));
    Line::from(vec![name, note.dim()])
}

/// Each seat's estimate inside its 95% band, with the seat's number at the end of its line.
fn chart(simulation: &Simulation, seats: &[usize]) -> Plot {
    let mut series = Vec::new();
    for &seat in seats {
        for errors in [Z95, -Z95] {
            series.push(Series {
                points: path(&simulation.path, seat, errors),
                stroke: Stroke::Dotted,
                ink: Ink::Faint(seat),
            });
        }
        series.push(Series {
            points: path(&simulation.path, seat, 0.0),
            stroke: Stroke::Line,
            ink: Ink::Series(seat),
        });
    }

    let points = series.iter().flat_map(|series| &series.points);
    let equities = points.map(|&(_, equity)| equity);
    let lowest = equities.clone().fold(1.0, f64::min);
    let highest = equities.fold(0.0, f64::max);

    for &seat in seats {
        let end = (
            trial_power(simulation.trials),
            simulation.players[seat].equity,
        );
        series.push(Series {
            points: vec![end],
            stroke: Stroke::seat_mark(seat),
            ink: Ink::Series(seat),
        });
    }
    Plot {
        x: trial_axis(simulation.trials),
        y: Axis::percent(lowest, highest, ""),
        series,
    }
}

/// A seat's estimate at each checkpoint, moved up by this many standard errors.
fn path(checkpoints: &[Checkpoint], seat: usize, errors: f64) -> Vec<(f64, f64)> {
    let point = |checkpoint: &Checkpoint| {
        let estimate = checkpoint.seats[seat];
        let moved = (estimate.equity + errors * estimate.std_error).clamp(0.0, 1.0);
        (trial_power(checkpoint.trials), moved)
    };
    checkpoints.iter().map(point).collect()
}

/// Where a number of trials lies on the axis.
fn trial_power(trials: u64) -> f64 {
    (trials as f64).log10().max(FIRST_POWER as f64)
}

/// Trials on a log axis, which grows a power of ten at a time.
fn trial_axis(trials: u64) -> Axis {
    let last_power = (trial_power(trials).ceil() as usize).max(FIRST_POWER + 1);
    Axis {
        span: (FIRST_POWER as f64, last_power as f64),
        ticks: (FIRST_POWER..=last_power)
            .map(|power| (power as f64, power_label(power)))
            .collect(),
        title: "trials".to_owned(),
    }
}

/// A power of ten in short: 5 gives `100k`, and 6 gives `1M`.
fn power_label(power: usize) -> String {
    const THOUSANDS: [&str; 5] = ["", "k", "M", "B", "T"];
    let digits = 10u32.pow(power as u32 % 3);
    format!("{digits}{}", THOUSANDS[power / 3 % THOUSANDS.len()])
}

fn draw_counted(painter: &mut Painter, area: Rect, simulation: &Simulation, context: &ViewContext) {
    let deals = text::counted(simulation.trials, "deal");
    let headline = if context.is_complete() {
        format!("Exact: {deals}, with nothing sampled.")
    } else {
        format!("Counting: {deals} so far. Until the end, these are not a fair sample.")
    };

    let mut lines = vec![Line::default(), Line::from(headline), Line::default()];
    let bar_width = (area.width / 3).min(LONGEST_BAR);
    for (seat, player) in simulation.players.iter().enumerate() {
        lines.push(player_line(painter.look(), seat, player, bar_width));
    }
    let used = lines.len() as u16;
    painter.paragraph(top(area, used), lines);

    // The advice needs its own row, and a blank one above it.
    if used + 2 <= area.height {
        let advice = "The other views show why: by street, by hand, by next card and by made hand.";
        painter.line(area, area.height - 1, advice.dim());
    }
}

/// The player's hand if all its cards are out, and otherwise how often it wins.
fn player_line(look: Look, seat: usize, player: &Player, bar_width: u16) -> Line<'static> {
    let number = format!("{:>3} ", seat + 1);
    let mut spans = vec![Span::styled(number, seat_style(seat).bold())];

    if player.high_hand.is_none() && player.low_hand.is_none() {
        spans.push(seat_bar(look, seat, player.equity, bar_width.into()));
        spans.push(format!(" wins {}, ties {}", count(player.wins), count(player.ties)).into());
    }
    for made in player.high_hand.iter().chain(&player.low_hand) {
        spans.extend(card_spans(&made.cards));
        spans.push(format!("  {}   ", made.name).into());
    }
    Line::from(spans)
}

#[cfg(test)]
mod tests {
    use crate::tui::tab::ViewId;
    use crate::tui::tests::recorded_screen;

    #[test]
    fn draws_as_recorded() {
        insta::assert_snapshot!(recorded_screen(ViewId::Convergence));
    }
}
