//! What a rule file does in this scenario that is probably not what was meant.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{all_hands_info, all_hands_request, rules};
use crate::error::Result;
use crate::questions::rules::RuleWarning;
use crate::report::warning_place;
use crate::request::Request;
use crate::tui::action::AppAction;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::widgets::{Painter, sentence};

const ABOUT: &str = "What the file does in this scenario that is probably not meant, such as a rule \
    that no hand can reach.";

#[derive(Default)]
pub struct WarningsView {
    /// Its row is the first warning in view.
    cursor: Cursor,
}

impl View for WarningsView {
    fn info(&self) -> ViewInfo {
        all_hands_info("Warnings", ABOUT)
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        all_hands_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(self.cursor.handle(input, extent(context)))
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(rules) = rules(context) else {
            return;
        };
        if rules.warnings.is_empty() {
            painter.paragraph(area, ["No warnings in this scenario.".dim().into()]);
            return;
        }
        let in_view = rules.warnings.iter().skip(self.cursor.row);
        painter.paragraph(area, in_view.map(warning_line));
    }
}

fn extent(context: &ViewContext) -> Extent {
    rules(context).map_or(Extent::POINT, |rules| Extent::list(rules.warnings.len()))
}

fn warning_line(warning: &RuleWarning) -> Line<'_> {
    let place = format!("{}: ", sentence(&warning_place(warning)));
    Line::from(vec![place.bold(), warning.message.as_str().into()])
}
