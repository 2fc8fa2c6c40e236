//! The list of played hands.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{ALL_HANDS, GROUPS, REPLAY_FILE, REPLAY_NUMBER, SHOW, SORT, SORT_BY, review};
use crate::error::Result;
use crate::report::played_sheet;
use crate::request::{Command, Request};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::keys::Shortcut;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, first_in_view, rows_under_heading};
use crate::tui::widgets::table::{TableWidget, drop_columns_to_fit};

const ABOUT: &str = "Each hand of the files, with the hero's cards and result. All-in EV is what an all-in was \
    worth when the chips went in: the hero's share of each pot by equity, less what it cost.";

const REPLAY: Shortcut = Shortcut::new(
    "replay",
    &["r"],
    "Review: step through the hand at the cursor",
)
.hinted("replay");
const ALL_INS: Shortcut = Shortcut::new(
    "review-all-ins",
    &["a"],
    "Review: show only the all-ins, or all hands again",
)
.hinted("all-ins");

const INFO: ViewInfo = ViewInfo {
    shortcuts: &[REPLAY, GROUPS, SORT, ALL_HANDS, ALL_INS],
    ..ViewInfo::new("Played", ABOUT, Command::Review, super::LAYOUT)
};

#[derive(Default)]
pub struct PlayedView {
    cursor: Cursor,
    /// What chose the hands that the cursor is among.
    asked: Option<Request>,
}

fn hand_count(context: &ViewContext) -> usize {
    review(context).map_or(0, |review| review.hands.len())
}

impl PlayedView {
    fn replay(&self, context: &ViewContext) -> Option<Vec<AppAction>> {
        let hands = &review(context)?.hands;
        let hand = hands.get(self.cursor.row).or(hands.last())?;
        let form = context
            .form
            .with(REPLAY_FILE, &hand.file)
            .with(REPLAY_NUMBER, &hand.number.to_string());
        Some(vec![
            AppAction::SetForm(form),
            AppAction::Show(ViewId::Replay),
        ])
    }
}

impl View for PlayedView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        super::hands_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(REPLAY) => self.replay(context).unwrap_or_default(),
            ViewInput::Shortcut(SORT) => vec![AppAction::StepChoice(SORT_BY.into(), 1)],
            ViewInput::Shortcut(ALL_INS) => vec![AppAction::StepChoice(SHOW.into(), 1)],
            ViewInput::Shortcut(GROUPS) => vec![AppAction::Show(ViewId::Groups)],
            ViewInput::Shortcut(ALL_HANDS) => super::clear_filters(context.form),
            _ => self.cursor.handle(input, Extent::list(hand_count(context))),
        })
    }

    fn has_use_for(&self, shortcut: Shortcut, context: &ViewContext) -> bool {
        shortcut != ALL_HANDS || super::has_filters(context.form)
    }

    /// Among the same hands the cursor stays where it was, so that coming back from a replay loses no place.
    fn observe(&mut self, _event: ViewEvent, context: &ViewContext) {
        let asked = super::hands_request(context.form).ok();
        if asked != self.asked {
            *self = Self {
                cursor: Cursor::default(),
                asked,
            };
        }
        self.cursor
            .observe(ViewEvent::ReportChanged, Extent::list(hand_count(context)));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(review) = review(context) else {
            return;
        };
        let hands = &review.hands;
        if hands.is_empty() {
            let reason = if !context.is_complete() {
                "The hands are listed once all have been read."
            } else {
                "No hand passes these filters. x clears them."
            };
            return painter.paragraph(below(area, 1), [reason.dim().into()]);
        }

        // Only the rows in view are made into text.
        let room = rows_under_heading(area);
        let row = self.cursor.row.min(hands.len() - 1);
        let first = first_in_view(row, hands.len(), room);
        let mut sheet = played_sheet(review, hands[first..].iter().take(room));
        drop_columns_to_fit(&mut sheet, 1, painter.look(), area);
        TableWidget::new(&sheet)
            .cursor(row - first, context.pointer)
            .draw(painter, area);
    }

    fn legend(&self, _look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        match hand_count(context) {
            0 => Line::default(),
            count => {
                let row = (self.cursor.row + 1).min(count);
                format!(
                    "row {} of {}",
                    text::grouped(row as u64),
                    text::grouped(count as u64)
                )
                .dim()
                .into()
            }
        }
    }
}
