//! How a sampled run closes in on the equities.
//!
//! An exact run has no such path, so a short sample is drawn closing in on its answer instead. A
//! spot with every card known has nothing to sample, and shows its showdown.
//!
//! This view's run also gives the equities in the players' rows, so it goes on for the whole tab.
//!
//! Read `chart` and `deals` first.

mod chart;
mod deals;
#[cfg(test)]
mod tests;

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::cards::read_cards;
use crate::engine::Checkpoint;
use crate::error::Result;
use crate::questions::figures::Method;
use crate::report::{estimate, payout_sheet, pot_odds_line};
use crate::request::{Command, Detail, Findings, MadeHand, Player, Request, Simulation, Update};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::form::{FieldLayout, Sampling, SpotForm};
use crate::tui::keys::Shortcut;
use crate::tui::pace::Pace;
use crate::tui::tabs::cursor::handle_without_cursor;
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::theme::{Look, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, indented, places_for};
use crate::tui::widgets::cards::{CARD_SIZE, CardFace, chips, draw_cards};
use crate::tui::widgets::chart::draw_plot;
use crate::tui::widgets::table::TableWidget;
use crate::tui::widgets::tile::legend;
use chart::chart;

const ABOUT: &str = "Equity is the share of the pot that a player gets on average if all go to the \
    showdown. The line is its estimate as more deals are tried, and the true equity lies in the band \
    19 times in 20. When every deal has been counted, a short sample is drawn closing in on the \
    exact answer. T plays a sample slowly, from its first ten deals, and < and > step through it.";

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
        if let Some(pace) = context.pace.filter(|_| !is_showdown(simulation)) {
            return draw_play(painter, area, simulation, pace, context);
        }
        if let Some(odds) = pot_odds_line(simulation) {
            area = painter.paragraph_above(area, context.spot.with_names(&odds).bold().into());
        }
        if !simulation.pots.is_empty() {
            let pots = payout_sheet(simulation).with_names(&context.spot.seated_names());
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
                None,
                context,
            );
        } else if context.is_complete() {
            draw_charts(
                painter,
                area,
                simulation,
                path(context.sample.fair_result()),
                Some(simulation),
                context,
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

/// Whether the view would only draw a sample closing in on an answer that is known.
pub fn is_plainly_exact(findings: &Findings) -> bool {
    simulation(Some(findings)).is_some_and(|found| {
        found.method == Method::Exhaustive
            && found.pots.is_empty()
            && found.pot_odds.is_none()
            && !is_showdown(found)
    })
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
    exact: Option<&Simulation>,
    context: &ViewContext,
) {
    let players = simulation.players.len();
    let places = if players > 2 && context.pace.is_none() {
        places_for(area, SMALLEST_CHART, players, context.seat())
    } else {
        vec![(context.seat().min(players - 1), area)]
    };
    for (seat, place) in places {
        let exact = exact.and_then(|exact| Some(exact.players.get(seat)?.equity));
        painter.line(
            place,
            0,
            chart_title(seat, &simulation.players[seat], place.width, context),
        );
        draw_plot(painter, below(place, 1), &chart(path, seat, exact));
    }
}

/// One step of a sample that is played slowly: first its deals, and then the selected player's chart.
fn draw_play(
    painter: &mut Painter,
    area: Rect,
    so_far: &Simulation,
    pace: &Pace,
    context: &ViewContext,
) {
    let answer = simulation(context.sample.fair_findings());
    let seat = context.seat().min(so_far.players.len() - 1);
    let mut line = Line::from(format!("After {}", text::counted(so_far.trials, "trial")).bold());
    if let Some(truth) = answer.and_then(|answer| answer.players.get(seat)) {
        let miss = 100.0 * (so_far.players[seat].equity - truth.equity).abs();
        let truth = estimate(truth.equity, truth.std_error);
        line.push_span(format!(
            " the estimate is {miss:.2} points from the true {truth}"
        ));
    }
    let area = painter.paragraph_above(area, line);

    match context.detail() {
        Some(Detail::Equities(equities)) if !equities.shown.is_empty() => {
            deals::draw(painter, area, &equities.shown, seat, context.spot)
        }
        _ => {
            let exact = answer.filter(|answer| answer.method == Method::Exhaustive);
            draw_charts(painter, area, so_far, &pace.path, exact, context);
        }
    }
}

/// The player's name, as much of its range as fits, and its equity.
fn chart_title(seat: usize, player: &Player, width: u16, context: &ViewContext) -> Line<'static> {
    let mut figure = estimate(player.equity, player.std_error);
    if player.std_error == 0.0 {
        figure.insert_str(0, "exact ");
    }
    let label = context.spot.seat_label(seat);
    let room = usize::from(width).saturating_sub(label.len() + "   ".len() + figure.len());
    let name = format!("{label} {} ", text::shortened(&player.range, room));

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
