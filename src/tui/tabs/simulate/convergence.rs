//! How a sampled run closes in on the equities.
//!
//! An exact run has no such path, so a short sample is drawn closing in on its answer instead. A
//! spot with every card known has nothing to sample, and shows its showdown.
//!
//! This view's run also gives the equities in the players' rows, so it goes on for the whole tab.
//!
//! One player's estimate by the number of trials, as a line inside its 95% band.
//!
//! The trials are on a log axis. On it the band narrows at an even pace, to a tenth of its width
//! for each hundred times the trials.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::cards::read_cards;
use crate::engine::{Checkpoint, Z95};
use crate::error::Result;
use crate::questions::figures::Method;
use crate::report::{
    Axis, Ink, Interval, Plot, Series, Stroke, estimate, payout_sheet, percent, pot_odds_line,
};
use crate::request::{Command, Detail, Findings, MadeHand, Player, Request, Simulation, Update};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::form::{FieldLayout, Sampling, SpotForm};
use crate::tui::keys::Shortcut;
use crate::tui::tabs::cursor::handle_without_cursor;
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::theme::{Look, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, indented, places_for, top};
use crate::tui::widgets::cards::{CARD_SIZE, CardFace, chips, draw_cards};
use crate::tui::widgets::chart::{draw_plot, log_axis, log_position};
use crate::tui::widgets::table::TableWidget;
use crate::tui::widgets::tile::legend;

const ABOUT: &str = "Equity is the share of the pot that a player gets on average if all go to the \
    showdown. The line is its estimate as more deals are tried, and the true equity lies in the band \
    19 times in 20. When every deal has been counted, a short sample is drawn closing in on the \
    exact answer.";

const INFO: ViewInfo = ViewInfo {
    opened_by: Some(Shortcut::new("convergence", &["c"], "View: convergence")),
    ..ViewInfo::new(
        "Convergence",
        ABOUT,
        Command::Simulate,
        FieldLayout::EQUITIES,
    )
};

/// Enough for the band to close on the exact line, in a few hundredths of a second.
const SAMPLE_TRIALS: u64 = 1_000_000;

/// The least room in which one player's chart can be read, with its title.
const SMALLEST_CHART: Size = Size::new(24, 8);

/// The columns before a player's hand, as in ` 10 `.
const NUMBER_WIDTH: u16 = 4;

/// The short sample that is drawn beside an exact answer.
pub fn sample_request(spot: &SpotForm) -> Result<Request> {
    let mut request = spot.request(INFO.command)?;
    request.trials = Some(SAMPLE_TRIALS);
    request.precision = None;
    // The sample is only drawn, and needs no verdict.
    if request.call.take().is_some() {
        request.pot = None;
    }
    Ok(request)
}

pub struct ConvergenceView;

impl View for ConvergenceView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn title(&self, context: &ViewContext) -> &'static str {
        match simulation(context.findings()) {
            Some(simulation) if is_showdown(simulation) => "Showdown",
            _ => INFO.name,
        }
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        context.equity_request(INFO.command, Sampling::one_run(context.settings))
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(handle_without_cursor(input))
    }

    fn draw(&self, painter: &mut Painter, mut area: Rect, context: &ViewContext) {
        let Some(simulation) = simulation(context.findings()) else {
            return;
        };
        if let Some(odds) = pot_odds_line(simulation) {
            let rows = (odds.len() as u16).div_ceil(area.width.max(1));
            painter.paragraph(top(area, rows), [odds.bold().into()]);
            area = below(area, rows);
        }
        if !simulation.pots.is_empty() {
            let pots = payout_sheet(simulation);
            area = TableWidget::new(&pots).draw_above(painter, area, area.height);
        }

        if is_showdown(simulation) {
            draw_showdown(painter, area, simulation);
        } else if simulation.method == Method::MonteCarlo {
            draw_charts(
                painter,
                area,
                simulation,
                path(context.run.latest()),
                context.seat(),
            );
        } else if context.is_complete() {
            draw_charts(
                painter,
                area,
                simulation,
                path(context.sample.fair_result()),
                context.seat(),
            );
        } else {
            let deals = text::counted(simulation.trials, "deal");
            let warning =
                format!("Counting: {deals} so far. Until the end, these are not a fair sample.");
            painter.paragraph(below(area, 1), [warning.into()]);
        }
    }

    fn legend(&self, look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(simulation) = simulation(context.findings()).filter(|found| !is_showdown(found))
        else {
            return Line::default();
        };
        let meaning = match simulation.method {
            Method::Exhaustive => "a short sample and its 95% band",
            _ => "the estimate and its 95% band",
        };
        legend(&[(look.band_fill(context.seat()), meaning)])
    }
}

