//! The commands that answer one request, such as `simulate`.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};

use super::ignored::note_ignored_options;
use super::output::{Exit, print, tell_note};
use super::progress::ProgressDisplay;
use super::setup::{cancel_on_interrupt, exit_on_interrupt, load_calculator};
use super::{app, flags};
use crate::config::Home;
use crate::engine::Cancel;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::range::Ordering;
use crate::report;
use crate::request::{Command, Findings, Report, Request};
use crate::whole_file::{IfTaken, write_whole};

const TUI: &str = "tui";
const PACK: &str = "pack";

pub fn grammar(command: Command) -> clap::Command {
    let usage = command.usage();
    let mut grammar = flags::described(command.name(), usage.about, usage.example)
        .args(command.accepted_options().map(flags::option_argument));
    if command == Command::Ordering {
        grammar = grammar.arg(pack_argument());
    }
    grammar
        .arg(flags::format_argument())
        .arg(flags::switch(
            TUI,
            "Open this request in the terminal app instead",
        ))
        .arg(flags::ascii_argument())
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
