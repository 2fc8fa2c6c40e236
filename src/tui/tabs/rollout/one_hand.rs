//! The chance that one typed hand wins on one typed board.

use ratatui::layout::Rect;

use crate::error::Result;
use crate::report::one_hand_page;
use crate::request::{Command, Findings, Request};
use crate::tui::action::AppAction;
use crate::tui::tabs::cursor::handle_without_cursor;
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::widgets::Painter;
use crate::tui::widgets::table::draw_blocks;

const ABOUT: &str = "The chance that your three cards win on this board, against opponents who play \
    two board cards at random, and against those who play their best two.";

const INFO: ViewInfo = ViewInfo {
    rows: 7,
    ..ViewInfo::new("One hand", ABOUT, Command::Rollout, super::ONE_HAND_LAYOUT)
};

/// Enough for a 95% interval within 0.02 percentage points, whatever the hand's chance.
const TRIALS: u64 = 30_000_000;

pub struct OneHandView;

impl View for OneHandView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let mut request = context.form.request(INFO.command, super::ONE_HAND_FIELDS)?;
        request.trials = Some(TRIALS);
        Ok(request)
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(handle_without_cursor(input))
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        if let Some(Findings::Rollout(rollout)) = context.findings()
            && let Some(hand) = &rollout.hand
        {
            let page = one_hand_page(hand, rollout.players);
            draw_blocks(painter, area, &page);
        }
    }
}
