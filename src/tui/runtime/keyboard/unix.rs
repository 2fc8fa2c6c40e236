//! Waiting for a Unix terminal's bytes.

use std::io;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, read, retry_on_intr};

use super::decoder::Decoder;
use crate::tui::runtime::inbox::Poster;

/// What Linux holds of a terminal's input.
const READ_BYTES: usize = 4096;

/// Posts keys and pastes until the terminal is gone.
pub fn listen(poster: &Poster) -> io::Result<()> {
    let mut decoder = Decoder::default();
    let mut piece = [0; READ_BYTES];
    loop {
        if !wait_for_input(decoder.pause())? {
            for event in decoder.finish() {
                poster.post_event(event);
            }
            continue;
        }
        // The standard library's reader would hide bytes from the wait in its own buffer.
        match read(io::stdin(), &mut piece) {
            Ok(0) => return Ok(()),
            Ok(length) => decoder.add(&piece[..length]),
            Err(Errno::INTR | Errno::AGAIN) => {}
            Err(error) => return Err(error.into()),
        }
    }
}

/// Returns false if the time ran out first. A hang-up counts as input, which the read then reports.
fn wait_for_input(longest: Option<Duration>) -> io::Result<bool> {
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::IN)];
    let timeout = longest.and_then(|longest| Timespec::try_from(longest).ok());
    let ready = retry_on_intr(|| poll(&mut watched, timeout.as_ref()))?;
    Ok(ready > 0)
}
