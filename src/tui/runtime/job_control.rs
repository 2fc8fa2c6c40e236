//! Unix job control: stopping for the shell, and knowing when the terminal is another job's.

use std::io;
use std::time::Duration;

use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM};
use signal_hook::iterator::Signals;

/// The signals that ask the app to save and end.
pub const ENDING_SIGNALS: [i32; 4] = [SIGHUP, SIGTERM, SIGINT, SIGQUIT];

/// How long a signal that came with a waking may take to arrive, through whichever thread got it.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);

/// Whether the terminal is another job's. Setting its modes would then stop this process, even on
/// its way out.
pub fn is_in_background() -> bool {
    let foreground = rustix::termios::tcgetpgrp(io::stdin());
    foreground.is_ok_and(|group| group != rustix::process::getpgrp())
}

/// Stops this process until it has the terminal again. Returns false if it was woken only to end.
///
/// `kill %1` sends a signal and wakes the process in the background, where it must end. `bg` wakes
/// it there too, but with no signal, so it stops again.
pub fn stop_until_foreground() -> io::Result<bool> {
    if !has_job_control() {
        return Ok(true);
    }
    let mut endings = Signals::new(ENDING_SIGNALS)?;
    loop {
        // The app catches SIGTSTP, so that would not stop it.
        signal_hook::low_level::raise(SIGSTOP)?;
        if !is_in_background() {
            return Ok(true);
        }

        std::thread::sleep(SIGNAL_DELAY);
        if endings.pending().next().is_some() {
            return Ok(false);
        }
        if !is_in_background() {
            return Ok(true);
        }
    }
}

/// A shell with job control gives each job a group of its own. With none, as under
/// `ssh -t host flopwise`, nobody could wake a stopped app.
fn has_job_control() -> bool {
    rustix::process::getsid(None).is_ok_and(|session| session != rustix::process::getpgrp())
}

/// Makes the terminal raw even if crossterm believes that it still is. A shell puts its own modes
/// back when a job stops, and SIGSTOP gives the app no chance to take note.
pub fn force_raw_mode() -> io::Result<()> {
    let mut modes = tcgetattr(io::stdin())?;
    modes.make_raw();
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}
