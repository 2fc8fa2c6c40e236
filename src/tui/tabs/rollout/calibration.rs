//! How often the hands with each estimate really won, under one condition of a study.

use ratatui::layout::Rect;

use super::study::{draw_condition, study, study_info, study_request};
use crate::error::Result;
use crate::report::{Banding, calibration_plot, calibration_sheet};
use crate::request::Request;
use crate::tui::action::AppAction;
use crate::tui::keys::Shortcut;
use crate::tui::motion::last_index;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, indented, top};
use crate::tui::widgets::chart::draw_plot;
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "Hands are grouped by their estimate, and each group is set against how often it \
    really won. Sound estimates lie on the dotted diagonal. Left and Right choose the model and the \
    number of deals.";

/// The chart goes under the table where that leaves it this many rows, and otherwise beside it.
const ROWS_FOR_CHART_UNDER: u16 = 14;

/// From this width on, there is as much room beside the table as under it.
const WIDTH_FOR_WIDE_CHART: u16 = 110;

/// The rows of a table of tens, with its heading.
const TENS_ROWS: u16 = 11;

const SWITCH_TENS: Shortcut = Shortcut::new(
    "calibration-tens",
    &["m"],
    "Calibration: group estimates in tens",
)
.hinted("group by 10% or 1%");

const INFO: ViewInfo = ViewInfo {
    shortcuts: &[SWITCH_TENS],
    rows: 1 + TENS_ROWS,
    ..study_info("Calibration", ABOUT)
};

pub struct CalibrationView {
    /// Its row is a band of estimates, and its column is a condition.
    cursor: Cursor,
    banding: Banding,
}

impl Default for CalibrationView {
    fn default() -> Self {
        Self {
            cursor: Cursor::default(),
            banding: Banding::Tens,
        }
    }
}

impl View for CalibrationView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        study_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(SWITCH_TENS) => {
                self.banding = match self.banding {
                    Banding::Tens => Banding::EachPercent,
                    Banding::EachPercent => Banding::Tens,
                };
                self.cursor.row = 0;
                Vec::new()
            }
            _ => self.cursor.handle(input, self.extent(context)),
        })
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, self.extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(study) = study(context) else {
            return;
        };
        let chosen = self.cursor.column.min(last_index(study.conditions.len()));
        draw_condition(painter, area, study, chosen, context.pointer);

        let condition = &study.conditions[chosen];
        let body = below(area, 1);
        let under = below(body, TENS_ROWS + 1);
        let is_chart_under =
            under.height >= ROWS_FOR_CHART_UNDER && body.width < WIDTH_FOR_WIDE_CHART;
        let table_room = if is_chart_under {
            top(body, TENS_ROWS)
        } else {
            body
        };

        let table = TableWidget::new(&calibration_sheet(condition, self.banding))
            .cursor(self.cursor.row, context.pointer)
            .draw(painter, table_room);
        let chart = if is_chart_under {
            under
        } else {
            indented(body, table.width)
        };
        draw_plot(painter, chart, &calibration_plot(condition, self.banding));
    }
}

impl CalibrationView {
    fn extent(&self, context: &ViewContext) -> Extent {
        let Some(study) = study(context) else {
            return Extent::POINT;
        };
        let rows = match study.conditions.get(self.cursor.column) {
            Some(condition) => calibration_sheet(condition, self.banding).rows.len(),
            None => 1,
        };
        Extent {
            rows,
            columns: study.conditions.len(),
        }
    }
}
