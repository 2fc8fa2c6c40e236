//! What a command sets up before it computes.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::output::Exit;
use crate::config::Home;
use crate::engine::Cancel;
use crate::error::{Error, Result};
use crate::request::Calculator;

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
