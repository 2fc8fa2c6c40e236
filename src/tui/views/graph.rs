//! The Graph tab: how often one player has at least each equity after the next street.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::cursor::{Cursor, Extent};
use super::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::analysis::{Command, Findings, Graph, Request, Versus};
use crate::error::Result;
use crate::report::{
    Ink, Plot, Series, Stroke, example_line, graph_plot, margin, percent, share_line,
};
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, FieldSet, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::with_footer;
use crate::tui::widgets::chart::draw_plot;

const SWITCH_VERSUS: Shortcut =
    Shortcut::new("graph-versus", &["m"], "Graph: versus hand or versus range")
        .hinted("hand/range");

/// In percentage points. Each trial is a whole equity calculation, and the curve shows nothing
/// finer.
const PRECISION: f64 = 0.5;

const INFO: ViewInfo = ViewInfo {
    heading_for_player: Some("Graph of"),
    shortcuts: &[SWITCH_VERSUS],
    jumps_sideways: true,
    own_precision: Some(PRECISION),
    ..ViewInfo::new("Graph", Command::Graph, FieldSet::Spot)
};

/// One column for each whole percent of equity, from 0 to 100.
const EXTENT: Extent = Extent {
    rows: 1,
    columns: 101,
};

const EVEN_CHANCE: Cursor = Cursor { row: 0, column: 50 };

const CAPTION_ROWS: u16 = 2;

#[derive(Default)]
pub struct GraphView {
    /// Its column is an equity in percent.
    cursor: Cursor,
}

impl View for GraphView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let sampling = Sampling::one_run(context.settings).with_precision(PRECISION);
        let mut request = context.form.equity_request(INFO.command, sampling)?;
        request.player = Some(context.seat() + 1);
        Ok(request)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(SWITCH_VERSUS) => {
                vec![AppAction::step_choice(context.form, Entry::Versus, 1)]
            }
            _ => self.cursor.handle(input, EXTENT),
        })
    }

    fn observe(&mut self, event: ViewEvent, _context: &ViewContext) {
        if event == ViewEvent::Opened {
            self.cursor = EVEN_CHANCE;
        }
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(Findings::Graph(graph)) = context.findings() else {
            return;
        };
        let equity_percent = self.cursor.column;
        let [chart, caption] = with_footer(area, CAPTION_ROWS);
        draw_plot(painter, chart, &plot_with_cursor(graph, equity_percent));

        let reading = share_line(graph, equity_percent);
        let keys = format!("  ({})", context.pointer.sideways_keys());
        painter.line(caption, 0, vec![reading.bold(), keys.dim()]);
        painter.line(caption, 1, details(graph, equity_percent));
    }
}

/// The curve with a mark at one equity, and guides from the mark to both axes.
fn plot_with_cursor(graph: &Graph, equity_percent: usize) -> Plot {
    let share = graph.at_least[equity_percent];
    let equity = equity_percent as f64 / 100.0;

    let mut plot = graph_plot(graph);
    plot.series.push(Series {
        points: vec![(0.0, equity), (share, equity), (share, 0.0)],
        stroke: Stroke::Dotted,
        ink: Ink::Frame,
    });
    plot.series.push(Series {
        points: vec![(share, equity)],
        stroke: Stroke::Marks('O'),
        ink: Ink::Cursor,
    });
    plot
}

/// A deal at the cursor's equity if there is one, and what the whole graph is of.
fn details(graph: &Graph, equity_percent: usize) -> Line<'static> {
    let mut line = Line::default();
    if let Some(example) = example_line(graph, equity_percent) {
        line.push_span(format!("e.g. {example}. "));
    }

    let versus = match graph.versus {
        Versus::Hand => "hands known",
        Versus::Range => "against ranges",
    };
    let mut summary = format!("Mean {}, {versus}", percent(graph.mean, graph.share_error));
    if graph.point_error > 0.0 {
        summary += &format!(", points {}", margin(graph.point_error));
    }
    line.push_span(summary.dim());
    line
}

#[cfg(test)]
mod tests {
    use crate::tui::tab::ViewId;
    use crate::tui::tests::recorded_screen;

    #[test]
    fn draws_as_recorded() {
        insta::assert_snapshot!(recorded_screen(ViewId::Graph));
    }
}
