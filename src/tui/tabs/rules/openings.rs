//! A chart of what a rule file does in each seat when it is folded to.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::actions::{ActionGrid, ActionTotal};
use super::form::{DEAD, DECISION_LAYOUT, rules_request};
use super::{decided_hands, rules};
use crate::error::Result;
use crate::game::Deck;
use crate::questions::rules::{ActionGroup, Rules, SeatOpening};
use crate::report::{Column, Sheet, action_name};
use crate::request::{Command, Request};
use crate::tui::action::AppAction;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, indented, left, places_for, side_by_side};
use crate::tui::widgets::grid::{GridWidget, SMALLEST_GRID};
use crate::tui::widgets::table::TableWidget;
use crate::tui::widgets::tile::swatch;

const ABOUT: &str = "What the rule file does in each seat when everybody before it has folded. \
    The arrows choose the seat. A large window has a grid for each.";

const INFO: ViewInfo = ViewInfo {
    is_shown_alone: true,
    fills_frame: true,
    rows: SMALLEST_GRID.height,
    ..ViewInfo::new("Openings", ABOUT, Command::Rules, DECISION_LAYOUT)
};

const LIST_WIDTH: u16 = "UTG1  100.0%".len() as u16;

/// A grid under its seat's name.
const CHART: Size = Size::new(SMALLEST_GRID.width, SMALLEST_GRID.height + 1);

#[derive(Default)]
pub struct OpeningsView {
    cursor: Cursor,
}

impl View for OpeningsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let mut request = rules_request(context.form, &[DEAD])?;
        request.openings = true;
        request.follow = false;
        Ok(request)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(self.cursor.handle(input, extent(context)))
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let (Some(rules), Some(decided)) = (rules(context), decided_hands(context)) else {
            return;
        };
        let has_grid = context
            .run
            .report()
            .is_some_and(|report| report.game.has_grid());
        let seats = rules.openings.len();
        let charts = places_for(area, CHART, seats, self.cursor.row);
        if has_grid && charts.len() == seats && seats > 1 {
            let width = charts[0].1.width;
            for (index, place) in charts {
                let opening = &rules.openings[index];
                let title = format!(" {} plays {}", opening.seat, played(opening));
                painter.line(
                    place,
                    0,
                    if index == self.cursor.row {
                        title.bold()
                    } else {
                        title.into()
                    },
                );
                draw_grid(
                    painter,
                    left(below(place, 1), width),
                    &decided.openings[index],
                );
            }
            return;
        }

        let [list, chart] = side_by_side(indented(area, 1), LIST_WIDTH);
        let row = |opening: &SeatOpening| vec![opening.seat.clone(), played(opening)];
        let sheet = Sheet::new(
            vec![Column::left("Seat"), Column::right("Plays")],
            rules.openings.iter().map(row),
        );
        TableWidget::new(&sheet)
            .cursor(self.cursor.row, context.pointer)
            .draw(painter, list);
        if let Some(opening) = decided.openings.get(self.cursor.row).filter(|_| has_grid) {
            draw_grid(painter, chart, opening);
        }
    }

    fn legend(&self, look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let spans = rules(context).and_then(|rules| {
            let seat = &rules.openings.get(self.cursor.row)?.seat;
            Some(key(
                look,
                rules,
                seat,
                decided_hands(context)?.openings.get(self.cursor.row)?,
            ))
        });
        Line::from(spans.unwrap_or_default())
    }
}

fn extent(context: &ViewContext) -> Extent {
    rules(context).map_or(Extent::POINT, |rules| Extent::list(rules.openings.len()))
}

fn played(opening: &SeatOpening) -> String {
    format!("{:.1}%", 100.0 * opening.played_share())
}

fn draw_grid(painter: &mut Painter, area: Rect, actions: &[ActionGroup]) {
    let totals = ActionTotal::all(actions);
    let cells = ActionGrid::new(&totals, None);
    let look = painter.look();
    GridWidget::filling(area, Deck::Standard).draw(painter, |cell| cells.tile(look, cell));
}

/// Each of the seat's actions, with its colour and its share.
fn key(look: Look, rules: &Rules, seat: &str, actions: &[ActionGroup]) -> Vec<Span<'static>> {
    let mut spans = vec![format!("{seat}: ").bold()];
    for total in ActionTotal::all(actions) {
        let share: f64 = total.lines.iter().map(|line| line.row.share).sum();
        let name = action_name(rules, total.action, total.amount);
        spans.extend([
            swatch(total.fill(look)),
            format!(" {name} {:.1}%  ", 100.0 * share).dim(),
        ]);
    }
    spans
}
