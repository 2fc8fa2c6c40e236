//! What the terminal can show. It is judged from the environment, since asking costs a round trip.

use ratatui::style::Color;

use crate::config::{Glyphs, Settings, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    Sixteen,
    /// The 256 of xterm.
    Indexed,
    True,
}

impl Colours {
    /// The most that a terminal with these values of `COLORTERM` and `TERM` claims to show.
    fn claimed(colorterm: &str, term: &str) -> Self {
        if matches!(colorterm, "truecolor" | "24bit") || term.ends_with("-direct") {
            Self::True
        } else if term.contains("256color") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub colours: Colours,
    pub unicode: bool,
    /// Whether its font is likely to have braille dots.
    pub braille: bool,
}

impl Look {
    pub const RICHEST: Self = Self {
        colours: Colours::True,
        unicode: true,
        braille: true,
    };

    pub fn detect(settings: &Settings) -> Self {
        let has_colour = match settings.theme {
            Theme::Auto => variable("NO_COLOR").is_none(),
            Theme::Colour => true,
            Theme::Mono => false,
        };
        let unicode = match settings.glyphs {
            Glyphs::Auto => has_utf8_locale(),
            Glyphs::Unicode => true,
            Glyphs::Ascii => false,
        };

        let term = variable("TERM").unwrap_or_default();
        let colours = if has_colour {
            Colours::claimed(&variable("COLORTERM").unwrap_or_default(), &term)
        } else {
            Colours::None
        };
        let is_linux_console = term == "linux";
        Self {
            colours,
            unicode,
            braille: unicode && !is_linux_console,
        }
    }

    pub fn has_colour(self) -> bool {
        self.colours != Colours::None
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

/// The background of a picture of the screen. A picture has no terminal to lend it colours, so
/// each background brings its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    Dark,
    Light,
}

impl Paper {
    /// As `0xRRGGBB`, like the two below.
    pub fn background(self) -> u32 {
        self.choose(0x15_181f, 0xfb_faf7)
    }

    pub fn text(self) -> u32 {
        self.choose(0xdd_e1e8, 0x20_242c)
    }

    /// A colour of a frame that was drawn in true colour, or `None` for the terminal's default.
    pub fn rgb_of(self, colour: Color) -> Option<u32> {
        Some(match colour {
            Color::Rgb(red, green, blue) => u32::from_be_bytes([0, red, green, blue]),
            Color::Red => self.choose(0xf4_7174, 0xc6_2f35),
            Color::Green => self.choose(0x6f_d08c, 0x1d_7f3f),
            Color::Yellow => self.choose(0xe8_c064, 0x96_6a00),
            Color::Blue => self.choose(0x6c_a9ff, 0x22_5fcc),
            Color::Magenta => self.choose(0xd6_8cf0, 0x9a_35b5),
            Color::Cyan => self.choose(0x4f_cfe0, 0x0a_7f92),
            Color::DarkGray => self.choose(0x7b_8394, 0x86_8c98),
            _ => return None,
        })
    }

    fn choose(self, on_dark: u32, on_light: u32) -> u32 {
        match self {
            Self::Dark => on_dark,
            Self::Light => on_light,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_sixteen_colours_are_used_only_when_claimed() {
        assert_eq!(Colours::claimed("", "xterm"), Colours::Sixteen);
        assert_eq!(Colours::claimed("", "tmux-256color"), Colours::Indexed);
        assert_eq!(Colours::claimed("truecolor", "xterm"), Colours::True);
    }
}
