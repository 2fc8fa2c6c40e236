//! The fields at the top of the screen, in their frame.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::fields::{BoardAs, LARGE_BOARD_WIDTH};
use super::{fields, players, query_editor, reading};
use crate::tui::app::App;
use crate::tui::editing::Focus;
use crate::tui::form::{BelowFields, Entry, FieldRow, FieldWidth};
use crate::tui::panes::Arrangement;
use crate::tui::theme::{Look, NOTICE};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{GAP, below, indented, left, row_at};
use crate::tui::widgets::frame::{PaneFrame, inlay, inlay_right, title};
use crate::tui::workspace::Workspace;

/// The fields get no more columns than this, so that what belongs together stands together.
const WIDEST_FIELDS: u16 = 104;

const SHORT_FIELD: u16 = 36;

/// The columns that the fields need beside the large cards.
const FIELDS_BESIDE_CARDS: u16 = 76;

/// The width from which a study's numbers get room for nine digits, and not five.
const WIDTH_FOR_LONG_NUMBERS: u16 = 76;

pub fn draw(painter: &mut Painter, arrangement: &Arrangement, app: &App) {
    let workspace = app.workspace();
    let fields = workspace.editor().layout();
    let has_focus = workspace.editor().focus() != Focus::Results;
    let frame = PaneFrame::draw(painter, arrangement.form, has_focus);
    reading::draw(painter, frame.bottom(), app);

    let mut area = frame.padded();
    let mut board_as = BoardAs::Chips;
    if arrangement.has_form_title {
        draw_title(painter, frame, has_focus, workspace);
        let has_board = fields.has_players() && !workspace.spot().game().is_stud();
        if has_board && area.width >= LARGE_BOARD_WIDTH + GAP + FIELDS_BESIDE_CARDS {
            fields::draw_large(painter, left(area, LARGE_BOARD_WIDTH), workspace);
            area = indented(area, LARGE_BOARD_WIDTH + GAP);
            board_as = BoardAs::Text;
        }
    } else {
        area = area.union(frame.top());
    }

    let rows = workspace.editor().field_rows();
    let whole_width = area;
    let area = left(area, WIDEST_FIELDS);
    for (row, y) in rows.iter().zip(0..) {
        let is_in_frame = y == 0 && !arrangement.has_form_title;
        draw_row(
            painter,
            row_at(area, y),
            row,
            is_in_frame.then_some(frame),
            board_as,
            app,
        );
    }
    if fields.below == BelowFields::Editor {
        query_editor::draw(painter, whole_width, app);
    }
    if fields.has_players() {
        players::draw(painter, below(area, rows.len() as u16), app);
    }
}

fn draw_title(painter: &mut Painter, frame: PaneFrame, has_focus: bool, workspace: &Workspace) {
    let heading = title(painter.look(), workspace.editor().layout().title, has_focus);
    let rest = inlay(painter, frame.top(), heading);
    if let Some(pin) = workspace.runs().pin()
        && workspace.tab().has_spot()
    {
        let summary = format!(" pinned {} ", pin.summary());
        inlay_right(painter, rest, Span::styled(summary, NOTICE));
    }
}

/// Draws a row of fields. In the top line of a frame, that line shows in the gaps between them.
fn draw_row(
    painter: &mut Painter,
    area: Rect,
    row: &FieldRow,
    frame: Option<PaneFrame>,
    board_as: BoardAs,
    app: &App,
) {
    let constraints = constraints(row, area.width, painter.look(), app.workspace());
    let mut area = area;
    if frame.is_some() {
        painter.fill(area, Style::new());
        area = indented(area, 1);
    }
    let places = Layout::horizontal(constraints).spacing(1).split(area);

    for (&(entry, _), &place) in row.iter().zip(places.iter()) {
        let used = fields::draw_labelled(painter, place, entry, board_as, app);
        if let Some(frame) = frame {
            let gap = indented(place, used.saturating_add(1));
            painter.line(gap, 0, frame.rule(gap.width));
        }
    }
    if let (Some(frame), Some(last)) = (frame, places.last()) {
        let rest = indented(area, last.right() - area.x);
        painter.line(rest, 0, frame.rule(rest.width));
    }
}

fn constraints(
    row: &FieldRow,
    row_width: u16,
    look: Look,
    workspace: &Workspace,
) -> Vec<Constraint> {
    let constraint = |&(entry, width): &(Entry, FieldWidth)| match width {
        FieldWidth::Rest => Constraint::Fill(1),
        FieldWidth::ShortRest => Constraint::Max(SHORT_FIELD),
        FieldWidth::Columns(least) if entry.has_choices() => {
            Constraint::Length(fields::choice_width(look, entry, workspace).max(least))
        }
        FieldWidth::Columns(columns) => Constraint::Length(columns),
        FieldWidth::Part { one_in, least } => Constraint::Length((row_width / one_in).max(least)),
        FieldWidth::Number if row_width >= WIDTH_FOR_LONG_NUMBERS => Constraint::Length(15),
        FieldWidth::Number => Constraint::Length(11),
    };
    row.iter().map(constraint).collect()
}
