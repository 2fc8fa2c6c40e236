//! Waiting for the events of a Windows console, where every paste arrives as keys.

use std::io;

use crossterm::event::{self, Event, KeyEventKind};

use super::burst::Burst;
use crate::tui::runtime::inbox::{LoopMessage, Poster};

/// Posts keys, pastes and changes of size until the console is gone.
pub fn listen(poster: &Poster) -> io::Result<()> {
    let mut burst = Burst::default();
    loop {
        if let Some(pause) = burst.pause()
            && !event::poll(pause)?
        {
            for event in burst.finish() {
                poster.post_event(event);
            }
        }
        match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => burst.add_key(key),
            Event::Paste(text) => burst.add_paste(text),
            Event::Resize(..) => poster.post(LoopMessage::Disturbed),
            _ => {}
        }
    }
}
