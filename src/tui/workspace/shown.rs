//! What is on the screen: the panes, what the view in each may see, and the runs that they need.

use crate::tui::tab::TabId;
use crate::tui::tabs::LayoutContext;
use crate::tui::tabs::rules::form::rule_file;
use ratatui::layout::Rect;

use super::Workspace;
use crate::config::Settings;
use crate::error::Result;
use crate::tui::editing::{Focus, FormEditor};
use crate::tui::form::Effort;
use crate::tui::job::{JobOrder, RunId, RunRequest, RunRole, RunSubject};
use crate::tui::pace::Pace;
use crate::tui::panes::{Arrangement, PaneContent, WindowContents};
use crate::tui::runs::{Runs, ViewRun, WantedRun};
use crate::tui::tab::ViewId;
use crate::tui::tabs::{ViewContext, sample_request};
use crate::tui::theme::Pointer;

/// Whose figures a pane shows, from which run, and whether it has the focus.
#[derive(Clone, Copy)]
pub(super) struct Viewpoint {
    run: RunId,
    row: usize,
    pointer: Pointer,
}

impl Viewpoint {
    /// Borrows only the parts that a view may see, so that the view itself can be changed meanwhile.
    pub(super) fn context<'a>(
        self,
        editor: &'a FormEditor,
        settings: &'a Settings,
        runs: &'a Runs,
        pace: Option<&'a Pace>,
    ) -> ViewContext<'a> {
        let pin = runs.pin_to_compare(editor.spot());
        let pinned = pin.and_then(|_| runs.of(self.run.pinned()).fair_result());
        ViewContext {
            spot: editor.spot(),
            form: editor.forms().of(self.run.view.tab()),
            settings,
            selected_row: self.row,
            pointer: self.pointer,
            effort: Effort::Full,
            run: runs.of(self.run),
            pinned: pinned.map(|result| &result.report.findings),
            pinned_detail: pinned.map(|result| &result.detail),
            equities: runs.of(RunId::EQUITIES),
            sample: runs.of(RunId::SAMPLE),
            readings: runs.readings(),
            pace,
        }
    }
}

/// The panes.
impl Workspace {
    pub fn arrangement(&self, window: Rect) -> Arrangement {
        let room = LayoutContext {
            views: &self.views,
            current: self.current,
            window_width: window.width,
            spot: self.spot(),
            form: self.forms().of(self.tab()),
            cards_given: self.runs.readings().cards_given(),
            wants_convergence: !self.is_plainly_exact || self.pace.is_some(),
            is_playing: self.pace.is_some(),
        };
        WindowContents {
            room,
            editor: &self.editor,
            is_zoomed: self.is_zoomed,
        }
        .arrange(window)
    }

    fn selected_seat(&self) -> usize {
        self.spot().seat_at(self.editor.selected_row())
    }

    /// For the pane of a view and a seat. With no seat, it is about the selected player.
    pub(super) fn viewpoint(&self, view: ViewId, seat: Option<usize>) -> Viewpoint {
        let other_seat = seat.filter(|&seat| seat != self.selected_seat());
        let other_row = other_seat.and_then(|seat| self.spot().seated_rows().get(seat).copied());
        let is_current = view == self.current && other_seat.is_none();

        Viewpoint {
            run: self.run_id(view, seat),
            row: other_row.unwrap_or(self.editor.selected_row()),
            pointer: match self.editor.focus() {
                _ if !is_current || self.editor.grid().is_some() => Pointer::Hidden,
                Focus::Results => Pointer::Active,
                Focus::Field(_) => Pointer::Idle,
            },
        }
    }

    pub fn pane_context(&self, view: ViewId, seat: Option<usize>) -> ViewContext<'_> {
        let viewpoint = self.viewpoint(view, seat);
        viewpoint.context(&self.editor, &self.settings, &self.runs, self.pace())
    }

    /// What the current view may see.
    pub fn context(&self) -> ViewContext<'_> {
        self.pane_context(self.current, None)
    }
}

/// The runs behind the panes.
impl Workspace {
    /// The run that the current view shows.
    pub fn shown_run(&self) -> &ViewRun {
        self.runs.of(self.shown_id())
    }

    /// The run that the fields are about.
    pub fn main_run(&self) -> &ViewRun {
        self.runs.of(self.main_id())
    }

