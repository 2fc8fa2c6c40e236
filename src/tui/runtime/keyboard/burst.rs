//! Input that arrives with no pause in it, which is either typing or a paste.
//!
//! Most terminals mark a paste, but Windows and tmux's plain `paste-buffer` send it as keys. Taken
//! as keys, the `q` of a pasted `qq+` would quit. Keys also bunch up on a slow link, though, and
//! those must still run. So length decides: a burst is a paste once it holds more text than anyone
//! types blind.
//!
//! A paste runs from the burst's first character to its last, and other keys inside it are dropped.
//! So Ctrl-U, a long range and Esc in one burst are a key, a paste and a key.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::limits;
use crate::tui::action::AppEvent;

/// The most characters in a row that are taken as typing. It is half a minute of fast typing.
const LONGEST_TYPING: usize = 256;

/// The most characters of any kind that are taken as keys. It is half a minute of a held key.
const MAX_CHARACTERS: usize = 1024;

/// From this many characters in a row, a burst may be the first piece of a paste.
const SHORTEST_PIECE: usize = 32;

/// The pause that ends a burst of keys. Nobody can notice it.
const PAUSE_AFTER_KEYS: Duration = Duration::from_millis(1);

/// The pause that ends what may be either. It is shorter than that between typed keys.
const PAUSE_WHEN_UNSURE: Duration = Duration::from_millis(60);

/// The pause that ends a paste, whose pieces a slow link spreads out.
const PAUSE_AFTER_PASTE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Burst {
    /// What is settled, in order.
    events: Vec<AppEvent>,
    /// The text so far, once the burst is known to be a paste.
    pasted: Option<String>,
    /// The keys since then, which more text would make part of the paste.
    keys: Vec<KeyEvent>,
    characters: usize,
    /// The characters since the last key of another kind. A held key counts once.
    in_a_row: usize,
}

impl Burst {
    pub fn add_key(&mut self, key: KeyEvent) {
        let is_held = self.keys.last() == Some(&key);
        self.keys.push(key);
        if character_of(key).is_none() {
            self.in_a_row = 0;
            return;
        }

        self.characters += 1;
        if !is_held {
            self.in_a_row += 1;
        }
        let is_too_long = self.in_a_row > LONGEST_TYPING || self.characters > MAX_CHARACTERS;
        if is_too_long || self.pasted.is_some() {
            self.take_as_paste();
        }
    }

    /// Adds a paste that the terminal marked.
    pub fn add_paste(&mut self, text: String) {
        self.settle();
        self.events.push(AppEvent::Paste(text));
    }

    /// Keeps what has come so far apart from whatever follows.
    pub fn settle(&mut self) {
        self.events = self.finish();
    }

    /// Makes text of the keys so far, apart from any that came before the first character.
    pub fn take_as_paste(&mut self) {
        for key in self.keys.drain(..) {
            match character_of(key) {
                Some(character) => {
                    let pasted = self.pasted.get_or_insert_default();
                    // The app refuses a text over the limit, so the rest of it need not be kept.
                    if pasted.len() <= limits::PASTE_BYTES {
                        pasted.push(character);
                    }
                }
                None if self.pasted.is_none() => self.events.push(AppEvent::Key(key)),
                None => {}
            }
        }
    }

    /// How long to wait for more, or `None` if the burst has not begun.
    pub fn pause(&self) -> Option<Duration> {
        if self.pasted.is_some() {
            Some(PAUSE_AFTER_PASTE)
        } else if self.in_a_row >= SHORTEST_PIECE {
            Some(PAUSE_WHEN_UNSURE)
        } else if self.keys.is_empty() && self.events.is_empty() {
            None
        } else {
            Some(PAUSE_AFTER_KEYS)
        }
    }

    /// Returns the burst's events, and starts a new one.
    pub fn finish(&mut self) -> Vec<AppEvent> {
        let burst = std::mem::take(self);
        let mut events = burst.events;
        events.extend(burst.pasted.map(AppEvent::Paste));
        events.extend(burst.keys.into_iter().map(AppEvent::Key));
        events
    }
}

/// The character that would arrive as this key if it were pasted.
fn character_of(key: KeyEvent) -> Option<char> {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char('j') if has_control => Some('\n'),
        // Windows reports a character that takes AltGr with both.
        KeyCode::Char(character) if has_control == has_alt => Some(character),
        _ => None,
    }
}
