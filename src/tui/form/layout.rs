//! Which fields a view shows above itself, and how wide they are.

use super::Forms;
use super::field::{Entry, FormField};
use super::spot::SpotForm;
use crate::limits;

/// The columns that a field takes, with its label.
#[derive(Clone, Copy)]
pub enum FieldWidth {
    /// A choice that needs more gets more.
    Columns(u16),
    /// One in so many of the row's columns, and at least this many.
    Part { one_in: u16, least: u16 },
    /// Room for a count or a seed.
    Number,
    /// Whatever the others in its row leave.
    Rest,
    /// The same, but no more than a board or a short list needs.
    ShortRest,
}

pub type FieldRow = Vec<(Entry, FieldWidth)>;

/// What the rows of fields may depend on.
#[derive(Clone, Copy)]
pub struct FieldContext<'a> {
    pub forms: &'a Forms,
    pub focused: Option<Entry>,
}

/// What stands under the rows of fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BelowFields {
    Nothing,
    /// The players, beside the view's own figures.
    Players,
    /// The players with their equities and, when they are in use, the stacks, the pot and the call.
    Equities,
    /// The editor of the main field, which is a query.
    Editor,
}

/// The fields above a view.
#[derive(Clone, Copy)]
pub struct FieldLayout {
    /// The title of the frame around them.
    pub title: &'static str,
    pub rows: fn(FieldContext) -> Vec<FieldRow>,
    /// The field that the view is most about. With none, that is the selected player's range.
    pub main: Option<Entry>,
    pub board: Option<Entry>,
    pub below: BelowFields,
    /// With this many players, there is no row that adds another.
    pub max_players: usize,
    /// What the frame's bottom line says while the results have the focus.
    pub remark: &'static str,
}

impl FieldLayout {
    pub const SPOT: Self = Self {
        title: "Spot",
        rows: spot_rows,
        main: None,
        board: Some(Entry::BOARD),
        below: BelowFields::Players,
        max_players: limits::PLAYERS,
        remark: "",
    };

    pub const EQUITIES: Self = Self {
        below: BelowFields::Equities,
        rows: equity_rows,
        ..Self::SPOT
    };

    /// Just these rows, with no board.
    pub const fn new(
        title: &'static str,
        rows: fn(FieldContext) -> Vec<FieldRow>,
        main: Entry,
    ) -> Self {
        Self {
            title,
            rows,
            main: Some(main),
            board: None,
            below: BelowFields::Nothing,
            max_players: 0,
            remark: "",
        }
    }

    pub fn has_players(self) -> bool {
        matches!(self.below, BelowFields::Players | BelowFields::Equities)
    }

    pub fn has_equities(self) -> bool {
        self.below == BelowFields::Equities
    }

    pub fn main_entry(self, selected_row: usize) -> Entry {
        self.main.unwrap_or(Entry::Range(selected_row))
    }

    /// The entries that are shown, in the order of the Tab key.
    pub fn entries(self, context: FieldContext) -> Vec<Entry> {
        let mut entries: Vec<Entry> = (self.rows)(context)
            .into_iter()
            .flatten()
            .map(|(entry, _)| entry)
            .collect();
        let spot = &context.forms.spot;
        if self.has_players() {
            // The last row adds a player, if the table has room.
            entries.extend(
                (0..(spot.rows() + 1).min(self.max_players.max(spot.rows()))).map(Entry::Range),
            );
        }
        match self.below {
            BelowFields::Equities => entries.extend(chip_entries(spot, context.focused)),
            BelowFields::Editor => entries.extend(self.main),
            BelowFields::Nothing | BelowFields::Players => {}
        }
        entries
    }
}

fn spot_rows(context: FieldContext) -> Vec<FieldRow> {
    use FieldWidth::{Columns, Part, ShortRest};

    let spot = &context.forms.spot;
    let narrow = Part {
        one_in: 6,
        least: 12,
    };
    let (board, dead) = if spot.game().is_stud() {
        (narrow, ShortRest)
    } else {
        (ShortRest, narrow)
    };
    let mut rows = vec![vec![
        (Entry::GAME, Columns(15)),
        (Entry::BOARD, board),
        (Entry::DEAD, dead),
        (Entry::Method, Columns(14)),
    ]];
    if spot.has_two_boards() {
        rows.push(vec![(Entry::BOARD2, ShortRest)]);
    }
    rows
}

fn equity_rows(context: FieldContext) -> Vec<FieldRow> {
    let mut rows = spot_rows(context);
    if context.forms.is_set(Entry::FIND) || context.focused == Some(Entry::FIND) {
        rows.push(vec![(Entry::FIND, FieldWidth::Rest)]);
    }
    rows
}

/// The stacks with the dead money, or else the pot odds, whichever are in use.
fn chip_entries(spot: &SpotForm, focused: Option<Entry>) -> Vec<Entry> {
    let is_in_use = |&entry: &Entry| spot.is_set(entry) || focused == Some(entry);
    let mut entries: Vec<Entry> = (0..spot.rows()).map(Entry::Stack).collect();
    if entries.iter().any(is_in_use) {
        entries.push(Entry::POT);
        return entries;
    }
    if [Entry::POT, Entry::CALL].iter().any(is_in_use) || focused == Some(Entry::Caller) {
        return vec![Entry::POT, Entry::CALL, Entry::Caller];
    }
    Vec::new()
}

impl FormField {
    /// The field as part of a row.
    pub const fn sized(&'static self, width: FieldWidth) -> (Entry, FieldWidth) {
        (Entry::Field(self), width)
    }
}
