//! The figures beside each range on the Simulate tab: its hands, its equity and how often it wins.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;

use crate::engine::Estimate;
use crate::report::{count, interval, percent};
use crate::request::{Findings, Player, Simulation};
use crate::tui::form::SpotForm;
use crate::tui::job::RunId;
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::indented;
use crate::tui::widgets::figures::{live_hands_text, seat_bar};
use crate::tui::workspace::Workspace;

/// Eight columns for an equity, and seven for its margin.
const EQUITY_WIDTH: u16 = 8;
const MARGIN_WIDTH: u16 = 7;
const CHANGE_WIDTH: u16 = " vs pin".len() as u16;
const RATE_WIDTH: u16 = 7;
const CHIPS_WIDTH: u16 = 12;

/// The ranges keep this many columns. Then come the rates, and last the bar.
const MIN_RANGE_WIDTH: u16 = 11;
const ROOMY_RANGE_WIDTH: u16 = 22;
const SHORTEST_BAR: u16 = 8;
const LONGEST_BAR: u16 = 24;

/// Rates are shown as if their standard error were at least this, which leaves them one decimal.
const MIN_RATE_ERROR: f64 = 0.001;

/// A column with one of a player's shares.
struct RateColumn {
    title: &'static str,
    rate: Rate,
}

enum Rate {
    /// How often something happened, from the weight of the deals in which it did.
    Deals(fn(&Player) -> Option<f64>),
    EquityOnBoard(usize),
}

impl RateColumn {
    const fn new(title: &'static str, weight: fn(&Player) -> Option<f64>) -> Self {
        Self {
            title,
            rate: Rate::Deals(weight),
        }
    }

    const fn of_board(title: &'static str, board: usize) -> Self {
        Self {
            title,
            rate: Rate::EquityOnBoard(board),
        }
    }

    fn share(&self, player: &Player, all_deals: f64) -> Option<f64> {
        match self.rate {
            Rate::Deals(weight) => Some(weight(player)? / all_deals),
            Rate::EquityOnBoard(board) => player.board_equities.get(board).copied(),
        }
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

const TWO_BOARD_RATES: &[RateColumn] = &[
    RateColumn::of_board("1st", 0),
    RateColumn::of_board("2nd", 1),
    RateColumn::new("Scoop", |player| player.scoops),
];

/// The columns, and what goes in them.
pub struct EquityColumns<'a> {
    workspace: &'a Workspace,
    pinned: Option<&'a Simulation>,
    rates: &'static [RateColumn],
    /// In the order of the [`ColumnPlaces`].
    widths: [u16; 6],
}

/// Where each column is in one row.
struct ColumnPlaces {
    hands: Rect,
    /// With its margin.
    equity: Rect,
    change: Rect,
    bar: Rect,
    rates: Rect,
    chips: Rect,
}

/// The most telling rates that leave the ranges their least width.
fn rates_that_fit(spot: &SpotForm, spare: u16) -> &'static [RateColumn] {
    let wanted: &[&[RateColumn]] = if spot.has_two_boards() {
        &[TWO_BOARD_RATES]
    } else if spot.game().is_split() {
        &[SPLIT_POT_RATES, WHOLE_POT_RATES]
    } else {
        &[WHOLE_POT_RATES]
    };
    let fits = |rates: &&[RateColumn]| spare >= MIN_RANGE_WIDTH + width_of(rates);
    wanted.iter().copied().find(fits).unwrap_or_default()
}

fn width_of(rates: &[RateColumn]) -> u16 {
    RATE_WIDTH * rates.len() as u16
}

impl<'a> EquityColumns<'a> {
    /// Fits the columns into the room that they share with the ranges.
    pub fn fit(room: u16, look: Look, workspace: &'a Workspace) -> Self {
        let runs = workspace.runs();
        let pin = runs.pin_to_compare(workspace.spot());
        let pinned = pin.and_then(|_| runs.of(RunId::EQUITIES.pinned()).fair_findings());
        let mut columns = Self {
            workspace,
            pinned: pinned.and_then(simulation),
            rates: WHOLE_POT_RATES,
            widths: [0; 6],
        };

        let texts = (0..workspace.spot().rows()).map(|row| columns.hands_text(row).chars().count());
        let hands = 1 + texts.fold("Combos".len(), usize::max) as u16;
        // ASCII spells the sign of the margin with two characters.
        let equity = EQUITY_WIDTH + MARGIN_WIDTH + u16::from(!look.unicode);
        let change = if pin.is_some() { CHANGE_WIDTH } else { 0 };
        let spot = workspace.spot();
        let chips = if spot.has_stacks() { CHIPS_WIDTH } else { 0 };
        let spare = room.saturating_sub(hands + equity + change + chips);

        columns.rates = rates_that_fit(spot, spare);
        let rates = width_of(columns.rates);

        let for_bar = spare
            .saturating_sub(rates + ROOMY_RANGE_WIDTH)
            .min(LONGEST_BAR);
        let bar = if for_bar >= SHORTEST_BAR { for_bar } else { 0 };
        columns.widths = [hands, equity, change, bar, rates, chips];
        columns
    }