fn simulation(findings: Option<&Findings>) -> Option<&Simulation> {
    match findings? {
        Findings::Simulate(simulation) => Some(simulation),
        _ => None,
    }
}

/// The estimates of a sampled run on its way.
fn path(result: Option<&Update>) -> &[Checkpoint] {
    match result.map(|result| &result.detail) {
        Some(Detail::Equities(equities)) => &equities.path,
        _ => &[],
    }
}

fn made_hands(player: &Player) -> impl Iterator<Item = &MadeHand> {
    player.high_hand.iter().chain(&player.low_hand)
}

fn is_showdown(simulation: &Simulation) -> bool {
    let mut players = simulation.players.iter();
    players.all(|player| made_hands(player).next().is_some())
}

/// Gives each player a chart at its own scale, since equities that are far apart would flatten
/// every line of a shared one. Heads up, the second would only mirror the first.
fn draw_charts(
    painter: &mut Painter,
    area: Rect,
    simulation: &Simulation,
    path: &[Checkpoint],
    selected_seat: usize,
) {
    let players = simulation.players.len();
    let places = if players > 2 {
        places_for(area, SMALLEST_CHART, players, selected_seat)
    } else {
        vec![(selected_seat.min(players - 1), area)]
    };
    for (seat, place) in places {
        let player = &simulation.players[seat];
        let exact = (simulation.method == Method::Exhaustive).then_some(player.equity);
        painter.line(place, 0, chart_title(seat, player, place.width));
        draw_plot(painter, below(place, 1), &chart(path, seat, exact));
    }
}

/// The player's number, as much of its range as fits, and its equity.
fn chart_title(seat: usize, player: &Player, width: u16) -> Line<'static> {
    let mut figure = estimate(player.equity, player.std_error);
    if player.std_error == 0.0 {
        figure.insert_str(0, "exact ");
    }
    let room = usize::from(width.saturating_sub(NUMBER_WIDTH)).saturating_sub(figure.len());
    let name = format!("{} {} ", seat + 1, text::shortened(&player.range, room));

    let mut title = Line::from(vec![Span::styled(name, seat_style(seat)), figure.bold()]);
    for made in made_hands(player) {
        title.push_span(format!("  {}", made.name).dim());
    }
    title
}

/// Each player's best five cards: as cards if they all fit, and otherwise a line for each hand.
fn draw_showdown(painter: &mut Painter, mut area: Rect, simulation: &Simulation) {
    const CARD_ROWS: u16 = 1 + CARD_SIZE.height;

    let hands = simulation.players.iter().flat_map(made_hands).count() as u16;
    let has_room_for_cards = area.height >= hands * CARD_ROWS;
    for (seat, player) in simulation.players.iter().enumerate() {
        let number = format!("{:>2}", seat + 1);
        painter.line(area, 0, Span::styled(number, seat_style(seat).bold()));

        for made in made_hands(player) {
            let cards = read_cards(&made.cards).unwrap_or_default();
            let faces: Vec<CardFace> = cards.into_iter().map(CardFace::Up).collect();
            let name = if player.equity > 0.0 {
                made.name.clone().bold()
            } else {
                made.name.clone().into()
            };

            let place = indented(area, NUMBER_WIDTH);
            if has_room_for_cards {
                painter.line(place, 0, name);
                draw_cards(painter, below(place, 1), &faces);
                area = below(area, CARD_ROWS);
            } else {
                let mut spans = chips(painter.look(), &faces, 0);
                spans.extend(["  ".into(), name]);
                painter.line(place, 0, spans);
                area = below(area, 1);
            }
        }
    }
}

/// The ticks above the middle of the equity axis. There are as many below it.
const TICKS_EACH_WAY: i32 = 2;

