//! A Unix terminal's bytes, in whatever pieces they come, as keys and pastes.
//!
//! A marked paste is `ESC[200~`, the text and `ESC[201~`. If its end is lost, a long pause or
//! Ctrl-C ends it. If the end was only late, the text that comes with it is a second paste.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::burst::Burst;
use super::sequences;
use super::sequences::{ESC, PASTE_START};
use crate::limits;
use crate::tui::action::AppEvent;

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
            [ESC] | [ESC, ESC] => Some(PAUSE_AFTER_ESC),
            _ => Some(PAUSE_WHEN_UNFINISHED),
        }
    }

    /// Returns the events of all that has come, since nothing more is expected.
    pub fn finish(&mut self) -> Vec<AppEvent> {
        self.give_up_paste();
        let unread = std::mem::take(&mut self.unread);
        if unread.iter().all(|&byte| byte == ESC) {
            unread
                .iter()
                .for_each(|_| self.burst.add_key(KeyCode::Esc.into()));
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
            if marked.len() <= limits::PASTE_BYTES {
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

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    fn keys(bytes: &[u8]) -> Vec<KeyEvent> {
        // A slow link may cut a sequence anywhere.
        let mut decoder = Decoder::default();
        bytes.chunks(1).for_each(|piece| decoder.add(piece));
        let key = |event| match event {
            AppEvent::Key(key) => key,
            _ => panic!("{bytes:?} is more than keys"),
        };
        decoder.finish().into_iter().map(key).collect()
    }

    #[test]
    fn other_terminals_keys_are_read_and_swallow_nothing() {
        let (none, shift) = (KeyModifiers::NONE, KeyModifiers::SHIFT);
        let (alt, control) = (KeyModifiers::ALT, KeyModifiers::CONTROL);
        for (bytes, code, modifiers) in [
            ("\x1b\x1b[D", KeyCode::Left, alt),
            ("\x1b\x1bOA", KeyCode::Up, alt),
            ("\x1b\x1b[3~", KeyCode::Delete, alt),
            ("\x1b\x1bOc", KeyCode::Right, alt | control),
            ("\x1b\x08", KeyCode::Backspace, alt),
            ("\x1b[7$", KeyCode::Home, shift),
            ("\x1b[8^", KeyCode::End, control),
            ("\x1b[3@", KeyCode::Delete, shift | control),
            ("\x1b[b", KeyCode::Down, shift),
            ("\x1b\t", KeyCode::BackTab, none),
            ("\x1b[27;2;9~", KeyCode::BackTab, shift),
            ("\x1bO2P", KeyCode::F(1), shift),
            ("\x1bO1;5Q", KeyCode::F(2), control),
            ("\x1bOd", KeyCode::Left, control),
            ("\x1b[1;5D", KeyCode::Left, control),
            ("\x1bOu", KeyCode::Char('5'), none),
            ("\x1bOM", KeyCode::Enter, none),
        ] {
            let wanted = [KeyEvent::new(code, modifiers), KeyCode::Char('x').into()];
            assert_eq!(keys(format!("{bytes}x").as_bytes()), wanted, "{bytes:?}");
        }
        assert_eq!(keys(b"\x1b\x1b"), [KeyEvent::from(KeyCode::Esc); 2]);
    }
}
