//! Worked questions to start from.

use super::QUERY;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::error::Result;
use crate::request::{Command, Request};
use crate::tui::action::AppAction;
use crate::tui::keys::Shortcut;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::first_in_view;

/// Each starts with its question as a comment, and an empty line follows it.
const EXAMPLES: &str = include_str!("../../../../config/queries.pql");

const ABOUT: &str = "Questions that no other tab answers, each as a query in PQL. Choose one, and then change its \
    hands or its functions in the editor. The answers follow each key.";

const ASK: Shortcut = Shortcut::new(
    "ask-example",
    &["Space"],
    "Query: put the example at the cursor in the editor",
)
.hinted("ask it");

const INFO: ViewInfo = ViewInfo {
    shares_run_of: Some(ViewId::Answers),
    shortcuts: &[ASK],
    is_menu: true,
    own_precision: Some(super::PRECISION),
    ..ViewInfo::new("Examples", ABOUT, Command::Query, super::LAYOUT)
};

fn examples() -> impl Iterator<Item = &'static str> + Clone {
    EXAMPLES
        .split_inclusive(';')
        .map(|example| example.trim().trim_end_matches(';'))
        .filter(|example| !example.is_empty())
}

fn question_of(example: &str) -> &str {
    example
        .lines()
        .next()
        .unwrap_or_default()
        .trim_start_matches("-- ")
}

#[derive(Default)]
pub struct ExamplesView {
    cursor: Cursor,
}

impl View for ExamplesView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        super::request(context)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        let ViewInput::Shortcut(ASK) = input else {
            return Ok(self.cursor.handle(input, Extent::list(examples().count())));
        };
        let form = context
            .form
            .with(QUERY, examples().nth(self.cursor.row).unwrap_or_default());

        let mut actions = vec![AppAction::SetForm(form), AppAction::Show(ViewId::Answers)];
        let own = context.form.text(QUERY);
        if !own.is_empty() && !EXAMPLES.contains(own) {
            actions.push(AppAction::Say(
                "u brings your own query back, and so does Ctrl-R later".to_owned(),
            ));
        }
        Ok(actions)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let first = first_in_view(self.cursor.row, examples().count(), area.height.into());
        for ((row, example), y) in examples().enumerate().skip(first).zip(0..area.height) {
            let style = if row == self.cursor.row {
                context.pointer.style()
            } else {
                Style::new()
            };
            painter.line(area, y, Span::styled(question_of(example), style));
        }
    }

    fn legend(&self, _look: Look, _area: Rect, _context: &ViewContext) -> Line<'static> {
        format!(
            "{} of {}; Space or Enter asks it",
            self.cursor.row + 1,
            examples().count()
        )
        .dim()
        .into()
    }
}
