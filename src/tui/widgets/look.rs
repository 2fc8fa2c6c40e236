//! What the terminal can show. It is judged from the environment, since asking costs a round trip.

use crate::config::{Glyphs, Settings, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub colour: bool,
    pub unicode: bool,
    /// Whether its font is likely to have braille dots.
    pub braille: bool,
}

impl Look {
    pub fn detect(settings: &Settings) -> Self {
        let colour = match settings.theme {
            Theme::Auto => variable("NO_COLOR").is_none(),
            Theme::Colour => true,
            Theme::Mono => false,
        };
        let unicode = match settings.glyphs {
            Glyphs::Auto => has_utf8_locale(),
            Glyphs::Unicode => true,
            Glyphs::Ascii => false,
        };
        let is_linux_console = variable("TERM").is_some_and(|term| term == "linux");
        Self {
            colour,
            unicode,
            braille: unicode && !is_linux_console,
        }
    }

    pub fn in_ascii(self) -> Self {
        Self {
            unicode: false,
            braille: false,
            ..self
        }
    }

    /// The text with each `+/-` in the best glyphs that there are.
    pub fn with_plus_minus(self, text: &str) -> String {
        text.replace("+/-", if self.unicode { "±" } else { "+-" })
    }
}

/// An environment variable, unless it is empty.
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn has_utf8_locale() -> bool {
    // POSIX lets the first of these that is set decide. Windows sets none, and has Unicode.
    match ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable)
    {
        Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
        None => cfg!(windows),
    }
}
