//! How one hand is decided: each rule that was tried, and the values that it read.

use super::form::{DECISION_FIELDS, HAND, TRACE_LAYOUT, rules_request};
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::rules;
use crate::error::Result;
use crate::report::trace_lines;
use crate::request::{Command, Request};
use crate::tui::action::AppAction;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::below;

const ABOUT: &str = "How the hand in the Hand field is decided: each rule that was tried, whether \
    it held, and the values that it read.";

const INFO: ViewInfo = ViewInfo::new("Trace", ABOUT, Command::Rules, TRACE_LAYOUT);

/// Where a step's line says whether its rule held: after a line number of five columns and a blank.
const VERDICT_BYTES: Range<usize> = 6..9;

#[derive(Default)]
pub struct TraceView {
    /// Its row is how far the steps are scrolled.
    cursor: Cursor,
}

impl View for TraceView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        rules_request(context.form, &[DECISION_FIELDS, &[HAND]].concat())
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(self.cursor.handle(input, extent(context)))
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let lines = lines(context);
        let Some((decision, steps)) = lines.split_first() else {
            let advice =
                "Type one hand in the Hand field, such as AsKd or AKs, to see how it is decided.";
            painter.paragraph(area, [advice.into()]);
            return;
        };
        painter.line(area, 0, decision.as_str().bold());

        let furthest_scroll = lines.len().saturating_sub(area.height.into());
        let in_view = steps.iter().skip(self.cursor.row.min(furthest_scroll));
        painter.paragraph(below(area, 1), in_view.map(|step| step_line(step)));
    }
}

/// The decision and then the steps, or nothing if the report traces no single hand.
fn lines(context: &ViewContext) -> Vec<String> {
    let traced = rules(context).and_then(|rules| Some(trace_lines(rules, rules.trace.as_ref()?)));
    traced.unwrap_or_default()
}

fn extent(context: &ViewContext) -> Extent {
    Extent::list(lines(context).len())
}

/// The rules that held stand out from the rest.
fn step_line(step: &str) -> Line<'_> {
    if step.get(VERDICT_BYTES) == Some("yes") {
        step.into()
    } else {
        step.dim().into()
    }
}
