//! The list of played hands.

use super::{REPLAY_FILE, REPLAY_NUMBER, SHOW, SORT_BY, hand_selection};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::chosen::{Remembered, review};
use crate::error::Result;
use crate::report::played_sheet;
use crate::request::{Command, Request};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::form::FormField;
use crate::tui::keys::Shortcut;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, first_in_view, rows_under_heading};
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "Each hand of the files, with the hero's cards and result. Expected is what an all-in was \
    worth when the chips went in: the hero's share of each pot by equity, less what it cost.";

const REPLAY: Shortcut = Shortcut::new(
    "replay",
    &["r"],
    "Review: step through the hand at the cursor",
)
.hinted("replay");
const SORT: Shortcut = Shortcut::new(
    "review-sort",
    &["s"],
    "Review: change the order of the hands",
)
.hinted("sort");
const ALL_INS: Shortcut = Shortcut::new(
    "review-all-ins",
    &["a"],
    "Review: show only the all-ins, or all hands again",
)
.hinted("all-ins");

const INFO: ViewInfo = ViewInfo {
    shortcuts: &[REPLAY, SORT, ALL_INS],
    ..ViewInfo::new("Played", ABOUT, Command::Review, super::LAYOUT)
};

#[derive(Default)]
pub struct PlayedView {
    cursor: Cursor,
    chosen: Remembered<Vec<usize>>,
}

impl PlayedView {
    fn count(&self, context: &ViewContext) -> usize {
        let places = |review| self.chosen.places(review, hand_selection(context.form));
        review(context).map_or(0, |review| places(review).len())
    }

    fn replay(&self, context: &ViewContext) -> Option<Vec<AppAction>> {
        let review = review(context)?;
        let places = self.chosen.places(review, hand_selection(context.form));
        let &place = places.get(self.cursor.row).or(places.last())?;
        let hand = &review.hands[place];
        let form = context
            .form
            .with(REPLAY_FILE, &hand.file)
            .with(REPLAY_NUMBER, &hand.number.to_string());
        Some(vec![
            AppAction::SetForm(form),
            AppAction::Show(ViewId::Replay),
        ])
    }

    fn choose_anew(&mut self, field: &'static FormField) -> Vec<AppAction> {
        self.cursor = Cursor::default();
        vec![AppAction::StepChoice(field.into(), 1)]
    }
}

impl View for PlayedView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        super::all_hands_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(REPLAY) => self.replay(context).unwrap_or_default(),
            ViewInput::Shortcut(SORT) => self.choose_anew(SORT_BY),
            ViewInput::Shortcut(ALL_INS) => self.choose_anew(SHOW),
            _ => self.cursor.handle(input, Extent::list(self.count(context))),
        })
    }

    /// The cursor stays where it was, so that coming back from a replay loses no place.
    fn observe(&mut self, _event: ViewEvent, context: &ViewContext) {
        self.cursor
            .observe(ViewEvent::ReportChanged, Extent::list(self.count(context)));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(review) = review(context) else {
            return;
        };
        let places = self.chosen.places(review, hand_selection(context.form));
        if places.is_empty() {
            let reason = if !context.is_complete() {
                "The hands are listed once all have been read."
            } else {
                "No hand is left by these choices of Game and Show."
            };
            return painter.paragraph(below(area, 1), [reason.dim().into()]);
        }

        // Only the rows in view are made into text.
        let room = rows_under_heading(area);
        let row = self.cursor.row.min(places.len() - 1);
        let first = first_in_view(row, places.len(), room);
        let sheet = played_sheet(
            review,
            places[first..]
                .iter()
                .take(room)
                .map(|&place| &review.hands[place]),
        );
        TableWidget::new(&sheet)
            .cursor(row - first, context.pointer)
            .draw(painter, area);
    }

    fn legend(&self, _look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        match self.count(context) {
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
