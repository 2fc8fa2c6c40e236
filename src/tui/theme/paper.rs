//! The background of a picture of the screen. A picture has no terminal to lend it colours, so
//! each background brings its own.

use ratatui::style::Color;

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
