//! What the views of a study have in common, and its summary under each condition.
//!
//! A study estimates each hand under several conditions. A condition is an opponent model and a
//! number of deals, and Left and Right step through them.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::error::Result;
use crate::questions::rollout::Rollout;
use crate::report::{summary_advice, summary_legend, summary_sheet};
use crate::request::{Command, Findings, Request};
use crate::tui::action::AppAction;
use crate::tui::form::TabForm;
use crate::tui::keys::Shortcut;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::handle_without_cursor;
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::theme::Pointer;
use crate::tui::widgets::Painter;
use crate::tui::widgets::table::TableWidget;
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

const ABOUT: &str = "A study deals hands of three-card hold'em, estimates each one's chance from a few \
    quick deals, and then plays the real showdown. Each row says how good the estimates were with \
    one model of the opponents and one number of deals.";

const MORE: Shortcut = Shortcut::new(
    "rollout-more",
    &["m"],
    "Rollout: show more measures of the estimates, or fewer",
)
.hinted("more");

const INFO: ViewInfo = ViewInfo {
    shortcuts: &[MORE],
    // The usual six rows, the advice and the meaning of each column.
    rows: 18,
    ..study_info("Summary", ABOUT)
};

#[derive(Default)]
pub struct SummaryView {
    in_full: bool,
}

impl View for SummaryView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        study_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        self.in_full ^= matches!(input, ViewInput::Shortcut(MORE));
        Ok(handle_without_cursor(input))
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(study) = study(context) else {
            return;
        };
        let under = TableWidget::new(&summary_sheet(study, self.in_full)).draw_above(
            painter,
            area,
            area.height,
        );

        let mut lines: Vec<Line> = summary_advice(study).into_iter().map(Line::from).collect();
        lines.push(Line::default());
        for line in summary_legend(study, self.in_full) {
            lines.push(line.dim().into());
        }
        painter.paragraph(under, lines);
    }
}
