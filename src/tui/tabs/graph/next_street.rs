//! How often one player has at least each equity after the next street.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::engine::Estimate;
use crate::error::Result;
use crate::questions::graph::Graph;
use crate::report::{
    Column, Ink, Plot, Series, Sheet, Stroke, example_line, graph_plot, margin, percent, share_line,
};
use crate::request::{Command, Findings, Request};
use crate::tui::action::AppAction;
use crate::tui::form::FieldLayout;
use crate::tui::form::{Entry, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::with_footer;
use crate::tui::widgets::cards::sentence_with_cards;
use crate::tui::widgets::chart::{draw_plot, fill_under_line};
use crate::tui::widgets::figures::live_hands_text;

const ABOUT: &str = "How often this player has at least each equity once the next street is dealt. \
    With the opponents face up, each deal is judged against the very hands that they hold. Face down, \
    it is judged against their whole ranges, as the player would see it.";

const SWITCH_VERSUS: Shortcut = Shortcut::new(
    "graph-versus",
    &["m"],
    "Graph: turn the opponents' cards face up or face down",
)
.hinted("opponents face up/down");

/// In percentage points. Each trial is a whole equity calculation, and the curve shows nothing
/// finer.
pub(super) const PRECISION: f64 = 0.5;

const INFO: ViewInfo = ViewInfo {
    heading_for_player: Some("Graph of"),
    has_run_per_player: true,
    pane_per_player: Some(Size::new(76, 16)),
    shortcuts: &[SWITCH_VERSUS],
    jumps_sideways: true,
    own_precision: Some(PRECISION),
    ..ViewInfo::new("Graph", ABOUT, Command::Graph, FieldLayout::SPOT)
};

/// One column for each whole percent of equity, from 0 to 100.
pub(super) const EXTENT: Extent = Extent {
    rows: 1,
    columns: 101,
};

pub(super) const EVEN_CHANCE: Cursor = Cursor { row: 0, column: 50 };

const CAPTION_ROWS: u16 = 2;

pub struct GraphView {
    /// Its column is an equity in percent.
    cursor: Cursor,
}

impl Default for GraphView {
    fn default() -> Self {
        Self {
            cursor: EVEN_CHANCE,
        }
    }
}

impl View for GraphView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let sampling = Sampling::one_run(context.settings).with_precision(PRECISION);
        context.player_request(INFO.command, sampling)
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(SWITCH_VERSUS) => {
                vec![AppAction::StepChoice(Entry::VERSUS, 1)]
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
        let pinned = match context.pinned {
            Some(Findings::Graph(pinned)) => Some(pinned),
            _ => None,
        };

        let mut plot = plot_with_cursor(graph, equity_percent);
        plot.series.extend(pinned.map(pinned_curve));
        fill_under_line(&mut plot, painter.look(), graph.player - 1);
        draw_plot(painter, chart, &plot);

        let mut reading = Line::from(share_line(graph, equity_percent).bold());
        if let Some(pinned) = pinned {
            let share =
                |graph: &Graph| Estimate::new(graph.at_least[equity_percent], graph.share_error);
            reading.extend([" ".into(), share(graph).change_since(share(pinned))]);
        }
        reading.push_span(context.pointer.sideways_keys().dim());
        painter.line(caption, 0, reading);
        if let Some(example) = example_line(graph, equity_percent) {
            painter.line(
                caption,
                1,
                sentence_with_cards(&format!("Such as {example}")),
            );
        }
    }

    fn legend(&self, _look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(Findings::Graph(graph)) = context.findings() else {
            return Line::default();
        };
        let mean = percent(graph.mean, graph.share_error);
        let mut summary = format!("{}; mean {mean}", crate::report::point_line(graph));
        if graph.point_error > 0.0 {
            summary += &format!("; each deal {}", margin(graph.point_error));
        }
        if context.pinned.is_some() {
            summary += "; pin dotted";
        }
        Line::from(summary.dim())
    }

    fn figures_by_seat(&self, context: &ViewContext) -> Option<Sheet> {
        Some(live_hands_sheet(context))
    }
}

/// Each seat's live hands.
pub(super) fn live_hands_sheet(context: &ViewContext) -> Sheet {
    let rows = context.spot.seated_rows().into_iter();
    let rows = rows.map(|row| vec![live_hands_text(context.readings, row, None)]);
    Sheet::new(vec![Column::right("Combos")], rows)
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

fn pinned_curve(pinned: &Graph) -> Series {
    Series {
        stroke: Stroke::Dotted,
        ink: Ink::Faint(pinned.player - 1),
        ..graph_plot(pinned).series.swap_remove(0)
    }
}
