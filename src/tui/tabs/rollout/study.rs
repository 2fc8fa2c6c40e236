//! What the views of a study have in common.
//!
//! A study estimates each hand under several conditions. A condition is an opponent model and a
//! number of deals, and Left and Right step through them.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::error::Result;
use crate::questions::rollout::Rollout;
use crate::request::{Command, Findings, Request};
use crate::tui::form::TabForm;
use crate::tui::tab::ViewId;
use crate::tui::tabs::view::{ViewContext, ViewInfo};
use crate::tui::theme::Pointer;
use crate::tui::widgets::Painter;
use crate::{limits, text};

/// A view of the study, which is run once for all of them.
pub const fn study_info(name: &'static str, about: &'static str) -> ViewInfo {
    ViewInfo {
        shares_run_of: Some(ViewId::Summary),
        ..ViewInfo::new(name, about, Command::Rollout, super::STUDY_LAYOUT)
    }
}

pub fn study_request(form: &TabForm) -> Result<Request> {
    let mut request = form.request(Command::Rollout, super::STUDY_FIELDS)?;
    // The rows are for browsing the hands, which a larger study does without.
    request.rows = request
        .hands
        .is_none_or(|hands| hands <= limits::ROLLOUT_ROWS);
    Ok(request)
}

pub fn study<'a>(context: &ViewContext<'a>) -> Option<&'a Rollout> {
    match context.findings()? {
        Findings::Rollout(rollout) => Some(rollout),
        _ => None,
    }
}

/// Names the chosen condition on the first row, and says how to choose another.
pub fn draw_condition(
    painter: &mut Painter,
    area: Rect,
    study: &Rollout,
    chosen: usize,
    pointer: Pointer,
) {
    let condition = &study.conditions[chosen];
    let name = format!(
        "Estimates: {} choice, {}",
        condition.opponents.name(),
        text::counted(condition.deals.into(), "deal")
    );
    let position = format!(
        "  {} of {}{}",
        chosen + 1,
        study.conditions.len(),
        pointer.sideways_keys()
    );
    painter.line(area, 0, vec![name.bold(), position.dim()]);
}
