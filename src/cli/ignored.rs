//! Notices for options that a command takes, but that did nothing in this request.
//!
//! They are harmless, so a script that passes one still gets its answer. The app has no such
//! notices, because its form holds the options of every view at once.

use crate::cards::CardSet;
use crate::range::TableSize;
use crate::request::{Command, Report, Request, RequestOption};

/// Adds a notice to the report for each option of its request that had no effect.
pub fn note_ignored_options(request: &Request, report: &mut Report) {
    for option in request.command.accepted_options() {
        if let Some(reason) = why_ignored(option, request, report) {
            report.notices.push(format!("{}: {reason}", option.name()));
        }
    }
}

/// `None` when the option was not given, or may have had an effect.
fn why_ignored(option: RequestOption, request: &Request, report: &Report) -> Option<&'static str> {
    let command = request.command;
    match option {
        RequestOption::Auto if request.auto => {
            let samples = request.trials.is_some() || request.precision.is_some();
            (!samples).then_some("has no effect without trials or precision")
        }
        RequestOption::Seed if request.seed.is_some() => why_seed_is_ignored(request),
        RequestOption::Street if request.street.is_some() && command != Command::Rules => {
            let is_plain_cards = request.board.parse::<CardSet>().is_ok();
            is_plain_cards.then_some(
                "has no effect unless the board is an expression; the board's cards set the street",
            )
        }
        RequestOption::Ordering if request.ordering.is_some() => {
            let is_unused = report.orderings.is_empty();
            is_unused.then_some("has no effect, as no range has a percentage")
        }
        RequestOption::Table if request.table != TableSize::default() => {
            let has_file = request.ordering.is_some();
            has_file.then_some("has no effect on an ordering that comes from a file")
        }
        RequestOption::Player if request.player.is_some() && command == Command::Breakdown => {
            let keeps_nothing = request.keep.is_empty();
            keeps_nothing.then_some("has no effect without keep, as every range is broken down")
        }
        RequestOption::Player if request.player.is_some() && command == Command::Simulate => {
            request
                .call
                .is_none()
                .then_some("has no effect without a pot and a call")
        }
        RequestOption::Deals if !request.deals.is_empty() => {
            let has_trials = request.trials.is_some();
            has_trials.then_some("has no effect on one hand when trials are given")
        }
        _ => None,
    }
}

fn why_seed_is_ignored(request: &Request) -> Option<&'static str> {
    if request.command == Command::Ordering {
        return (!request.generate).then_some("has no effect unless the ordering is generated");
    }
    let only_counts = matches!(
        request.command,
        Command::Count | Command::List | Command::Rank
    );
    (request.exact || only_counts)
        .then_some("no deals are sampled, so it affects only OpenPPL's chances of winning")
}
