//! A key press, as it is matched, shown and written in the settings.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

#[rustfmt::skip]
const NAMES: [(&str, KeyCode); 13] = [
    ("Tab", KeyCode::Tab), ("Shift-Tab", KeyCode::BackTab), ("Enter", KeyCode::Enter), ("Esc", KeyCode::Esc), ("Space", KeyCode::Char(' ')),
    ("Up", KeyCode::Up), ("Down", KeyCode::Down), ("Left", KeyCode::Left), ("Right", KeyCode::Right),
    ("PgUp", KeyCode::PageUp), ("PgDn", KeyCode::PageDown), ("Home", KeyCode::Home), ("End", KeyCode::End),
];

impl Key {
    pub fn of(event: KeyEvent) -> Self {
        let modifiers = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        // A terminal sends the same byte for Ctrl-_, Ctrl-/ and Ctrl-7.
        let is_undo =
            modifiers == KeyModifiers::CONTROL && matches!(event.code, KeyCode::Char('7' | '/'));
        Self {
            code: if is_undo {
                KeyCode::Char('_')
            } else {
                event.code
            },
            modifiers,
        }
    }

    /// Reads `x`, `Ctrl-P`, `alt-left` or `F2`.
    pub fn read(name: &str) -> Option<Self> {
        let after = |lead: &str| {
            name.get(..lead.len())
                .filter(|head| head.replace('+', "-").eq_ignore_ascii_case(lead))
                .map(|_| &name[lead.len()..])
        };
        let (modifiers, rest) = match (after("ctrl-"), after("alt-")) {
            (Some(rest), _) => (KeyModifiers::CONTROL, rest.to_ascii_lowercase()),
            (_, Some(rest)) => (KeyModifiers::ALT, rest.to_owned()),
            _ => (KeyModifiers::NONE, name.to_owned()),
        };
        let code = match (
            NAMES
                .iter()
                .find(|known| known.0.eq_ignore_ascii_case(&rest)),
            rest.parse::<char>(),
        ) {
            (Some(known), _) => known.1,
            (_, Ok(letter)) if !crate::text::is_control(letter) => KeyCode::Char(letter),
            _ => KeyCode::F(
                rest.strip_prefix(['f', 'F'])?
                    .parse()
                    .ok()
                    .filter(|number| (1..=12).contains(number))?,
            ),
        };
        Some(Self { code, modifiers })
    }

    /// Whether the key types or edits when a field has the focus.
    pub fn is_text(self) -> bool {
        matches!(
            self.code,
            KeyCode::Char(_) | KeyCode::Left | KeyCode::Right | KeyCode::Home | KeyCode::End
        ) && self.modifiers.is_empty()
    }

    #[cfg(test)]
    pub fn event(self) -> KeyEvent {
        KeyEvent::new(self.code, self.modifiers)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let control = self.modifiers.contains(KeyModifiers::CONTROL);
        let name = match (NAMES.iter().find(|known| known.1 == self.code), self.code) {
            (Some(known), _) => known.0.to_owned(),
            (_, KeyCode::Char(letter)) => if control {
                letter.to_ascii_uppercase()
            } else {
                letter
            }
            .to_string(),
            (_, code) => code.to_string(),
        };
        write!(
            f,
            "{}{}{name}",
            if control { "Ctrl-" } else { "" },
            if self.modifiers.contains(KeyModifiers::ALT) {
                "Alt-"
            } else {
                ""
            }
        )
    }
}
