//! The fields at the top of the screen, in their frame.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::board::{self, LARGE_BOARD_WIDTH};
use super::fields::{self, BoardAs};
use super::{players, query_editor, reading};
use crate::tui::app::App;
use crate::tui::editing::Focus;
use crate::tui::form::{Entry, FieldSet};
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

/// The columns that a field takes, with its label.
#[derive(Clone, Copy)]
enum FieldWidth {
    /// A choice that needs more gets more.
    Columns(u16),
    /// Whatever the others in its row leave.
    Rest,
    /// The same, but no more than a board or a short list needs.
    ShortRest,
}

type FieldRow = Vec<(Entry, FieldWidth)>;

fn field_rows(fields: FieldSet, width: u16, workspace: &Workspace) -> Vec<FieldRow> {
    use FieldWidth::{Columns, Rest, ShortRest};

    let number = Columns(if width >= WIDTH_FOR_LONG_NUMBERS {
        15
    } else {
        11
    });
    let table_row = vec![
        (Entry::File, Rest),
        (Entry::RulesGame, Columns(12)),
        (Entry::Seats, Columns(8)),
        (Entry::Stacks, Columns((width / 8).max(10))),
        (Entry::Limit, Columns(11)),
    ];
    match fields {
        FieldSet::Equity | FieldSet::Spot => {
            let narrow = Columns((width / 6).max(12));
            let is_stud = workspace.form().game().is_stud();
            let mut rows = vec![vec![
                (Entry::Game, Columns(15)),
                (Entry::Board, if is_stud { narrow } else { ShortRest }),
                (Entry::Dead, if is_stud { ShortRest } else { narrow }),
                (Entry::Method, Columns(14)),
            ]];
            if workspace.form().has_two_boards() {
                rows.push(vec![(Entry::Board2, ShortRest)]);
            }
            rows
        }
        FieldSet::Study => vec![vec![
            (Entry::Players, Columns(10)),
            (Entry::Hands, number),
            (Entry::Deals, ShortRest),
            (Entry::Model, Columns(14)),
            (Entry::RolloutSeed, number),
        ]],
        FieldSet::OneHand => vec![
            vec![
                (Entry::Players, Columns(10)),
                (Entry::Model, Columns(14)),
                (Entry::RolloutSeed, number),
            ],
            vec![(Entry::Hole, Columns(27)), (Entry::RolloutBoard, Rest)],
        ],
        FieldSet::Rules | FieldSet::Trace => vec![
            table_row,
            vec![
                (Entry::RulesStreet, Columns(15)),
                (Entry::RulesBoard, ShortRest),
                (Entry::RulesDead, Columns(width / 8)),
                (Entry::Hand, Columns((width / 8).max(9))),
            ],
            line_row(width, workspace),
        ],
        FieldSet::Query => vec![vec![(Entry::Method, Columns(14))]],
        FieldSet::Review => vec![
            vec![(Entry::Paths, Rest), (Entry::Hero, Columns(20))],
            vec![
                (Entry::ReviewGame, Columns(15)),
                (Entry::Only, Columns(17)),
                (Entry::Sort, Columns(17)),
            ],
        ],
        FieldSet::Match => vec![
            table_row,
            vec![
                (Entry::Against, Rest),
                (Entry::Ante, Columns(10)),
                (Entry::MatchHands, number),
                (Entry::MatchSeed, number),
            ],
            vec![(Entry::With, Rest)],
        ],
    }
}

/// The line and the scenario are two ways to describe a hand, and the one in use gets the room.
fn line_row(width: u16, workspace: &Workspace) -> FieldRow {
    let form = workspace.form();
    let is_scenario_in_use = match workspace.editor().focus().entry() {
        Some(Entry::Line) => false,
        Some(Entry::Scenario) => true,
        _ => form.is_set(Entry::Scenario) && !form.is_set(Entry::Line),
    };
    let narrow = FieldWidth::Columns(width / 5);
    let (line, scenario) = if is_scenario_in_use {
        (narrow, FieldWidth::Rest)
    } else {
        (FieldWidth::Rest, narrow)
    };
    vec![
        (Entry::Line, line),
        (Entry::Scenario, scenario),
        (Entry::Follow, FieldWidth::Columns(10)),
    ]
}

pub fn draw(painter: &mut Painter, arrangement: &Arrangement, app: &App) {
    let workspace = app.workspace();
    let fields = workspace.editor().fields();
    let has_focus = workspace.editor().focus() != Focus::Results;
    let frame = PaneFrame::draw(painter, arrangement.form, has_focus);
    reading::draw(painter, frame.bottom(), app);

    let mut area = frame.padded();
    let mut board_as = BoardAs::Chips;
    if arrangement.has_form_title {
        draw_title(painter, frame, has_focus, workspace);
        let has_board = fields.has_players() && !workspace.form().game().is_stud();
        if has_board && area.width >= LARGE_BOARD_WIDTH + GAP + FIELDS_BESIDE_CARDS {
            board::draw_large(painter, left(area, LARGE_BOARD_WIDTH), workspace);
            area = indented(area, LARGE_BOARD_WIDTH + GAP);
            board_as = BoardAs::Text;
        }
    } else {
        area = area.union(frame.top());
    }

    let whole_width = area;
    let area = left(area, WIDEST_FIELDS);
    for (row, y) in field_rows(fields, area.width, workspace).iter().zip(0..) {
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
    if fields == FieldSet::Query {
        query_editor::draw(painter, whole_width, app);
    }
    if fields.has_players() {
        let field_rows = fields.rows(workspace.form().has_two_boards());
        players::draw(painter, below(area, field_rows), app);
    }
}

fn draw_title(painter: &mut Painter, frame: PaneFrame, has_focus: bool, workspace: &Workspace) {
    let heading = title(
        painter.look(),
        workspace.editor().fields().title(),
        has_focus,
    );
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
    let mut area = area;
    if frame.is_some() {
        painter.fill(area, Style::new());
        area = indented(area, 1);
    }
    let places = Layout::horizontal(constraints(row, painter.look(), app.workspace()))
        .spacing(1)
        .split(area);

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

fn constraints(row: &FieldRow, look: Look, workspace: &Workspace) -> Vec<Constraint> {
    let constraint = |&(entry, width): &(Entry, FieldWidth)| match width {
        FieldWidth::Rest => Constraint::Fill(1),
        FieldWidth::ShortRest => Constraint::Max(SHORT_FIELD),
        FieldWidth::Columns(least) if entry.has_choices() => {
            Constraint::Length(fields::choice_width(look, entry, workspace).max(least))
        }
        FieldWidth::Columns(columns) => Constraint::Length(columns),
    };
    row.iter().map(constraint).collect()
}
