//! The commands that answer one request, such as `simulate`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use clap::{Arg, ArgMatches, value_parser};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::help::{self, Help};
use super::output::{Exit, ProgressDisplay, print, tell_note};
use super::{app, flags};
use crate::cards::CardSet;
use crate::config::Home;
use crate::engine::Cancel;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::range::{Ordering, TableSize};
use crate::report;
use crate::request::{Calculator, Command, Findings, Report, Request, RequestOption};
use crate::whole_file::{IfTaken, write_whole};

const TUI: &str = "tui";
const PACK: &str = "pack";
const MORE_OPTIONS: &str = "More options";

pub fn grammar(command: Command) -> clap::Command {
    let Help {
        about,
        examples,
        main_options,
    } = help::of(command);
    let mut grammar =
        flags::described(command.name(), about, examples).args(arguments(command, main_options));
    if command == Command::Ordering {
        grammar = grammar.arg(pack_argument());
    }
    grammar
        .arg(flags::format_argument())
        .arg(flags::switch(TUI, "Open this in the terminal app instead"))
        .arg(flags::ascii_argument().help_heading(MORE_OPTIONS))
}

/// The main ones come first, in their own order.
pub fn arguments(
    command: Command,
    main_options: &'static [RequestOption],
) -> impl Iterator<Item = Arg> {
    let others = command
        .accepted_options()
        .filter(|option| !main_options.contains(option));
    main_options
        .iter()
        .copied()
        .chain(others)
        .map(move |option| {
            let mut argument = flags::option_argument(option);
            if let Some(own) = help::of_option(command, option) {
                argument = argument.help(own);
            }
            let is_main = main_options.contains(&option) || argument.is_positional();
            if is_main {
                argument
            } else {
                argument.help_heading(MORE_OPTIONS)
            }
        })
}

/// Hidden, because it serves only to write the files in `config/orderings`.
fn pack_argument() -> Arg {
    Arg::new(PACK)
        .long(PACK)
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .conflicts_with_all([TUI, flags::FORMAT])
        .hide(true)
}

pub fn run(command: Command, matches: &ArgMatches, home: Home) -> Result<Exit> {
    let request = flags::request(command, matches)?;
    if matches.get_flag(TUI) {
        if matches.contains_id(flags::FORMAT) {
            tell_note("format: has no effect with --tui");
        }
        app::open_request(request, matches, home)?;
        return Ok(Exit::Done);
    }

    if flags::wants_ascii(matches) {
        tell_note("ascii: has no effect without --tui, as tables are always plain ASCII");
    }

    let cancel = cancel_on_interrupt()?;
    // Part of a list or of a mean rank is no result, so there is nothing to wait for.
    if matches!(command, Command::List | Command::Rank) {
        exit_on_interrupt()?;
    }
    let report = answer_with_progress(&request, &home, &cancel)?;
    if let Findings::Ordering(ordering) = &report.findings
        && let Some(path) = matches.get_one::<PathBuf>(PACK)
    {
        write_packed(&ordering.classes, report.game, path)?;
        return Ok(Exit::Done);
    }

    // A run that was interrupted still prints what it has. Ctrl-C from here on stops the printing.
    exit_on_interrupt()?;
    print(|out| report::write(&report, flags::format(matches), out))?;
    Ok(if report.complete && !cancel.is_cancelled() {
        Exit::Done
    } else {
        Exit::Interrupted
    })
}

fn answer_with_progress(request: &Request, home: &Home, cancel: &Cancel) -> Result<Report> {
    let calculator = load_calculator(home)?;

    let mut display = ProgressDisplay::default();
    let answer = calculator.run_with(request, cancel, |partial| display.show(&partial));
    display.clear_bar();

    let mut report = answer?;
    note_ignored_options(request, &mut report);
    display.tell_new_notices(&report);
    Ok(report)
}

/// Writes an ordering in the form that is built into the program.
fn write_packed(classes: &[String], game: Game, path: &Path) -> Result<()> {
    let ordering = Ordering::read(
        game.deck().cards(),
        String::new(),
        &classes.join("\n"),
        game.hole_cards(),
    )?;
    write_whole(path, &ordering.pack(), IfTaken::Replace)
        .map_err(|cause| Error::system(format!("cannot write {}: {cause}", path.display())))?;
    Ok(())
}

pub fn load_calculator(home: &Home) -> Result<Calculator> {
    Ok(home.calculator(&home.settings()?))
}

/// The first Ctrl-C cancels, and a second one ends the program at once.
pub fn cancel_on_interrupt() -> Result<Cancel> {
    let cancel = Cancel::new();
    let status = Exit::Interrupted.code().into();

    // Handlers run in this order, so the shutdown sees the flag only from an earlier Ctrl-C.
    flag::register_conditional_shutdown(SIGINT, status, cancel.flag()).map_err(cannot_watch)?;
    flag::register(SIGINT, cancel.flag()).map_err(cannot_watch)?;
    Ok(cancel)
}

/// From now on the first Ctrl-C ends the program at once. It is for work that has no partial result.
pub fn exit_on_interrupt() -> Result<()> {
    let always = Arc::new(AtomicBool::new(true));
    flag::register_conditional_shutdown(SIGINT, Exit::Interrupted.code().into(), always)
        .map_err(cannot_watch)?;
    Ok(())
}

fn cannot_watch(cause: io::Error) -> Error {
    Error::system(format!("cannot watch for Ctrl-C: {cause}"))
}

/// Adds a notice to the report for each option of its request that had no effect.
///
/// They are harmless, so a script that passes one still gets its answer. The app has no such
/// notices, because its form holds the options of every view at once.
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
