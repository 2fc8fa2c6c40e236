//! What the views of a rule file's run over every hand have in common.

use crate::error::Result;
use crate::questions::rules::{DecidedHands, Rules};
use crate::request::{Command, Detail, Findings, Request};
use crate::tui::form::{Entry, FieldSet, Form};
use crate::tui::tab::ViewId;
use crate::tui::views::view::{ViewContext, ViewInfo};

/// Characters of a range that are laid out as a paragraph. It is more than a view has room for.
pub const LONGEST_RANGE: usize = 2000;

/// What says which decision is asked about.
pub const DECISION_ENTRIES: [Entry; 4] = [
    Entry::Line,
    Entry::RulesStreet,
    Entry::RulesBoard,
    Entry::RulesDead,
];

/// A view of the run over every hand, which is made once for all of them.
pub const fn all_hands_info(name: &'static str, about: &'static str) -> ViewInfo {
    ViewInfo {
        shares_run_of: Some(ViewId::Actions),
        ..ViewInfo::new(name, about, Command::Rules, FieldSet::Rules)
    }
}

pub fn all_hands_request(form: &Form) -> Result<Request> {
    // A request that names no hand runs them all.
    form.rules_request(&DECISION_ENTRIES)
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
