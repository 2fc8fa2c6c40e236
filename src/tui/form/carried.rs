//! The options of the command line that the app can carry out. It refuses the rest, since it would
//! otherwise answer another question than the one that was asked.

use super::entry::{Entry, FormSection};
use super::fields::{ONE_HAND_ENTRIES, STUDY_ENTRIES};
use crate::error::Result;
use crate::questions::rollout::ROLLOUT_GAME;
use crate::request::{Command, Request, RequestOption as Opt};
use crate::spot::AllIn;

/// What a hand history brings with it.
const REPLACED_BY_HISTORY: [Opt; 8] = [
    Opt::Ranges,
    Opt::Game,
    Opt::Board,
    Opt::Double,
    Opt::Board2,
    Opt::Dead,
    Opt::Stacks,
    Opt::Pot,
];

/// Fails on the first option that the app would drop or change.
pub fn check_carried(request: &Request) -> Result<()> {
    request.check()?;
    request.goal()?;
    if !request.ranges.is_empty() {
        request.seat(request.ranges.len())?;
        AllIn::of(
            &request.stacks,
            request.ranges.len(),
            request.pot.unwrap_or(0.0),
        )?;
    }
    for option in Opt::all() {
        if let Some(text) = request.text(option) {
            check_option(request, option, &text)?;
        }
    }
    Ok(())
}

fn check_option(request: &Request, option: Opt, text: &str) -> Result<()> {
    if request.history.is_some() && REPLACED_BY_HISTORY.contains(&option) {
        return Err(option.error("the hand history takes its place, so give only one of them"));
    }
    if option == Opt::Auto && (request.trials.is_some() || request.precision.is_some()) {
        return Err(option.error(
            "the app's auto method takes no trials or precision; leave out --auto or --tui",
        ));
    }

    match entry_for(request, option) {
        Some(entry) => check_choice(entry, option, text),
        None if needs_no_entry(request, option) => Ok(()),
        None => Err(option.error(format!(
            "the app has no place for it here; leave out --{} or --tui",
            option.name()
        ))),
    }
}

/// The entry that takes the option to the view that the request opens.
fn entry_for(request: &Request, option: Opt) -> Option<Entry> {
    let entry = FormSection::of(request.command).entry_for(option)?;
    let is_read = match request.command {
        Command::Rollout if request.hole.is_empty() => STUDY_ENTRIES.contains(&entry),
        Command::Rollout => ONE_HAND_ENTRIES.contains(&entry),
        Command::Simulate => entry != Entry::Call || request.stacks.is_empty(),
        Command::Rules => entry != Entry::MatchSeed,
        // An ordering opens on the Rank tab.
        Command::Ordering => Command::Rank.accepts(option),
        _ => true,
    };
    is_read.then_some(entry)
}

fn needs_no_entry(request: &Request, option: Opt) -> bool {
    match option {
        Opt::Query | Opt::Ranges | Opt::Rules | Opt::History | Opt::Player => true,
        Opt::Exact | Opt::Auto | Opt::Threads | Opt::Now => true,
        Opt::Double | Opt::Stacks | Opt::Paths | Opt::AllIns | Opt::Number => true,
        Opt::Follow | Opt::Openings | Opt::Flops | Opt::Files => true,
        // The app keeps a study's rows without being asked.
        Opt::Rows => request.hole.is_empty(),
        Opt::Game => request.game == Some(ROLLOUT_GAME),
        _ => false,
    }
}

fn check_choice(entry: Entry, option: Opt, text: &str) -> Result<()> {
    match entry.choices() {
        Some(choices) if !choices.contains(&text) => Err(option.error(format!(
            "here the app offers only {}; for {text}, leave out --tui",
            choices.join(", ")
        ))),
        _ => Ok(()),
    }
}
