//! A cursor over rows and columns, which moves in the same way in every view.

use super::view::{ViewEvent, ViewInput};
use crate::tui::action::AppAction;
use crate::tui::motion::{Motion, last_index, step_within};

/// The rows and columns that a cursor can move over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub rows: usize,
    pub columns: usize,
}

impl Extent {
    /// Nowhere to move, as when there is no report yet.
    pub const POINT: Self = Self::list(1);

    pub const fn list(rows: usize) -> Self {
        Self { rows, columns: 1 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub row: usize,
    pub column: usize,
}

impl Cursor {
    /// Takes a move, and ignores any other input.
    ///
    /// Up from the top row goes back to the fields. With only one column, Left and Right select
    /// another player.
    pub fn handle(&mut self, input: ViewInput, extent: Extent) -> Vec<AppAction> {
        let ViewInput::Move(motion) = input else {
            return Vec::new();
        };
        if motion == Motion::UP && self.row == 0 {
            return vec![AppAction::FocusFields];
        }
        if motion.right != 0 && extent.columns <= 1 {
            return vec![AppAction::StepPlayer(motion.right)];
        }

        self.row = step_within(self.row, motion.down, extent.rows);
        self.column = step_within(self.column, motion.right, extent.columns);
        Vec::new()
    }

    /// Goes to the top left when the view opens, and stays inside a report that has shrunk.
    pub fn observe(&mut self, event: ViewEvent, extent: Extent) {
        match event {
            ViewEvent::Opened => *self = Self::default(),
            ViewEvent::ReportChanged => {
                self.row = self.row.min(last_index(extent.rows));
                self.column = self.column.min(last_index(extent.columns));
            }
        }
    }
}

/// What the arrows do in a view that has no cursor.
pub fn handle_without_cursor(input: ViewInput) -> Vec<AppAction> {
    Cursor::default().handle(input, Extent::POINT)
}