    pub fn width(&self) -> u16 {
        self.widths.iter().sum()
    }

    fn places(&self, row: Rect) -> ColumnPlaces {
        let [hands, equity, change, bar, rates, chips] =
            Layout::horizontal(self.widths.map(Constraint::Length)).areas(row);
        ColumnPlaces {
            hands,
            equity,
            change,
            bar,
            rates,
            chips,
        }
    }

    fn rate_line(&self, cell: impl Fn(&RateColumn) -> String) -> String {
        let width = usize::from(RATE_WIDTH);
        let cells = self.rates.iter().map(cell);
        cells.map(|cell| format!("{cell:>width$}")).collect()
    }

    fn hands_text(&self, row: usize) -> String {
        let before = self.pinned_player(self.workspace.spot().seat_at(row));
        live_hands_text(
            self.workspace.runs().readings(),
            row,
            before.map(|player| player.weighted_combos),
        )
    }

    fn pinned_player(&self, seat: usize) -> Option<&'a Player> {
        self.pinned?.players.get(seat)
    }

    pub fn draw_headings(&self, painter: &mut Painter, row: Rect) {
        let ColumnPlaces {
            hands,
            equity,
            change,
            rates,
            chips,
            ..
        } = self.places(row);
        painter.clipped_line(chips, 0, " Chips after".dim());
        painter.right_aligned(hands, 0, "Combos".dim());
        let heading = if self.workspace.spot().has_stacks() {
            "  All pots"
        } else {
            "  Equity"
        };
        painter.line(equity, 0, heading.dim());
        painter.clipped_line(change, 0, " vs pin".dim());
        painter.line(
            rates,
            0,
            self.rate_line(|column| column.title.to_owned()).dim(),
        );
    }

    /// Draws the figures of a row of the spot.
    pub fn draw(&self, painter: &mut Painter, place: Rect, row: usize) {
        let ColumnPlaces {
            hands,
            equity,
            chips,
            ..
        } = self.places(place);
        painter.right_aligned(hands, 0, self.hands_text(row));

        let run = self.workspace.main_run();
        let is_seated = self.workspace.spot().seated_rows().contains(&row);
        let (Some(report), Some(seat)) = (run.report(), run.seat_in_report(row)) else {
            return;
        };
        let Some(simulation) = simulation(&report.findings).filter(|_| is_seated) else {
            return;
        };

        if report.is_partly_counted() {
            let rough = format!("~{:.0}%", 100.0 * simulation.players[seat].equity);
            painter.line(
                equity,
                0,
                vec![format!("{rough:>8}").into(), " so far".dim()],
            );
        } else {
            self.draw_result(painter, place, simulation, seat);
        }
        if !run.is_fresh() {
            painter.dim(Rect {
                width: chips.right() - equity.x,
                ..equity
            });
        }
    }

    fn draw_result(
        &self,
        painter: &mut Painter,
        place: Rect,
        simulation: &Simulation,
        seat: usize,
    ) {
        let ColumnPlaces {
            equity,
            change,
            bar,
            rates,
            chips,
            ..
        } = self.places(place);
        // The largest error decides the decimals of every row, so that the points line up.
        let errors = simulation.players.iter().map(|player| player.std_error);
        let largest_error = errors.fold(0.0, f64::max);

        let player = &simulation.players[seat];
        let bar = indented(bar, 1);
        painter.line(
            bar,
            0,
            seat_bar(painter.look(), seat, player.equity, bar.width),
        );

        // An interval that is clipped at 0 or 100% has two sides to show, and runs on to the right.
        let figure = format!("{:>8}", percent(player.equity, largest_error));
        let margin = format!(" {}", interval(player.equity, player.std_error));
        painter.line(equity.union(bar), 0, vec![figure.bold(), margin.dim()]);

        if let Some(before) = self.pinned_player(seat) {
            let before = Estimate::new(before.equity, before.std_error);
            let now = Estimate::new(player.equity, player.std_error);
            painter.right_aligned(change, 0, now.change_since(before).bold());
        }

        let all_deals = simulation.weight.max(f64::MIN_POSITIVE);
        let line = self.rate_line(|column| match column.share(player, all_deals) {
            Some(share) => percent(share, largest_error.max(MIN_RATE_ERROR)),
            None => String::new(),
        });
        painter.line(rates, 0, line);
        if let Some(mean) = player.chips {
            painter.right_aligned(chips, 0, count(mean).bold());
        }
    }
}

fn simulation(findings: &Findings) -> Option<&Simulation> {
    match findings {
        Findings::Simulate(simulation) => Some(simulation),
        _ => None,
    }
}