/// The distances between ticks that read as round percents, finest first.
const ROUND_STEPS: [f64; 11] = [
    0.001, 0.002, 0.005, 0.01, 0.015, 0.02, 0.025, 0.03, 0.05, 0.1, 0.25,
];

/// The equity axis is centred on the estimate after this many trials. It then holds still, which
/// is easier on the eye and on a slow link.
const SETTLED_TRIALS: u64 = 20_000;

/// The chart of a run's path. With the exact equity, it is centred on a line at that height.
pub fn chart(path: &[Checkpoint], seat: usize, exact: Option<f64>) -> Plot {
    let band = Interval {
        lower: points(path, seat, -Z95),
        upper: points(path, seat, Z95),
        seat,
    };
    let x = log_axis(path.last().map_or(0, |last| last.trials), "trials");

    let mut series = vec![Series {
        points: points(path, seat, 0.0),
        stroke: Stroke::Line,
        ink: Ink::Series(seat),
    }];
    let y = match exact {
        Some(equity) => {
            series.push(Series {
                points: vec![(x.span.0, equity), (x.span.1, equity)],
                stroke: Stroke::Level,
                ink: Ink::Faint(seat),
            });
            axis_around_exact(equity, &band)
        }
        None => axis_around_estimate(settled_equity(path, seat), &band),
    };
    Plot {
        x,
        y,
        series,
        bands: vec![band],
    }
}

/// A seat's estimate at each checkpoint, moved up by this many standard errors.
fn points(path: &[Checkpoint], seat: usize, errors: f64) -> Vec<(f64, f64)> {
    let point = |checkpoint: &Checkpoint| {
        let estimate = checkpoint.seats.get(seat)?;
        let moved = (estimate.mean + errors * estimate.std_error).clamp(0.0, 1.0);
        Some((log_position(checkpoint.trials), moved))
    };
    path.iter().filter_map(point).collect()
}

fn settled_equity(path: &[Checkpoint], seat: usize) -> f64 {
    let settled = path.iter().find(|point| point.trials >= SETTLED_TRIALS);
    let estimate = settled.or(path.last()).map(|point| point.seats[seat]);
    estimate.map_or(0.5, |estimate| estimate.mean)
}

/// The finest step with which the ticks around `middle` cover the band.
fn step_to_cover(band: &Interval, middle: f64) -> f64 {
    let edges = band.lower.iter().chain(&band.upper);
    let reach = edges.fold(0.0, |reach, &(_, edge)| (edge - middle).abs().max(reach));
    let covers = |step: &f64| step * f64::from(TICKS_EACH_WAY) >= reach;
    let coarsest = ROUND_STEPS[ROUND_STEPS.len() - 1];
    ROUND_STEPS.into_iter().find(covers).unwrap_or(coarsest)
}

fn axis_around_estimate(equity: f64, band: &Interval) -> Axis {
    const WHOLE_PERCENT: f64 = 0.01;

    let step = step_to_cover(band, equity);
    let is_whole = (1000.0 * step).round() % 10.0 == 0.0;
    let decimals = usize::from(!is_whole);
    let unit = step.min(WHOLE_PERCENT);
    let reach = step * f64::from(TICKS_EACH_WAY);
    let middle = ((equity / unit).round() * unit).clamp(reach, 1.0 - reach);
    axis_around(middle, step, |value| {
        format!("{:.decimals$}%", 100.0 * value.abs())
    })
}

/// The middle tick has the exact equity, and the others their distance from it in points.
fn axis_around_exact(equity: f64, band: &Interval) -> Axis {
    let step = step_to_cover(band, equity);
    axis_around(equity, step, |value| {
        let tenths = (1000.0 * (value - equity)).round();
        if value == equity {
            percent(equity, 0.0)
        } else if (0.0..=1.0).contains(&value) {
            format!("{:+}", tenths / 10.0)
        } else {
            String::new()
        }
    })
}

fn axis_around(middle: f64, step: f64, label: impl Fn(f64) -> String) -> Axis {
    let value = |tick: i32| middle + f64::from(tick) * step;
    Axis {
        span: (value(-TICKS_EACH_WAY), value(TICKS_EACH_WAY)),
        ticks: (-TICKS_EACH_WAY..=TICKS_EACH_WAY)
            .map(|tick| (value(tick), label(value(tick))))
            .collect(),
        title: String::new(),
    }
}
