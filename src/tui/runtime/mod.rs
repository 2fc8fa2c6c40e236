//! Everything that touches the outside: the terminal, signals, threads and the clock.
//!
//! | module | job |
//! |---|---|
//! | [`escapes`] | The bytes that turn one frame into the next |
//! | [`terminal`] | Taking the terminal over, and sending it frames |
//! | [`keyboard`] | What is typed and pasted |
//! | [`inbox`] | Keys, signals and results, as one stream of messages |
//! | [`workers`] | The threads that run jobs and tasks |
//! | [`opening`] | The app's first state |
//! | [`event_loop`] | The loop that joins them to the app |

mod escapes;
mod event_loop;
mod inbox;
#[cfg(unix)]
mod job_control;
mod keyboard;
mod opening;
mod terminal;
mod workers;

use std::io;
use std::io::IsTerminal;

use super::theme::Look;
use crate::config::Home;
use crate::error::{Error, Result};

pub use opening::Opening;

/// Runs the app until it ends. With `ascii` it draws in plain ASCII, whatever the settings say.
pub fn run(home: Home, opening: Opening, threads: Option<usize>, ascii: bool) -> Result<()> {
    if !has_terminal() {
        return Err(Error::input(
            "the app needs a terminal; without one, use a command such as \
             `flopwise simulate AsAh JdTc` (see `flopwise --help`)",
        ));
    }
    let (app, storage, as_left) = opening::open(home, opening, threads)?;
    let mut look = Look::detect(&storage.settings);
    if ascii {
        look = look.in_ascii();
    }
    restore_terminal_on_panic();

    let failed = |cause: io::Error| Error::system(format!("the terminal failed: {cause}"));
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(failed)?;
    runtime
        .block_on(event_loop::run_until_ended(app, storage, as_left, look))
        .map_err(failed)
}

fn has_terminal() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// A panic on any thread gives the terminal back, so that its message can be read, and ends the
/// app.
fn restore_terminal_on_panic() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        terminal::restore();
        usual_hook(panic);
        std::process::exit(1);
    }));
}
