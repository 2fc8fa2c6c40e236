//! The large area under the fields: the grid editor, an error, or the current view.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::grid_editor;
use crate::analysis::Report;
use crate::error::{Error, Field};
use crate::tui::widgets::area::below;
use crate::tui::widgets::grid::GRID_ROWS;
use crate::tui::widgets::{Painter, sentence};
use crate::tui::workspace::Workspace;

pub fn rows_needed(workspace: &Workspace) -> u16 {
    match workspace.editor().grid() {
        Some(_) => GRID_ROWS,
        None => workspace.views().info(workspace.current_view()).rows,
    }
}

pub fn draw(painter: &mut Painter, area: Rect, workspace: &Workspace) {
    let context = workspace.context();
    if let Some(grid) = workspace.editor().grid() {
        grid_editor::draw(painter, area, grid, context.pointer);
        return;
    }

    let run = context.run;
    if let Some(error) = run.error()
        && takes_the_pane(error, workspace)
    {
        draw_error(painter, below(area, 1), error, workspace);
        return;
    }

    if run.report().is_some() {
        let view = workspace.views().get(workspace.current_view());
        view.draw(painter, area, &context);
    } else if run.is_running() {
        painter.line(area, 1, "Working...".dim());
    } else {
        painter.line(area, 1, "No result; Enter runs again".dim());
    }
    if !run.is_fresh() || run.report().is_some_and(Report::is_partly_counted) {
        painter.dim(area);
    }
}

/// A slip in a field is marked in that field, and the last result stays in view, dimmed. The pane
/// is for an error that the fields cannot show, or for when there is no result to keep.
fn takes_the_pane(error: &Error, workspace: &Workspace) -> bool {
    let form_errors = workspace.errors();
    // Such as why this view does not apply to a spot that is otherwise fine.
    let is_only_in_this_view = form_errors.is_empty();
    let is_in_no_field = match error.field() {
        Some(Field::File(_)) => true,
        Some(_) => false,
        None => form_errors.contains(&error),
    };
    is_only_in_this_view || is_in_no_field || workspace.shown_run().report().is_none()
}

fn draw_error(painter: &mut Painter, area: Rect, error: &Error, workspace: &Workspace) {
    // A field at fault marks the place itself, so its text need not be quoted.
    let explanation = match workspace.entry_at_fault(error) {
        Some(_) => error.message().to_owned(),
        None => error.explain(),
    };
    painter.paragraph(area, explanation.lines().map(|line| sentence(line).into()));
}
