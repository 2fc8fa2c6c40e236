//! A Unix terminal's bytes, in whatever pieces they come, as keys and pastes.
//!
//! A marked paste is `ESC[200~`, the text and `ESC[201~`. If its end is lost, a long pause or
//! Ctrl-C ends it. If the end was only late, the text that comes with it is a second paste.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::burst::Burst;
use super::sequences::{self, ESC};
use crate::limits;
use crate::tui::event::AppEvent;

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const CTRL_C: u8 = 0x03;

/// How long the rest of a sequence or of a marked paste may take. A lost packet is resent by then.
const PAUSE_WHEN_UNFINISHED: Duration = Duration::from_secs(2);

/// A lone Esc may start a sequence, but is far more often the key, which must not feel slow.
const PAUSE_AFTER_ESC: Duration = Duration::from_millis(1);

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence whose end has not come.
    unread: Vec<u8>,
    /// The bytes so far of a marked paste, while one is open.
    marked: Option<Vec<u8>>,
    burst: Burst,
}

impl Decoder {
    pub fn add(&mut self, piece: &[u8]) {
        // Ctrl-C on its own was pressed, where one among other bytes may have been pasted.
        if piece.iter().all(|&byte| byte == CTRL_C) {
            self.give_up_paste();
        }

        let mut bytes = std::mem::take(&mut self.unread);
        bytes.extend(piece);
        let mut rest = bytes.as_slice();
        while let Some(length) = self.take_first(rest) {
            rest = &rest[length..];
        }
        self.unread = rest.to_vec();
    }

    /// How long to wait for more before [`Self::finish`], or `None` if nothing is waiting.
    pub fn pause(&self) -> Option<Duration> {
        match self.unread[..] {
            _ if self.marked.is_some() => Some(PAUSE_WHEN_UNFINISHED),
            [] => self.burst.pause(),
            [ESC] => Some(PAUSE_AFTER_ESC),
            _ => Some(PAUSE_WHEN_UNFINISHED),
        }
    }

    /// Returns the events of all that has come, since nothing more is expected.
    pub fn finish(&mut self) -> Vec<AppEvent> {
        self.give_up_paste();
        if std::mem::take(&mut self.unread) == [ESC] {
            self.burst.add_key(KeyCode::Esc.into());
        }
        self.burst.finish()
    }

    /// Takes what the bytes start with and returns its length, unless it is unfinished.
    fn take_first(&mut self, bytes: &[u8]) -> Option<usize> {
        if bytes.starts_with(PASTE_END) {
            self.burst.take_as_paste();
            self.close_paste();
            return Some(PASTE_END.len());
        }
        if let Some(marked) = &mut self.marked {
            if PASTE_END.starts_with(bytes) {
                return None;
            }
            // The app refuses a text over the limit, so the rest of it need not be kept.
            if marked.len() <= limits::TEXT_BYTES {
                marked.push(bytes[0]);
            }
            return Some(1);
        }
        if bytes.starts_with(PASTE_START) {
            self.burst.settle();
            self.marked = Some(Vec::new());
            return Some(PASTE_START.len());
        }

        let sequence = sequences::first_in(bytes)?;
        if let Some(key) = sequence.key {
            self.burst.add_key(key);
        }
        Some(sequence.length)
    }

    fn close_paste(&mut self) {
        if let Some(marked) = self.marked.take() {
            let text = String::from_utf8_lossy(&marked);
            self.burst.add_paste(text.into_owned());
        }
    }

    /// Ends a paste whose end has not come. A Ctrl-C at its tail was pressed, and so stays a key.
    fn give_up_paste(&mut self) {
        let Some(marked) = &mut self.marked else {
            return;
        };
        let tail = marked.iter().rev();
        let presses = tail.take_while(|&&byte| byte == CTRL_C).count();
        marked.truncate(marked.len() - presses);
        self.close_paste();
        for _ in 0..presses {
            self.take_first(&[CTRL_C]);
        }
    }
}
