//! What the views of a rule file's run over every hand have in common.

use super::form::{DECISION_FIELDS, DECISION_LAYOUT, rules_request};
use crate::error::Result;
use crate::questions::rules::{DecidedHands, Rules};
use crate::request::{Command, Detail, Findings, Request};
use crate::tui::form::TabForm;
use crate::tui::tab::ViewId;
use crate::tui::tabs::view::{ViewContext, ViewInfo};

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
