//! Keys, signals and results, as one stream of messages for the event loop.

use std::io;

#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

#[cfg(unix)]
use super::job_control;
use super::keyboard;
use crate::tui::action::AppEvent;

pub enum LoopMessage {
    App(AppEvent),
    /// The window changed size, or the app is back from the background.
    Disturbed,
    /// A signal asks the app to give the terminal to the shell.
    #[cfg(unix)]
    Suspended,
    /// A signal asks the app to end, or the terminal is gone.
    Ended,
}

pub type Inbox = UnboundedReceiver<LoopMessage>;

/// Sends messages to the event loop, from any thread.
#[derive(Clone)]
pub struct Poster(UnboundedSender<LoopMessage>);

impl Poster {
    pub fn post_event(&self, event: AppEvent) {
        self.post(LoopMessage::App(event));
    }

    pub(super) fn post(&self, message: LoopMessage) {
        // This fails only once the loop has ended, when no message matters any more.
        let _ = self.0.send(message);
    }
}

/// Starts listening to the terminal and to signals.
pub fn open() -> io::Result<(Poster, Inbox)> {
    let (sender, inbox) = unbounded_channel();
    let poster = Poster(sender);
    listen_to_keys(poster.clone());
    #[cfg(unix)]
    listen_to_signals(&poster)?;
    Ok((poster, inbox))
}

/// Reads keys on a thread that nothing waits for, since a read cannot be interrupted.
fn listen_to_keys(poster: Poster) {
    std::thread::spawn(move || {
        // Whether it ends or fails, the terminal is gone.
        let _ = keyboard::listen(&poster);
        poster.post(LoopMessage::Ended);
    });
}

#[cfg(unix)]
fn listen_to_signals(poster: &Poster) -> io::Result<()> {
    for number in job_control::ENDING_SIGNALS {
        on_signal(number, poster.clone(), || LoopMessage::Ended)?;
    }
    for number in [SIGCONT, SIGWINCH] {
        on_signal(number, poster.clone(), || LoopMessage::Disturbed)?;
    }
    on_signal(SIGTSTP, poster.clone(), || LoopMessage::Suspended)
}

#[cfg(unix)]
fn on_signal(number: i32, poster: Poster, message: fn() -> LoopMessage) -> io::Result<()> {
    let mut signals = tokio::signal::unix::signal(number.into())?;
    tokio::spawn(async move {
        while signals.recv().await.is_some() {
            poster.post(message());
        }
    });
    Ok(())
}
