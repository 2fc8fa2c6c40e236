//! One pane in its frame: the grid editor, an error, or a view.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::grid_editor;
use super::titles::{self, Titled};
use crate::error::{Error, Field};
use crate::request::Report;
use crate::tui::editing::Focus;
use crate::tui::panes::{Arrangement, Pane, PaneContent};
use crate::tui::runs::ViewRun;
use crate::tui::tab::ViewId;
use crate::tui::tabs::ViewContext;
use crate::tui::theme::Pointer;
use crate::tui::widgets::area::below;
use crate::tui::widgets::frame::{PaneFrame, inlay, spaced};
use crate::tui::widgets::{Painter, sentence};
use crate::tui::workspace::Workspace;

pub fn draw(painter: &mut Painter, pane: Pane, arrangement: &Arrangement, workspace: &Workspace) {
    let view = match pane.content {
        PaneContent::View(view) => view,
        PaneContent::GridEditor => {
            let has_focus = workspace.editor().focus() == Focus::Results;
            return grid_editor::draw(painter, pane.area, has_focus, workspace);
        }
    };

    let context = &workspace.pane_context(view, pane.seat);
    let frame = PaneFrame::draw(painter, pane.area, context.pointer == Pointer::Active);
    let titled = Titled {
        frame,
        view,
        context,
    };
    titles::draw(painter, titled, arrangement, workspace);

    let run = context.run;
    let for_words = below(frame.padded(), 1);
    match run.error() {
        _ if workspace.views().info(view).is_menu => {
            draw_view(painter, frame, view, context, workspace)
        }
        Some(error) if takes_the_pane(error, run, workspace) => {
            // A fault in the fields is explained once, and not again in every pane.
            if context.pointer != Pointer::Hidden || workspace.errors().is_empty() {
                draw_error(painter, for_words, error, workspace);
            }
        }
        _ if run.report().is_some() => draw_view(painter, frame, view, context, workspace),
        _ if run.is_running() => painter.line(for_words, 0, "Working...".dim()),
        _ => painter.line(for_words, 0, "Stopped; Enter runs again".dim()),
    }
}

fn draw_view(
    painter: &mut Painter,
    frame: PaneFrame,
    view: ViewId,
    context: &ViewContext,
    workspace: &Workspace,
) {
    let view = workspace.views().get(view);
    let area = if view.info().fills_frame {
        frame.inside()
    } else {
        frame.padded()
    };
    view.draw(painter, area, context);
    inlay(
        painter,
        frame.bottom(),
        spaced(view.legend(painter.look(), area, context)),
    );

    let run = context.run;
    let is_unsure = !run.is_fresh() || run.report().is_some_and(Report::is_partly_counted);
    if is_unsure && !view.info().is_menu {
        painter.dim(area);
    }
}

/// A typo in a field is marked in that field, and the last result stays in view, dimmed. The pane
/// is for an error that the fields cannot show, or for when there is no result to keep.
fn takes_the_pane(error: &Error, run: &ViewRun, workspace: &Workspace) -> bool {
    let form_errors = workspace.errors();
    // Such as why this view does not apply to a spot that is otherwise fine.
    let is_only_in_this_view = form_errors.is_empty();
    let is_in_no_field = match error.field() {
        Some(Field::File(_)) => true,
        Some(_) => false,
        None => form_errors.contains(&error),
    };
    is_only_in_this_view || is_in_no_field || run.report().is_none()
}

fn draw_error(painter: &mut Painter, area: Rect, error: &Error, workspace: &Workspace) {
    // A field at fault marks the place itself, so its text need not be quoted.
    let explanation = match workspace.entry_at_fault(error) {
        Some(_) => error.message().to_owned(),
        None => error.explain(),
    };
    painter.paragraph(area, explanation.lines().map(|line| sentence(line).into()));
}
