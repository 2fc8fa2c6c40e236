//! What a rule file does over all the flops: by texture at the left, and flop by flop at the right.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::form::{BOARD, DEAD, DECISION_LAYOUT, LINE, rules_request};
use super::rules;
use crate::error::Result;
use crate::report::flop_action_sheet;
use crate::request::{Command, Request};
use crate::tui::action::AppAction;
use crate::tui::keys::Shortcut;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::{Look, Pointer};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{GAP, indented};
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "How often the rule file takes each action, on each texture of flop and on each flop. \
    The line must end on the flop. Up and Down scroll the list that Left and Right choose.";

const DEAL: Shortcut = Shortcut::new(
    "rules-deal",
    &["Space"],
    "Rules: show the actions on the flop at the cursor",
)
.hinted("deal");

const INFO: ViewInfo = ViewInfo {
    is_shown_alone: true,
    shortcuts: &[DEAL],
    ..ViewInfo::new("Flops", ABOUT, Command::Rules, DECISION_LAYOUT)
};

/// The cursor's column in the list of flops. The textures have the one before it.
const FLOP_COLUMN: usize = 1;

#[derive(Default)]
pub struct RuleFlopsView {
    cursor: Cursor,
}

impl RuleFlopsView {
    fn extent(&self, context: &ViewContext) -> Extent {
        let Some(rules) = rules(context) else {
            return Extent::POINT;
        };
        let list = if self.cursor.column == FLOP_COLUMN {
            &rules.flops
        } else {
            &rules.textures
        };
        Extent {
            rows: list.len().max(1),
            columns: FLOP_COLUMN + 1,
        }
    }

    fn deal(&self, context: &ViewContext) -> Vec<AppAction> {
        let row = if self.cursor.column == FLOP_COLUMN {
            self.cursor.row
        } else {
            0
        };
        let Some(flop) = rules(context).and_then(|rules| rules.flops.get(row)) else {
            return Vec::new();
        };
        vec![
            AppAction::SetForm(context.form.with(BOARD, &flop.name)),
            AppAction::Show(ViewId::Actions),
        ]
    }
}

impl View for RuleFlopsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let mut request = rules_request(context.form, &[LINE, DEAD])?;
        request.flops = true;
        Ok(request)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        if let ViewInput::Shortcut(DEAL) = input {
            return Ok(self.deal(context));
        }
        let column = self.cursor.column;
        let actions = self.cursor.handle(input, self.extent(context));
        if self.cursor.column != column {
            self.cursor.row = 0;
        }
        Ok(actions)
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, self.extent(context));
    }

    fn draw(&self, painter: &mut Painter, mut area: Rect, context: &ViewContext) {
        let Some(rules) = rules(context) else {
            return;
        };
        for (column, (title, rows)) in [("Texture", &rules.textures), ("Flop", &rules.flops)]
            .into_iter()
            .enumerate()
        {
            let (row, pointer) = if column == self.cursor.column {
                (self.cursor.row, context.pointer)
            } else {
                (0, Pointer::Hidden)
            };
            let sheet = flop_action_sheet(rules, title, rows).without_column("Flops");
            let drawn = TableWidget::new(&sheet)
                .cursor(row, pointer)
                .draw(painter, area);
            area = indented(area, drawn.width + GAP);
        }
    }

    fn legend(&self, _look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let line = rules(context)
            .map(|rules| rules.line.clone())
            .unwrap_or_default();
        Line::from(vec![line.into(), "  all flops, the most bets first".dim()])
    }
}
