//! The players' rows: each range, its number of hands and, on the Simulate tab, its result.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::fields;
use crate::analysis::{Findings, Player, Simulation};
use crate::report::{interval, percent};
use crate::text;
use crate::tui::app::App;
use crate::tui::editing::Focus;
use crate::tui::form::{Entry, FieldSet};
use crate::tui::runs::ViewRun;
use crate::tui::widgets::area::{
    first_in_view, indented, row_at, rows_under_heading, side_by_side,
};
use crate::tui::widgets::chart::seat_bar;
use crate::tui::widgets::styles::seat_style;
use crate::tui::widgets::{Look, Painter};
use crate::tui::workspace::Workspace;

/// Room for `>10 `.
const NUMBER_WIDTH: u16 = 4;
/// Room for a blank and `1,326`, and for a blank and `20,358,520`.
const GRID_HANDS_WIDTH: u16 = 6;
const OTHER_HANDS_WIDTH: u16 = 11;
/// From this number on, hands are too many for their column, and are written as `1.3e8`.
const TOO_MANY_HANDS: u64 = 100_000_000;
/// Eight columns for an equity, and eight for its margin.
const EQUITY_WIDTH: u16 = 16;
const RATE_WIDTH: usize = 7;

/// The width from which a row has room for a bar, or else for the five rates of a split pot.
const WIDTH_FOR_BAR_OR_RATES: u16 = 76;
const WIDTH_FOR_BAR_AND_RATES: u16 = 100;

/// The width of the ranges from which their heading has room for `Range (1-10 of 10)`.
const WIDTH_FOR_LONG_HEADING: u16 = 18;

/// The pot and the call take this much each, at the right of the last row, with a gap between them.
const POT_FIELD_WIDTH: u16 = 14;
const POT_ODDS_WIDTH: u16 = 30;

/// Rates are shown as if their standard error were at least this, which leaves them one decimal.
const LEAST_RATE_ERROR: f64 = 0.001;

/// A column that says how often something happened to a player.
struct RateColumn {
    title: &'static str,
    /// The weight of the deals in which it did, if it can in this game.
    weight: fn(&Player) -> Option<f64>,
}

impl RateColumn {
    const fn new(title: &'static str, weight: fn(&Player) -> Option<f64>) -> Self {
        Self { title, weight }
    }
}

const WHOLE_POT_RATES: &[RateColumn] = &[
    RateColumn::new("Wins", |player| Some(player.wins)),
    RateColumn::new("Ties", |player| Some(player.ties)),
];

const SPLIT_POT_RATES: &[RateColumn] = &[
    RateColumn::new("Scoop", |player| player.scoops),
    RateColumn::new("Hi win", |player| Some(player.wins)),
    RateColumn::new("Hi tie", |player| Some(player.ties)),
    RateColumn::new("Lo win", |player| player.wins_low),
    RateColumn::new("Lo tie", |player| player.ties_low),
];

/// The places in one row.
struct RowPlaces {
    whole: Rect,
    range: Rect,
    hands: Rect,
    equity: Rect,
    bar: Rect,
    rates: Rect,
    rate_columns: &'static [RateColumn],
}

impl RowPlaces {
    fn new(row: Rect, look: Look, workspace: &Workspace) -> Self {
        let game = workspace.form().game();
        let shows_split = game.is_split() && row.width >= WIDTH_FOR_BAR_OR_RATES;
        let rate_columns = if shows_split {
            SPLIT_POT_RATES
        } else {
            WHOLE_POT_RATES
        };
        let width_for_bar = if shows_split {
            WIDTH_FOR_BAR_AND_RATES
        } else {
            WIDTH_FOR_BAR_OR_RATES
        };

        let hands = if game.has_grid() {
            GRID_HANDS_WIDTH
        } else {
            OTHER_HANDS_WIDTH
        };
        let [equity, bar, rates] = if shows_equity(workspace) {
            // ASCII spells the sign of the margin with two characters.
            let equity = EQUITY_WIDTH + u16::from(!look.unicode);
            let bar = if row.width >= width_for_bar {
                row.width / 6
            } else {
                0
            };
            [equity, bar, (RATE_WIDTH * rate_columns.len()) as u16]
        } else {
            // The empty third keeps the number of hands near its range.
            [0, row.width / 3, 0]
        };

        let [_, range, hands, equity, bar, rates] = Layout::horizontal([
            Constraint::Length(NUMBER_WIDTH),
            Constraint::Fill(1),
            Constraint::Length(hands),
            Constraint::Length(equity),
            Constraint::Length(bar),
            Constraint::Length(rates),
        ])
        .areas(row);
        Self {
            whole: row,
            range,
            hands,
            equity,
            bar,
            rates,
            rate_columns,
        }
    }

    fn rate_line(&self, cell: impl Fn(&RateColumn) -> String) -> String {
        let cells = self.rate_columns.iter().map(cell);
        cells.map(|cell| format!("{cell:>RATE_WIDTH$}")).collect()
    }
}

fn shows_equity(workspace: &Workspace) -> bool {
    workspace.editor().fields() == FieldSet::Equity
}

fn shows_pot_odds(workspace: &Workspace) -> bool {
    workspace.editor().entries().contains(&Entry::Pot)
}

