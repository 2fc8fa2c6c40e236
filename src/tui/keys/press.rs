//! A key press, as it is matched, shown and written in the settings.

use std::fmt;
use std::ops::RangeInclusive;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::text;

/// The keys that go by a word, and not by their character.
const NAMED_KEYS: [(&str, KeyCode); 13] = [
    ("Tab", KeyCode::Tab),
    ("Shift-Tab", KeyCode::BackTab),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Space", KeyCode::Char(' ')),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("PgUp", KeyCode::PageUp),
    ("PgDn", KeyCode::PageDown),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
];

const FUNCTION_KEYS: RangeInclusive<u8> = 1..=12;

/// A key with Ctrl and Alt. Shift is not kept, since it shows in the character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    code: KeyCode,
    modifiers: KeyModifiers,
}

impl KeyPress {
    pub fn of(event: KeyEvent) -> Self {
        let modifiers = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        Self::new(event.code, modifiers)
    }

    /// A terminal sends one byte for several keys, such as Ctrl-] and Ctrl-5. They get one name.
    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let code = match code {
            _ if modifiers != KeyModifiers::CONTROL => code,
            KeyCode::Char('2' | '@') => KeyCode::Char(' '),
            KeyCode::Char('4') => KeyCode::Char('\\'),
            KeyCode::Char('5') => KeyCode::Char(']'),
            KeyCode::Char('6') => KeyCode::Char('^'),
            KeyCode::Char('7' | '/') => KeyCode::Char('_'),
            _ => code,
        };
        Self { code, modifiers }
    }

    /// Reads `x`, `Ctrl-P`, `alt+left` or `F2`.
    pub fn read(name: &str) -> Option<Self> {
        if let Some(key) = after_modifier(name, "ctrl") {
            // A terminal cannot tell Ctrl-P from Ctrl-p, and reports the small letter.
            return Self::with_modifiers(&key.to_ascii_lowercase(), KeyModifiers::CONTROL);
        }
        match after_modifier(name, "alt") {
            Some(key) => Self::with_modifiers(key, KeyModifiers::ALT),
            None => Self::with_modifiers(name, KeyModifiers::NONE),
        }
    }

    fn with_modifiers(key: &str, modifiers: KeyModifiers) -> Option<Self> {
        let code = read_code(key)?;
        Some(Self::new(code, modifiers))
    }

    /// Whether a Unix terminal sends it as itself. Ctrl-I arrives as Tab, and Ctrl-1 as a digit.
    pub fn reaches_the_app(self) -> bool {
        match (self.modifiers, self.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('i' | 'm')) => false,
            (KeyModifiers::CONTROL, KeyCode::Char(character)) => {
                matches!(character, 'a'..='z' | ' ' | '\\' | ']' | '^' | '_')
            }
            (KeyModifiers::CONTROL, KeyCode::Tab | KeyCode::Enter | KeyCode::Esc) => false,
            // These are how the sequences of other keys start.
            (KeyModifiers::ALT, KeyCode::Char('[' | 'O') | KeyCode::Esc) => false,
            _ => true,
        }
    }

    /// Whether the key types or edits when a field has the focus.
    pub fn is_text(self) -> bool {
        let edits = matches!(
            self.code,
            KeyCode::Char(_) | KeyCode::Left | KeyCode::Right | KeyCode::Home | KeyCode::End
        );
        edits && self.modifiers.is_empty()
    }

    #[cfg(test)]
    pub fn event(self) -> KeyEvent {
        KeyEvent::new(self.code, self.modifiers)
    }
}

/// What follows the modifier and a `-` or `+`, if the name starts with them.
fn after_modifier<'a>(name: &'a str, modifier: &str) -> Option<&'a str> {
    let (head, key) = name.split_once(['-', '+'])?;
    head.eq_ignore_ascii_case(modifier).then_some(key)
}

fn read_code(key: &str) -> Option<KeyCode> {
    for (name, code) in NAMED_KEYS {
        if name.eq_ignore_ascii_case(key) {
            return Some(code);
        }
    }

    if let Ok(character) = key.parse::<char>()
        && !text::is_control(character)
    {
        return Some(KeyCode::Char(character));
    }

    let number = key.strip_prefix(['f', 'F'])?.parse().ok()?;
    FUNCTION_KEYS
        .contains(&number)
        .then_some(KeyCode::F(number))
}

impl fmt::Display for KeyPress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_control = self.modifiers.contains(KeyModifiers::CONTROL);
        if has_control {
            f.write_str("Ctrl-")?;
        }
        if self.modifiers.contains(KeyModifiers::ALT) {
            f.write_str("Alt-")?;
        }

        if let Some((name, _)) = NAMED_KEYS.iter().find(|(_, code)| *code == self.code) {
            return f.write_str(name);
        }
        match self.code {
            KeyCode::Char(letter) if has_control => write!(f, "{}", letter.to_ascii_uppercase()),
            KeyCode::Char(letter) => write!(f, "{letter}"),
            code => write!(f, "{code}"),
        }
    }
}

/// Types or edits with a key, and returns whether the text changed.
pub fn edit_line(input: &mut Input, key: KeyEvent) -> bool {
    let request = word_request(key).or_else(|| to_input_request(&Event::Key(key)));
    let change = request.and_then(|request| input.handle(request));
    change.is_some_and(|change| change.value)
}

/// The input library expects these with Meta, which terminals report as Alt.
fn word_request(key: KeyEvent) -> Option<InputRequest> {
    if key.modifiers != KeyModifiers::ALT {
        return None;
    }
    match key.code {
        KeyCode::Char('b') | KeyCode::Left => Some(InputRequest::GoToPrevWord),
        KeyCode::Char('f') | KeyCode::Right => Some(InputRequest::GoToNextWord),
        KeyCode::Char('d') | KeyCode::Delete => Some(InputRequest::DeleteNextWord),
        KeyCode::Backspace => Some(InputRequest::DeletePrevWord),
        _ => None,
    }
}
