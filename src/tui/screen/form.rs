//! The rows of fields at the top of the screen.

use ratatui::layout::{Constraint, Layout, Rect};

use super::{fields, players};
use crate::tui::app::App;
use crate::tui::form::{Entry, FieldSet};
use crate::tui::widgets::area::{below, row_at};
use crate::tui::widgets::{Look, Painter};
use crate::tui::workspace::Workspace;

/// The spot's row of fields, and the headings of the players.
const ROWS_ABOVE_PLAYERS: u16 = 2;

/// The list of players keeps this many rows, however many the view would like.
const LEAST_PLAYER_ROWS: u16 = 3;

/// The width from which a study's numbers get room for nine digits, and not five.
const WIDTH_FOR_LONG_NUMBERS: u16 = 76;

/// The columns that a field takes, with its label.
#[derive(Clone, Copy)]
enum FieldWidth {
    /// A choice that needs more gets more.
    Columns(u16),
    /// Whatever the others in its row leave.
    Rest,
}

type FieldRow = Vec<(Entry, FieldWidth)>;

fn field_rows(fields: FieldSet, width: u16) -> Vec<FieldRow> {
    use FieldWidth::{Columns, Rest};

    let number = Columns(if width >= WIDTH_FOR_LONG_NUMBERS {
        15
    } else {
        11
    });
    match fields {
        FieldSet::Equity | FieldSet::Spot => vec![vec![
            (Entry::Game, Columns(16)),
            (Entry::Board, Rest),
            (Entry::Dead, Columns((width / 6).max(13))),
            (Entry::Method, Columns(14)),
        ]],
        FieldSet::Study => vec![vec![
            (Entry::Players, Columns(10)),
            (Entry::Hands, number),
            (Entry::Deals, Rest),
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
            vec![(Entry::File, Rest), (Entry::RulesGame, Columns(18))],
            vec![
                (Entry::RulesStreet, Columns(19)),
                (Entry::RulesBoard, Rest),
                (Entry::RulesDead, Columns(16)),
                (Entry::Hand, Columns(18)),
            ],
            vec![(Entry::Scenario, Rest)],
        ],
    }
}

/// The rows that the form takes. A long list of players scrolls to stay within `rows_to_spare`.
pub fn height(workspace: &Workspace, rows_to_spare: u16) -> u16 {
    let fields = workspace.editor().fields();
    if !fields.has_players() {
        // The width changes no field's row.
        return field_rows(fields, 0).len() as u16;
    }
    let room = rows_to_spare
        .saturating_sub(ROWS_ABOVE_PLAYERS)
        .max(LEAST_PLAYER_ROWS);
    ROWS_ABOVE_PLAYERS + room.min(players::row_count(workspace) as u16)
}

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let workspace = app.workspace();
    let fields = workspace.editor().fields();
    for (row, y) in field_rows(fields, area.width).iter().zip(0..) {
        let places = Layout::horizontal(constraints(row, painter.look(), workspace))
            .spacing(1)
            .split(row_at(area, y));
        for (&(entry, _), &place) in row.iter().zip(places.iter()) {
            fields::draw_labelled(painter, place, entry, app);
        }
    }
    if fields.has_players() {
        players::draw(painter, below(area, 1), app);
    }
}

fn constraints(row: &FieldRow, look: Look, workspace: &Workspace) -> Vec<Constraint> {
    let constraint = |&(entry, width): &(Entry, FieldWidth)| match width {
        FieldWidth::Rest => Constraint::Fill(1),
        FieldWidth::Columns(least) if entry.has_choices() => {
            Constraint::Length(fields::choice_width(look, entry, workspace).max(least))
        }
        FieldWidth::Columns(columns) => Constraint::Length(columns),
    };
    row.iter().map(constraint).collect()
}
