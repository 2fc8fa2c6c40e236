//! The top line of a pane's frame: its name, the tab's other views, and the state of its run.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::request::RequestOption;
use crate::text;
use crate::tui::form::Entry;
use crate::tui::panes::Arrangement;
use crate::tui::tab::ViewId;
use crate::tui::tabs::ViewContext;
use crate::tui::theme::{NOTICE, Pointer, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::frame::{PaneFrame, inlay, inlay_right, title};
use crate::tui::workspace::Workspace;

/// The most characters of a range in a title.
const RANGE_WIDTH: usize = 24;

/// The pane that a title is drawn for.
#[derive(Clone, Copy)]
pub struct Titled<'a> {
    pub frame: PaneFrame,
    pub view: ViewId,
    pub context: &'a ViewContext<'a>,
}

pub fn draw(painter: &mut Painter, pane: Titled, arrangement: &Arrangement, workspace: &Workspace) {
    let views = workspace.tab().views();
    let is_alone = arrangement.panes.len() == 1 && views.len() > 1 && !workspace.is_zoomed();
    let state = run_state(pane.context);
    let words = if is_alone && state.is_none() {
        every_view(painter, pane, workspace)
    } else {
        own_title(painter, pane, workspace)
    };
    let rest = inlay(painter, pane.frame.top(), words);

    if let Some(state) = state {
        inlay_right(painter, rest, state);
    } else if workspace.is_zoomed() && workspace.tab().has_spot() {
        inlay_right(
            painter,
            rest,
            format!(" {} ", workspace.spot().summary()).dim(),
        );
    } else if !is_alone && pane.context.pointer != Pointer::Hidden {
        let hidden = views.into_iter().filter(|&view| !arrangement.shows(view));
        let names: Vec<&str> = hidden
            .map(|view| workspace.views().info(view).name)
            .collect();
        if !names.is_empty() {
            inlay_right(painter, rest, format!(" also: {} ", names.join(", ")).dim());
        }
    }
}

/// In a window with one pane, its title lists the tab's views as if they were tabs themselves.
fn every_view(painter: &Painter, pane: Titled, workspace: &Workspace) -> Line<'static> {
    let mut line = Line::default();
    for view in workspace.tab().views() {
        if line.width() > 0 {
            line.push_span(pane.frame.rule(1));
        }
        line.push_span(if view == pane.view {
            heading(painter, pane, workspace)
        } else {
            format!(" {} ", workspace.views().info(view).name).dim()
        });
    }
    if line.width() > usize::from(pane.frame.top().width) {
        line.spans.retain(|span| span.content != "─");
    }
    line
}

/// The view's name, and for a view of one player that player's range.
fn own_title(painter: &Painter, pane: Titled, workspace: &Workspace) -> Line<'static> {
    let mut line = Line::from(heading(painter, pane, workspace));
    if workspace
        .views()
        .info(pane.view)
        .heading_for_player
        .is_some()
    {
        let context = pane.context;
        let range = context.spot.text(Entry::Range(context.selected_row));
        let range = format!(" {} ", text::shortened(range, RANGE_WIDTH));
        line.push_span(Span::styled(range, seat_style(context.seat())));
    }
    line
}

fn heading(painter: &Painter, pane: Titled, workspace: &Workspace) -> Span<'static> {
    let view = workspace.views().get(pane.view);
    let mut words = match view.info().heading_for_player {
        Some(words) => pane
            .context
            .spot
            .with_names(&format!("{words} player {}", pane.context.seat() + 1)),
        None => view.title(pane.context).to_owned(),
    };
    let context = pane.context;
    if context.spot.has_stacks()
        && pane.view.tab().has_spot()
        && view.info().command.accepts(RequestOption::Stacks)
    {
        words += ", all pots";
    }
    let heading = title(
        painter.look(),
        &words,
        pane.context.pointer == Pointer::Active,
    );
    match pane.context.pointer {
        Pointer::Idle => heading.patch_style(Pointer::Idle.style()),
        Pointer::Active | Pointer::Hidden => heading,
    }
}

/// The status line speaks only for the pane with the focus, so the others say this themselves.
fn run_state(context: &ViewContext) -> Option<Span<'static>> {
    let run = context.run;
    let report = run.report()?;
    if report.is_partly_counted() {
        return Some(Span::styled(" partial ", NOTICE.bold()));
    }
    if context.pointer != Pointer::Hidden {
        return None;
    }
    match (run.is_running(), run.is_fresh()) {
        (true, _) => Some(" working ".dim()),
        (false, false) => Some(" out of date ".dim()),
        (false, true) => None,
    }
}
