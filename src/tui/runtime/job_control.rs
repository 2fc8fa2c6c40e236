//! Sharing the terminal with a Unix shell: the background, Ctrl-Z, and a line that hangs up.

use std::io;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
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
    let mut endings = Signals::new(ENDING_SIGNALS)?;
    loop {
        signal_hook::low_level::raise(SIGTSTP)?;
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

/// Blocks until the terminal hangs up, and says whether it did. The key reader would spin for ever
/// instead of noticing.
pub fn wait_for_hang_up() -> bool {
    let input = io::stdin();
    // A hang-up is reported even when no event is asked for.
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0]
        .revents()
        .intersects(PollFlags::HUP | PollFlags::ERR)
}