/// The players, and the row that adds one or holds the pot odds.
pub fn row_count(workspace: &Workspace) -> usize {
    let form = workspace.form();
    let has_last_row = !form.is_full() || shows_pot_odds(workspace);
    form.rows() + usize::from(has_last_row)
}

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let workspace = app.workspace();
    let count = row_count(workspace);
    let row_to_show = match workspace.editor().focus() {
        Focus::Field(Entry::Range(row)) => row,
        Focus::Field(Entry::Pot | Entry::Call) => count - 1,
        _ => workspace.editor().selected_row(),
    };
    let room = rows_under_heading(area);
    let first = first_in_view(row_to_show, count, room);

    let look = painter.look();
    let places_at = |y: u16| RowPlaces::new(row_at(area, y), look, workspace);
    let players = workspace.form().rows();
    draw_headings(
        painter,
        &places_at(0),
        first..players.min(first + room),
        players,
    );
    for (row, y) in (first..count).zip(1..area.height) {
        if row < players {
            draw_player(painter, &places_at(y), row, app);
        } else {
            draw_last_row(painter, &places_at(y), app);
        }
    }
}

fn draw_headings(
    painter: &mut Painter,
    places: &RowPlaces,
    in_view: std::ops::Range<usize>,
    players: usize,
) {
    let which = format!("{}-{} of {players}", in_view.start + 1, in_view.end);
    let range = if in_view.len() == players {
        "Range".to_owned()
    } else if places.range.width >= WIDTH_FOR_LONG_HEADING {
        format!("Range ({which})")
    } else {
        which
    };
    painter.line(places.range, 0, range.dim());
    painter.right_aligned(places.hands, 0, "Hands".dim());
    painter.line(places.equity, 0, "  Equity".dim());
    let rates = places.rate_line(|column| column.title.to_owned());
    painter.line(places.rates, 0, rates.dim());
}

fn draw_player(painter: &mut Painter, places: &RowPlaces, row: usize, app: &App) {
    let workspace = app.workspace();
    let seated_rows = workspace.form().seated_rows();
    let seat = seated_rows.iter().position(|&seated| seated == row);

    let mark = if row == workspace.editor().selected_row() {
        ">"
    } else {
        " "
    };
    let style = seat_style(seat.unwrap_or(row)).bold();
    let number = Span::styled(format!("{:>2}", row + 1), style);
    painter.line(places.whole, 0, vec![mark.bold(), number]);
    fields::draw_text(painter, places.range, Entry::Range(row), app);

    let readings = workspace.runs().readings();
    if let Some(reading) = readings.range(row) {
        let live_hands = reading.hands.count_without(readings.seen_cards());
        painter.right_aligned(places.hands, 0, hands_text(live_hands));
    }
    if seat.is_some() && shows_equity(workspace) {
        draw_result(painter, places, row, workspace.main_run());
    }
}

fn hands_text(hands: u64) -> String {
    if hands < TOO_MANY_HANDS {
        text::grouped(hands)
    } else {
        format!("{:.1e}", hands as f64)
    }
}

fn draw_result(painter: &mut Painter, places: &RowPlaces, row: usize, run: &ViewRun) {
    let (Some(report), Some(seat)) = (run.report(), run.seat_in_report(row)) else {
        return;
    };
    let Findings::Simulate(simulation) = &report.findings else {
        return;
    };

    if report.is_partly_counted() {
        let rough = format!("~{:.0}%", 100.0 * simulation.players[seat].equity);
        painter.line(
            places.equity,
            0,
            vec![format!("{rough:>8}").into(), " so far".dim()],
        );
    } else {
        draw_figures(painter, places, simulation, seat);
    }
    if !run.is_fresh() {
        painter.dim(places.equity.union(places.rates));
    }
}

fn draw_figures(painter: &mut Painter, places: &RowPlaces, simulation: &Simulation, seat: usize) {
    // The largest error decides the decimals of every row, so that the points line up.
    let errors = simulation.players.iter().map(|player| player.std_error);
    let largest_error = errors.fold(0.0, f64::max);

    let player = &simulation.players[seat];
    let equity = format!("{:>8}", percent(player.equity, largest_error));
    let interval = format!(" {}", interval(player.equity, player.std_error));

    let bar = seat_bar(painter.look(), seat, player.equity, places.bar.width.into());
    painter.line(places.bar, 0, bar);
    // An interval that is clipped at 0 or 100% has two sides to show, and covers the bar's start.
    painter.line(
        places.equity.union(places.bar),
        0,
        vec![equity.bold(), interval.dim()],
    );

    let all_deals = simulation.weight.max(f64::MIN_POSITIVE);
    let rates = places.rate_line(|column| match (column.weight)(player) {
        Some(weight) => percent(weight / all_deals, largest_error.max(LEAST_RATE_ERROR)),
        None => String::new(),
    });
    painter.line(places.rates, 0, rates);
}

fn draw_last_row(painter: &mut Painter, places: &RowPlaces, app: &App) {
    let workspace = app.workspace();
    let form = workspace.form();
    if !form.is_full() {
        painter.line(places.whole, 0, "  + type to add a player".dim());
        fields::draw_text(painter, places.range, Entry::Range(form.rows()), app);
    }
    if shows_pot_odds(workspace) {
        let right_end = indented(places.whole, places.whole.width - POT_ODDS_WIDTH);
        let [pot, call] = side_by_side(right_end, POT_FIELD_WIDTH);
        fields::draw_labelled(painter, pot, Entry::Pot, app);
        fields::draw_labelled(painter, call, Entry::Call, app);
    }
}
