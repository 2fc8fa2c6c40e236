//! The row of tabs, and the rule above the pane that names the tab's views.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use strum::VariantArray;

use crate::analysis::Report;
use crate::tui::tab::{Tab, ViewId};
use crate::tui::widgets::Painter;
use crate::tui::workspace::Workspace;

pub fn draw_tabs(painter: &mut Painter, area: Rect, workspace: &Workspace) {
    painter.right_aligned(area, 0, "flopwise".dim());

    let mut spans = Vec::new();
    for &tab in Tab::VARIANTS {
        let name = Span::raw(format!(" {} ", tab.name()));
        spans.push(if tab == workspace.tab() {
            name.reversed().bold()
        } else {
            name
        });
    }
    // The blank before the first name goes in the margin, so the name lines up with the fields.
    let from_margin = Rect {
        x: area.x - 1,
        ..area
    };
    painter.line(from_margin, 0, spans);
}

pub fn draw_views(painter: &mut Painter, area: Rect, workspace: &Workspace) {
    painter.line(area, 0, "─".repeat(area.width.into()).dim());
    let marked = workspace.context().pointer.style().bold();

    if workspace.editor().grid().is_some() {
        let heading = for_player("Grid of", workspace);
        painter.line(area, 0, in_rule(heading, marked).to_vec());
        return;
    }

    let mut spans = Vec::new();
    for view in workspace.tab().views() {
        let is_current = view == workspace.current_view();
        let style = if is_current { marked } else { Style::new() };
        spans.extend(in_rule(view_heading(view, workspace), style));
    }
    painter.line(area, 0, spans);

    let report = workspace.shown_run().report();
    if report.is_some_and(Report::is_partly_counted) {
        painter.right_aligned(area, 0, " partial".yellow().bold());
    }
}

fn view_heading(view: ViewId, workspace: &Workspace) -> String {
    let info = workspace.views().info(view);
    match info.heading_for_player {
        Some(words) if view == workspace.current_view() => for_player(words, workspace),
        _ => info.name.to_owned(),
    }
}

fn for_player(words: &str, workspace: &Workspace) -> String {
    format!("{words} player {}", workspace.editor().selected_row() + 1)
}

fn in_rule(heading: String, style: Style) -> [Span<'static>; 3] {
    ["─ ".dim(), Span::styled(heading, style), " ".into()]
}
