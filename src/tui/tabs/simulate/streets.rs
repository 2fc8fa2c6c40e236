//! The equities on each street so far, as a table and a chart.
//!
//! Its cursor is the street that the whole spot is on, so moving it steps every other view too.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::engine::Estimate;
use crate::error::Result;
use crate::report::{
    Ink, Series, Sheet, Stroke, unroll_plot, unroll_sheet, unroll_sheet_by_player,
};
use crate::request::{Command, Findings, Request, Unrolled};
use crate::tui::action::AppAction;
use crate::tui::form::FieldLayout;
use crate::tui::form::Sampling;
use crate::tui::keys::Shortcut;
use crate::tui::motion::Motion;
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::theme::{Look, Pointer};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, side_by_side};
use crate::tui::widgets::chart::draw_plot;
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "Each player's equity on every street that the cards reach. The arrows step the \
    whole spot to another street, so that the other views show it as it stood then. The later cards \
    are kept.";

const OPEN: Shortcut = Shortcut::new("streets", &["s"], "View: equity on every street (unroll)");

const INFO: ViewInfo = ViewInfo {
    opened_by: Some(OPEN),
    ..ViewInfo::new("Streets", ABOUT, Command::Unroll, FieldLayout::EQUITIES)
};

/// The least room in which the chart can be read.
const SMALLEST_CHART: Size = Size::new(24, 5);

pub struct StreetsView;

impl View for StreetsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        context.equity_request(INFO.command, Sampling::runs_in_turn(context.settings))
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        let ViewInput::Move(motion) = input else {
            return Ok(Vec::new());
        };
        // The streets run down the table, and along the chart.
        let step = (motion.down + motion.right).signum();
        let stepped = context
            .spot
            .after_street_step(step, context.readings.cards_given());
        Ok(match stepped {
            Some(spot) => vec![AppAction::SetSpot(spot)],
            None if motion == Motion::UP => vec![AppAction::FocusFields],
            None => Vec::new(),
        })
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(unrolled) = unrolled(context.findings()) else {
            return;
        };
        let table = draw_table(painter, area, unrolled, context);
        let under = below(area, table.height + 1);
        let [_, beside] = side_by_side(area, table.width);

        if unrolled.streets.len() > 1 {
            if let Some(place) = [under, beside].into_iter().find(fits_chart) {
                draw_chart(painter, place, unrolled, current_street(context));
            }
        } else if context.is_complete() {
            let advice =
                "Give more cards, or paste a hand history, to follow the equity by street.";
            painter.paragraph(under, [advice.dim().into()]);
        }
    }

    fn legend(&self, _look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let has_streets = unrolled(context.findings()).is_some_and(|found| found.streets.len() > 1);
        if has_streets && context.pointer == Pointer::Active {
            Line::from("the arrows step the whole spot to another street".dim())
        } else {
            Line::default()
        }
    }
}

fn unrolled(findings: Option<&Findings>) -> Option<&Unrolled> {
    match findings? {
        Findings::Unroll(unrolled) => Some(unrolled),
        _ => None,
    }
}

/// The index of the street that the spot is on.
fn current_street(context: &ViewContext) -> usize {
    let streets = context.spot.streets_up_to(context.readings.cards_given());
    context.spot.street_index(&streets)
}

/// Gives each player a column if they all fit, and otherwise a row.
fn draw_table(
    painter: &mut Painter,
    area: Rect,
    unrolled: &Unrolled,
    context: &ViewContext,
) -> Size {
    let mut by_street = unroll_sheet(unrolled);
    if let Some(pinned) = self::unrolled(context.pinned) {
        add_changes(&mut by_street, unrolled, pinned);
    }
    let by_street = by_street.with_names(&context.spot.seated_names());
    // The street is marked even without the focus, since the other panes are about it.
    let pointer = match context.pointer {
        Pointer::Hidden => Pointer::Idle,
        shown => shown,
    };
    let table = TableWidget::new(&by_street).cursor(current_street(context), pointer);
    if table.fits(painter.look(), area) {
        return table.draw(painter, area);
    }

    let mut by_player = unroll_sheet_by_player(unrolled);
    if let Some(column) = by_player.columns.get_mut(1 + current_street(context)) {
        column.title.insert(0, '>');
    }
    TableWidget::new(&by_player)
        .cursor(context.seat(), context.pointer)
        .draw(painter, area)
}

/// Adds its change since the pin to each equity. Those are the last cells of a street's row.
fn add_changes(sheet: &mut Sheet, now: &Unrolled, pinned: &Unrolled) {
    for (index, (cells, street)) in sheet.rows.iter_mut().zip(&now.streets).enumerate() {
        let players = &street.simulation.players;
        let first_equity = cells.len() - players.len();
        for (seat, player) in players.iter().enumerate() {
            let before = pinned.streets.get(index);
            let before = before.and_then(|street| street.simulation.players.get(seat));
            let change = before.map(|before| {
                let before = Estimate::new(before.equity, before.std_error);
                Estimate::new(player.equity, player.std_error).change_since(before)
            });
            cells[first_equity + seat] += &format!(" {:>4}", change.unwrap_or_default().content);
        }
    }
}

fn fits_chart(area: &Rect) -> bool {
    area.width >= SMALLEST_CHART.width && area.height >= SMALLEST_CHART.height
}

fn draw_chart(painter: &mut Painter, area: Rect, unrolled: &Unrolled, street: usize) {
    let mut plot = unroll_plot(unrolled);
    let (bottom, top) = plot.y.span;
    plot.series.push(Series {
        points: vec![(street as f64, bottom), (street as f64, top)],
        stroke: Stroke::Dotted,
        ink: Ink::Frame,
    });
    draw_plot(painter, area, &plot);
}

#[cfg(test)]
mod tests {
    use crate::tui::form::Entry;
    use crate::tui::tests::Rig;

    #[test]
    fn the_streets_of_many_players_are_all_in_view() {
        let hands = [
            "AsAh", "KsKh", "QsQh", "JsJh", "TsTh", "9s9h", "8s8h", "7s7h", "6s6h", "5s5h",
        ];
        let mut rig = Rig::with(&hands, &[(Entry::BOARD, "5c2d3cKdAc")]);
        let screen = rig.press("Esc P s").screen();
        let last_row = screen.lines().rfind(|line| line.starts_with("│ 10 "));
        let cells: Vec<&str> = last_row.unwrap().split_whitespace().skip(1).collect();

        assert!(
            cells[1..4].iter().all(|equity| equity.ends_with('%')),
            "{screen}"
        );
        // By the river the fives have lost to a higher set.
        assert_eq!(cells[4], "0.00%", "{screen}");
    }
}
