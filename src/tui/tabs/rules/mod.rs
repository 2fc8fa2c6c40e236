//! The Rules tab: what an OpenPPL file does in one scenario, and in a match.
//!
//! Read [`form`] first. [`actions`], [`warnings`] and [`functions`] are three views of one run over
//! every hand, and [`trace`] runs a single hand. [`openings`], [`flops`] and [`matches`] each have a
//! longer run of their own.

mod actions;
mod flops;
pub mod form;
mod functions;
mod matches;
mod openings;
mod trace;
mod warnings;

use ratatui::layout::{Constraint, Layout, Rect};

use super::tab::{LayoutContext, Places, TALL_GRID_PANE, TWO_FULL_PANES, Tab};
use super::view::{ViewContext, ViewInfo};
use crate::betting::{LINE_VERBS, Position};
use crate::error::Result;
use crate::ppl::table_symbol_names;
use crate::questions::rules::{DecidedHands, Rules};
use crate::request::{Command, Detail, EXAMPLE_RULES, Findings, Request, RequestOption};
use crate::tui::editing::completion::Completion;
use crate::tui::form::{Entry, FormField, TabForm};
use crate::tui::keys::{AppCommand, Shortcut};
use crate::tui::tab::ViewId;
use crate::tui::widgets::area::with_footer;
use form::{AGAINST, DECISION_FIELDS, DECISION_LAYOUT, FILE, HAND, LINE, SCENARIO, rules_request};

pub use actions::ActionsView;
pub use flops::RuleFlopsView;
pub use functions::FunctionsView;
pub use matches::MatchView;
pub use openings::OpeningsView;
pub use trace::TraceView;
pub use warnings::WarningsView;

const COMMANDS: &[(AppCommand, Shortcut)] = &[(
    AppCommand::Ask(Entry::Field(FILE)),
    Shortcut::new("open-rules", &["l"], "Open a rule file").hinted("open"),
)];

/// The least height of the three small panes under the actions.
const DETAIL_ROWS: u16 = 8;

pub struct RulesTab;

impl Tab for RulesTab {
    fn fields(&self) -> &'static [&'static FormField] {
        form::FIELDS
    }

    fn example(&self) -> TabForm {
        TabForm::default()
            .with(FILE, EXAMPLE_RULES[0].name)
            .with(HAND, "AJs")
    }

    fn names(&self, field: &FormField, form: &TabForm) -> Vec<Completion> {
        match field {
            SCENARIO => table_symbol_names()
                .map(|name| Completion::new(format!("{name}="), ""))
                .collect(),
            FILE | AGAINST => EXAMPLE_RULES
                .iter()
                .map(|example| Completion::new(example.name, "built in"))
                .collect(),
            LINE => {
                let seats = form::seats(form);
                let names = Position::in_preflop_order(seats)
                    .map(|position| Completion::new(position.name(seats), "a seat"));
                names
                    .chain(LINE_VERBS.map(|verb| Completion::new(verb, "an action")))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn commands(&self) -> &'static [(AppCommand, Shortcut)] {
        COMMANDS
    }

    fn arrange(&self, room: &LayoutContext, area: Rect) -> Places {
        let views = [
            ViewId::Actions,
            ViewId::Trace,
            ViewId::Warnings,
            ViewId::Functions,
        ];
        if area.width < TWO_FULL_PANES
            || area.height < room.slot(ViewId::Actions).rows + DETAIL_ROWS
        {
            return room.column(area, &views);
        }

        let [actions, details] = with_footer(
            area,
            area.height.saturating_sub(TALL_GRID_PANE).max(DETAIL_ROWS),
        );
        let [trace, warnings, functions] =
            Layout::horizontal(Constraint::from_fills([3, 2, 3])).areas(details);
        views
            .into_iter()
            .zip([actions, trace, warnings, functions])
            .collect()
    }

    fn take_request(&self, request: &Request, form: &mut TabForm) {
        form::fill_from(request, form);
    }

    fn heeds(&self, request: &Request, option: RequestOption) -> bool {
        match option {
            RequestOption::Openings | RequestOption::Flops => true,
            RequestOption::Seed => request.command == Command::Match,
            _ => self.field_for(option).is_some(),
        }
    }
}

/// Characters of a range that are laid out as a paragraph. It is more than a view has room for.
pub const LONGEST_RANGE: usize = 2000;

/// A view of the run over every hand, which is made once for all of them.
pub const fn all_hands_info(name: &'static str, about: &'static str) -> ViewInfo {
    ViewInfo {
        shares_run_of: Some(ViewId::Actions),
        ..ViewInfo::new(name, about, Command::Rules, DECISION_LAYOUT)
    }
}

pub fn all_hands_request(form: &TabForm) -> Result<Request> {
    // A request that names no hand runs them all.
    rules_request(form, DECISION_FIELDS)
}

pub fn rules<'a>(context: &ViewContext<'a>) -> Option<&'a Rules> {
    match context.findings()? {
        Findings::Rules(rules) => Some(rules),
        _ => None,
    }
}

/// The hands behind the rows.
pub fn decided_hands<'a>(context: &ViewContext<'a>) -> Option<&'a DecidedHands> {
    match context.detail()? {
        Detail::Rules(hands) => Some(hands),
        _ => None,
    }
}