    fn shown_id(&self) -> RunId {
        match self.editor.grid() {
            Some(_) => self.main_id(),
            None => self.run_id(self.current, None),
        }
    }

    fn main_id(&self) -> RunId {
        if self.editor.layout().has_equities() {
            RunId::EQUITIES
        } else {
            self.run_id(self.current, None)
        }
    }

    fn run_id(&self, view: ViewId, seat: Option<usize>) -> RunId {
        let is_by_player = self.views.info(view).has_run_per_player;
        RunId {
            seat: is_by_player.then(|| seat.unwrap_or_else(|| self.selected_seat())),
            ..RunId::of(self.views.run_owner(view))
        }
    }

    /// Starts the runs that the screen needs and does not have, and cancels the others.
    pub fn keep_runs_current(&mut self) -> Vec<JobOrder> {
        self.keep_pace_current();
        let mut wanted: Vec<WantedRun> = Vec::new();
        for id in self.needed_runs() {
            if !wanted.iter().any(|earlier| earlier.id == id) {
                wanted.push(self.wanted_run(id));
            }
        }
        self.runs.keep_current(&wanted)
    }

    /// The most needed first. One may be listed twice.
    fn needed_runs(&self) -> Vec<RunId> {
        let window = Rect::from(self.window);
        let mut needed = vec![self.main_id(), self.shown_id()];
        let mut others = Vec::new();
        for pane in self.arrangement(window).panes {
            if let PaneContent::View(view) = pane.content {
                others.push(self.run_id(view, pane.seat));
            }
        }

        needed.extend(self.pinned_runs(&needed));
        if others.contains(&RunId::EQUITIES) && (self.main_run().is_exact() || self.pace.is_some())
        {
            needed.push(RunId::SAMPLE);
        }
        needed.extend(&others);
        needed.extend(self.pinned_runs(&others));
        needed
    }

    /// The runs of the pinned spot that these are compared with.
    fn pinned_runs(&self, runs: &[RunId]) -> Vec<RunId> {
        let pin = self.runs.pin_to_compare(self.spot());
        let Some(pin) = pin.filter(|_| self.tab().has_spot()) else {
            return Vec::new();
        };
        let players = pin.seated_rows().len();
        let seated = runs
            .iter()
            .filter(|run| run.seat.is_none_or(|seat| seat < players));
        seated.map(|run| run.pinned()).collect()
    }

    fn wanted_run(&self, id: RunId) -> WantedRun {
        let role = if id == self.main_id() {
            RunRole::Main
        } else if id == self.shown_id() {
            RunRole::Focused
        } else {
            RunRole::Background
        };

        // A pane that gains or loses the focus keeps a result that is at least as good as it needs.
        let run = self.runs.of(id);
        let full = self.request(id, Effort::Full);
        let glance = self.request(id, Effort::Glance);
        let is_glance_enough = match role {
            RunRole::Background => !run.has_answered(&full),
            RunRole::Main | RunRole::Focused => {
                let may_count = full
                    .as_ref()
                    .is_ok_and(|full| full.request.auto || full.request.exact);
                may_count && run.is_exact() && run.has_answered(&glance)
            }
        };
        WantedRun {
            id,
            role,
            request: if is_glance_enough { glance } else { full },
        }
    }

    fn request(&self, id: RunId, effort: Effort) -> Result<RunRequest> {
        let mut context = self.pane_context(id.view, id.seat);
        context.effort = effort;
        if let (RunSubject::Pin, Some(pin)) = (id.subject, self.runs.pin()) {
            let row = id
                .seat
                .and_then(|seat| pin.seated_rows().get(seat).copied());
            context.spot = pin;
            context.selected_row = row.unwrap_or(0);
        }
        let mut request = match id.subject {
            // Beside a play there is the answer that it closes in on, and beside an answer a sample.
            RunSubject::Sample if self.pace.is_some() => {
                context.effort = Effort::Glance;
                self.views.get(id.view).request(&context)?
            }
            RunSubject::Sample => sample_request(context.spot)?,
            RunSubject::Form | RunSubject::Pin => self.views.get(id.view).request(&context)?,
        };
        if let (Some(pace), RunSubject::Form) = (self.pace(), id.subject) {
            pace.apply(&mut request);
        }
        if !request.ranges.is_empty() {
            request.rules = rule_file(self.forms().of(TabId::Rules));
        }
        Ok(RunRequest::new(request, context.spot.earlier_street))
    }
}
