//! The command line: arguments to a request, and a report to the terminal. It computes nothing.

mod batch;
mod flags;
mod manage;
mod options;
mod progress;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::ArgMatches;

use crate::analysis::{Calculator, Command, Findings, Report};
use crate::config::{Home, Settings};
use crate::engine::Cancel;
use crate::error::{Error, ErrorKind, Result};
use crate::range::Ordering;
use crate::report::{self, Format};
use crate::tui::{self, Opening};

const BAD_INPUT: u8 = 2;
const INTERRUPTED: u8 = 130;

/// Runs the `flopwise` program on this process's arguments, and returns its exit status.
pub fn main() -> ExitCode {
    let outcome = match options::command().try_get_matches() {
        Ok(matches) => dispatch(&matches),
        Err(error) if error.use_stderr() => {
            error
                .render()
                .to_string()
                .lines()
                .for_each(|line| tell(&crate::text::printable(line)));
            Ok(BAD_INPUT)
        }
        Err(help) => finished(help.print()).map(|()| 0),
    };
    ExitCode::from(outcome.unwrap_or_else(|error| {
        tell(&format!("error: {}", error.explain()));
        match error.kind() {
            ErrorKind::Input => BAD_INPUT,
            ErrorKind::System => 1,
            ErrorKind::Interrupted => INTERRUPTED,
        }
    }))
}

/// Writes a line to the error stream, which may be gone.
fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A closed pipe means that the reader has all it wants.
fn finished(written: io::Result<()>) -> Result<()> {
    match written {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::system(format!("cannot write the output: {cause}")))
        }
        _ => Ok(()),
    }
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<u8> {
    let mut out = BufWriter::new(io::stdout().lock());
    finished(write(&mut out).and_then(|()| out.flush())).map(|()| 0)
}

fn calculator(home: &Home, settings: &Settings) -> Calculator {
    let (calculator, warnings) = home.calculator(settings);
    warnings
        .iter()
        .for_each(|warning| tell(&format!("warning: {warning}")));
    calculator
}

/// The first Ctrl-C cancels, and a second one ends the program at once.
fn cancel_on_interrupt() -> Result<Cancel> {
    use signal_hook::{consts::SIGINT, flag};
    let cancel = Cancel::new();
    let registered = flag::register_conditional_shutdown(SIGINT, INTERRUPTED.into(), cancel.flag())
        .and_then(|_| flag::register(SIGINT, cancel.flag()));
    registered
        .map(|_| cancel)
        .map_err(|cause| Error::system(format!("cannot watch for Ctrl-C: {cause}")))
}

fn dispatch(matches: &ArgMatches) -> Result<u8> {
    let home = Home::locate();
    let Some((name, own)) = matches.subcommand() else {
        let opening = matches
            .get_one::<String>("spot")
            .cloned()
            .map_or(Opening::AsLeft, Opening::Spot);
        return tui::run(home, opening, matches.get_flag("ascii")).map(|()| 0);
    };
    match Command::all().find(|command| command.name() == name) {
        Some(command) => analyse(command, own, home),
        None if name == "batch" => batch::run(
            own,
            calculator(&home, &home.settings()?),
            &cancel_on_interrupt()?,
        ),
        None => manage::run(name, own, &home),
    }
}

fn analyse(command: Command, matches: &ArgMatches, home: Home) -> Result<u8> {
    let request = flags::request(command, matches)?;
    if matches.get_flag("tui") {
        return tui::run(
            home,
            Opening::Request(Box::new(request)),
            matches.get_flag("ascii"),
        )
        .map(|()| 0);
    }
    let (calculator, cancel, mut progress) = (
        calculator(&home, &home.settings()?),
        cancel_on_interrupt()?,
        progress::Progress::default(),
    );
    let answer = calculator.run_with(&request, &cancel, |partial| progress.show(&partial));
    let report = progress.finish(answer)?;
    if let Some(path) = matches
        .try_get_one::<std::path::PathBuf>("pack")
        .ok()
        .flatten()
    {
        return pack(&report, path);
    }
    let format = matches
        .get_one::<Format>("format")
        .copied()
        .unwrap_or_default();
    print(|out| report::write(&report, format, out))?;
    Ok(if report.complete { 0 } else { INTERRUPTED })
}

/// Writes an ordering in the form that is built into the program.
fn pack(report: &Report, path: &std::path::Path) -> Result<u8> {
    let Findings::Ordering(list) = &report.findings else {
        return Err(Error::input("only an ordering can be packed"));
    };
    let bytes = Ordering::read(
        String::new(),
        &list.classes.join("\n"),
        report.game.hole_cards(),
    )?
    .pack();
    std::fs::write(path, bytes)
        .map(|()| 0)
        .map_err(|cause| Error::system(format!("cannot write {}: {cause}", path.display())))
}
