//! The players' rows: each range, and beside it the figures of the current tab.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::equities::EquityColumns;
use super::fields::{self, BoardAs};
use crate::tui::app::App;
use crate::tui::editing::Focus;
use crate::tui::form::Entry;
use crate::tui::theme::{Look, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{
    first_in_view, indented, row_at, rows_under_heading, side_by_side,
};
use crate::tui::widgets::table::TableWidget;
use crate::tui::workspace::Workspace;

/// Room for `>10 `.
const NUMBER_WIDTH: u16 = 4;

/// A range gets no more columns than this, so that its figures stay near it.
const WIDEST_RANGE: u16 = 40;
const NARROWEST_RANGE: u16 = 11;

/// Room for a stack of six digits, and a blank on each side.
const STACK_WIDTH: u16 = 8;

/// The width of the ranges from which their heading has room for `Range (1-10 of 10)`.
const WIDTH_FOR_LONG_HEADING: u16 = 18;

/// The pot and the call take this much each, at the right of the last row, with a gap between them.
const POT_FIELD_WIDTH: u16 = 14;
const POT_ODDS_WIDTH: u16 = 44;

enum PlayerFigures<'a> {
    Equities(EquityColumns<'a>),
    /// The current view's own: a line of headings, and then one for each seat.
    OfView(Vec<Line<'static>>),
}

impl<'a> PlayerFigures<'a> {
    fn new(room: u16, look: Look, workspace: &'a Workspace) -> Self {
        if workspace.editor().layout().has_equities() {
            return Self::Equities(EquityColumns::fit(room, look, workspace));
        }
        let view = workspace.views().get(workspace.current_view());
        let sheet = view.figures_by_seat(&workspace.context());
        Self::OfView(sheet.map_or(Vec::new(), |sheet| TableWidget::new(&sheet).lines(look)))
    }

    fn width(&self) -> u16 {
        match self {
            Self::Equities(columns) => columns.width(),
            Self::OfView(lines) => lines.first().map_or(0, |headings| headings.width() as u16),
        }
    }

    fn draw_headings(&self, painter: &mut Painter, place: Rect) {
        match self {
            Self::Equities(columns) => columns.draw_headings(painter, place),
            Self::OfView(lines) => {
                painter.line(
                    indented(place, 1),
                    0,
                    lines.first().cloned().unwrap_or_default(),
                );
            }
        }
    }

    fn draw(&self, painter: &mut Painter, place: Rect, row: usize, workspace: &Workspace) {
        match self {
            Self::Equities(columns) => columns.draw(painter, place, row),
            Self::OfView(lines) => {
                let run = workspace.main_run();
                if let Some(line) = run.seat_in_report(row).and_then(|seat| lines.get(1 + seat)) {
                    painter.line(indented(place, 1), 0, line.clone());
                }
                if !run.is_fresh() {
                    painter.dim(place);
                }
            }
        }
    }
}

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let workspace = app.workspace();
    let has_stacks = workspace.editor().shows(Entry::Stack(0));
    let stack_width = if has_stacks { STACK_WIDTH } else { 0 };
    let names = (0..workspace.spot().rows()).map(|row| workspace.spot().name(row).width());
    let number_width = NUMBER_WIDTH
        + names
            .max()
            .filter(|&width| width > 0)
            .map_or(0, |width| width as u16 + 1);
    let room = area.width.saturating_sub(number_width + stack_width);
    let figures = PlayerFigures::new(room, painter.look(), workspace);
    let range_width = room
        .saturating_sub(figures.width())
        .clamp(NARROWEST_RANGE, WIDEST_RANGE);
    let [numbers, ranges, stacks, beside] = Layout::horizontal([
        Constraint::Length(number_width),
        Constraint::Length(range_width),
        Constraint::Length(stack_width),
        Constraint::Fill(1),
    ])
    .areas(area);

    let count = workspace.editor().player_rows();
    let first = first_in_view(row_to_show(workspace), count, rows_under_heading(area));
    let players = workspace.spot().rows();
    let in_view = first..players.min(first + rows_under_heading(area));
    painter.line(
        ranges,
        0,
        range_heading(in_view, players, ranges.width).dim(),
    );
    let stacks = indented(stacks, 1);
    if has_stacks {
        painter.line(stacks, 0, Entry::Stack(0).label().dim());
    }
    figures.draw_headings(painter, row_at(beside, 0));

    for (row, y) in (first..count).zip(1..area.height) {
        if row < players {
            painter.line(numbers, y, number(row, workspace));
            fields::draw_text(painter, row_at(ranges, y), Entry::Range(row), app);
            if has_stacks {
                fields::draw_text(painter, row_at(stacks, y), Entry::Stack(row), app);
            }
            figures.draw(painter, row_at(beside, y), row, workspace);
        } else {
            draw_last_row(painter, row_at(area, y), row_at(ranges, y), app);
        }
    }
}

fn row_to_show(workspace: &Workspace) -> usize {
    let editor = workspace.editor();
    match editor.focus() {
        Focus::Field(Entry::Range(row)) => row,
        Focus::Field(Entry::POT | Entry::CALL | Entry::Caller) => editor.player_rows() - 1,
        _ => editor.selected_row(),
    }
}

fn range_heading(in_view: std::ops::Range<usize>, players: usize, width: u16) -> String {
    let which = format!("{}-{} of {players}", in_view.start + 1, in_view.end);
    if in_view.len() == players {
        "Range".to_owned()
    } else if width >= WIDTH_FOR_LONG_HEADING {
        format!("Range ({which})")
    } else {
        which
    }
}

/// The row's number in the colour of its seat, after a mark if it is selected.
fn number(row: usize, workspace: &Workspace) -> Line<'static> {
    let seated_rows = workspace.spot().seated_rows();
    let seat = seated_rows.iter().position(|&seated| seated == row);
    let is_selected = row == workspace.editor().selected_row();

    let mark = if is_selected { ">" } else { " " };
    let style = seat_style(seat.unwrap_or(row)).bold();
    Line::from(vec![
        mark.bold(),
        Span::styled(
            format!("{:>2} {}", row + 1, workspace.spot().name(row)),
            style,
        ),
    ])
}

fn draw_last_row(painter: &mut Painter, whole: Rect, range: Rect, app: &App) {
    let workspace = app.workspace();
    let spot = workspace.spot();
    if !spot.is_full() {
        painter.line(whole, 0, "  + type to add a player".dim());
        fields::draw_text(painter, range, Entry::Range(spot.rows()), app);
    }
    if workspace.editor().shows(Entry::POT) {
        let right_end = indented(whole, whole.width - POT_ODDS_WIDTH);
        let [pot, rest] = side_by_side(right_end, POT_FIELD_WIDTH);
        let [call, caller] = side_by_side(rest, POT_FIELD_WIDTH);
        fields::draw_labelled(painter, pot, Entry::POT, BoardAs::Text, app);
        if workspace.editor().shows(Entry::CALL) {
            fields::draw_labelled(painter, call, Entry::CALL, BoardAs::Text, app);
            fields::draw_labelled(painter, caller, Entry::Caller, BoardAs::Text, app);
        }
    }
}
