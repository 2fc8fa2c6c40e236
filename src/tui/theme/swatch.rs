//! A background colour, chosen three times over: in true colour, of 256 and of the sixteen.

use ratatui::style::{Color, Style};

use super::look::Colours;

/// White and black of the 256. Unlike those of the sixteen, no terminal's theme changes them.
const INDEXED_WHITE: u8 = 231;
const INDEXED_BLACK: u8 = 16;

/// The brightness, out of 255, from which black text reads better than white.
const BRIGHT: f64 = 128.0;

#[derive(Clone, Copy)]
pub struct Swatch {
    rgb: u32,
    indexed: u8,
    named: Color,
}

impl Swatch {
    pub const fn new(rgb: u32, indexed: u8, named: Color) -> Self {
        Self {
            rgb,
            indexed,
            named,
        }
    }

    pub fn colour(self, colours: Colours) -> Color {
        match colours {
            Colours::None => Color::Reset,
            Colours::Sixteen => self.named,
            Colours::Indexed => Color::Indexed(self.indexed),
            Colours::True => Color::from_u32(self.rgb),
        }
    }

    /// This colour behind black or white text. With both set, the terminal's theme cannot matter.
    pub fn behind_text(self, colours: Colours) -> Style {
        let is_bright = match colours {
            Colours::None | Colours::Sixteen => self.is_named_colour_bright(),
            Colours::Indexed | Colours::True => self.brightness() >= BRIGHT,
        };
        let text = if is_bright {
            Self::new(0x10_1418, INDEXED_BLACK, Color::Black)
        } else {
            Self::new(0xff_ffff, INDEXED_WHITE, Color::White)
        };
        Style::new()
            .fg(text.colour(colours))
            .bg(self.colour(colours))
    }

    /// The eye is most sensitive to green. The weights are those of ITU-R BT.601.
    fn brightness(self) -> f64 {
        let [_, red, green, blue] = self.rgb.to_be_bytes().map(f64::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    }

    fn is_named_colour_bright(self) -> bool {
        !matches!(
            self.named,
            Color::Black | Color::DarkGray | Color::Blue | Color::Magenta | Color::Red
        )
    }
}
