//! The command line: arguments to a request, and a report to the terminal.
//!
//! Each command's file has its arguments beside the code that reads them. Read in this order:
//!
//! 1. `output`, `flags` and `app`: what the commands share.
//! 2. `analyse`: the commands that answer one request, such as `simulate`.
//! 3. `batch`, `handout`, `saved` and `info`: the other commands.
//! 4. `program`: the list of commands, and the choice between them.

mod analyse;
mod app;
mod batch;
mod flags;
mod handout;
mod help;
mod info;
mod output;
mod program;
mod saved;

use std::process::ExitCode;

use output::{Exit, ignore_closed_pipe, tell};

use crate::error::Result;
use crate::text;

/// Runs the `flopwise` program on this process's arguments, and returns its exit status.
pub fn main() -> ExitCode {
    let outcome = match program::grammar().try_get_matches() {
        Ok(matches) => program::run(&matches),
        Err(message) => show_clap_message(&message),
    };
    let exit = outcome.unwrap_or_else(|error| {
        tell(&format!("error: {}", error.explain()));
        Exit::from(error.kind())
    });
    ExitCode::from(exit.code())
}

/// Clap returns the help and the version as errors too, which are not for the error stream.
fn show_clap_message(message: &clap::Error) -> Result<Exit> {
    if !message.use_stderr() {
        ignore_closed_pipe(message.print())?;
        return Ok(Exit::Done);
    }
    // The message quotes the arguments, which may hold control characters.
    for line in message.render().to_string().lines() {
        tell(&text::printable(line));
    }
    Ok(Exit::BadInput)
}
