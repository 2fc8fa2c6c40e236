//! Filled cells: the scales of the heat maps, the faces of cards, and the marks for no colour.
//!
//! No scale sets red against green. Equity runs from dark purple to bright yellow, so that it also
//! reads by brightness alone, and a change is purple or green.

use ratatui::style::{Color, Style};

use super::look::{Colours, Look};
use super::text::seat_style;
use crate::cards::Suit;
use crate::ppl::Action;

/// Equity is shown in steps of ten points. Finer ones would flicker while a run is sampled.
pub const EQUITY_STEPS: usize = 10;

const EQUITY: [Swatch; EQUITY_STEPS] = [
    Swatch::new(0x48_1f70, 54, Color::Magenta),
    Swatch::new(0x45_3a8c, 55, Color::Magenta),
    Swatch::new(0x39_569c, 25, Color::Blue),
    Swatch::new(0x2b_709e, 31, Color::Blue),
    Swatch::new(0x21_8896, 30, Color::Cyan),
    Swatch::new(0x2c_ad94, 36, Color::Cyan),
    Swatch::new(0x45_c17c, 41, Color::Green),
    Swatch::new(0x7f_d35b, 77, Color::Green),
    Swatch::new(0xbb_df3f, 148, Color::LightYellow),
    Swatch::new(0xf5_e63c, 226, Color::LightYellow),
];

/// Without colour, each of these stands for two steps of equity.
const SHADES: [char; EQUITY_STEPS / 2] = ['·', '░', '▒', '▓', '█'];

/// A change is shown in this many steps up, and as many down.
pub const CHANGE_STEPS: usize = 4;

const RISES: [Swatch; CHANGE_STEPS] = [
    Swatch::new(0x3d_6655, 23, Color::Cyan),
    Swatch::new(0x2e_8a5f, 29, Color::Cyan),
    Swatch::new(0x54_c46f, 77, Color::Green),
    Swatch::new(0xbb_e84f, 154, Color::LightGreen),
];

const FALLS: [Swatch; CHANGE_STEPS] = [
    Swatch::new(0x57_5078, 60, Color::Blue),
    Swatch::new(0x62_48a0, 61, Color::Blue),
    Swatch::new(0x7c_3bc0, 92, Color::Magenta),
    Swatch::new(0xa6_22c8, 128, Color::Magenta),
];

const NEUTRAL: Swatch = Swatch::new(0x51_5866, 240, Color::DarkGray);

const WHOLE: Swatch = Swatch::new(0x11_7f74, 30, Color::Blue);
/// For up to a third of a cell's weight, up to two thirds, and more.
const PARTS: [Swatch; 3] = [
    Swatch::new(0xc4_e6ee, 153, Color::Cyan),
    Swatch::new(0x8c_cfdc, 117, Color::Cyan),
    Swatch::new(0x55_b8c0, 74, Color::Cyan),
];
const BLOCKED: Swatch = Swatch::new(0xf0_a03c, 214, Color::Yellow);
const SELECTED_HELD: Swatch = Swatch::new(0x9b_36b8, 127, Color::Magenta);
const SELECTED_ABSENT: Swatch = Swatch::new(0xe6_bdf0, 183, Color::LightMagenta);

const CURSOR: Swatch = Swatch::new(0xff_ffff, 231, Color::White);
const ACCENT: Swatch = Swatch::new(0x2f_7de1, 33, Color::Cyan);

/// Darker forms of the seats' colours, in the same order.
const SEATS: [Swatch; 6] = [
    Swatch::new(0x1d_7386, 24, Color::Cyan),
    Swatch::new(0x83_408c, 96, Color::Magenta),
    Swatch::new(0x35_7741, 28, Color::Green),
    Swatch::new(0x86_6d22, 94, Color::Yellow),
    Swatch::new(0x39_599f, 61, Color::Blue),
    Swatch::new(0x93_4040, 124, Color::Red),
];

/// The sizes of a bet or a raise, smallest first, each with its mark.
const SIZES: [(Swatch, char); 5] = [
    (Swatch::new(0xf2_b84b, 221, Color::LightYellow), '+'),
    (Swatch::new(0xec_8136, 208, Color::Yellow), '*'),
    (Swatch::new(0xd6_4534, 160, Color::LightRed), '#'),
    (Swatch::new(0x9e_2438, 88, Color::Red), '%'),
    (Swatch::new(0xf2_9cb8, 218, Color::LightMagenta), '&'),
];
const ALL_IN: Swatch = Swatch::new(0x8a_2fb8, 91, Color::Magenta);
const CALL: Swatch = Swatch::new(0x2b_70c4, 26, Color::Blue);
const CHECK: Swatch = Swatch::new(0x55_b8c0, 74, Color::Cyan);

/// How a cell looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fill {
    pub style: Style,
    /// A character in the cell that tells it apart, where its style may not.
    pub mark: Option<char>,
}

impl Fill {
    /// A cell with nothing in it but its name.
    pub const EMPTY: Self = Self::styled(Style::new().dim());

    const fn styled(style: Style) -> Self {
        Self { style, mark: None }
    }

    const fn marked(style: Style, mark: char) -> Self {
        Self {
            style,
            mark: Some(mark),
        }
    }
}

/// Darkens a fill a little, for every other cell of a heat map, so that neighbours of one colour
/// stay apart. Only true colour has steps that fine.
pub fn checkered(mut fill: Fill) -> Fill {
    const KEPT: f64 = 0.92;
    if let Some(Color::Rgb(red, green, blue)) = fill.style.bg {
        let [red, green, blue] = [red, green, blue].map(|part| (KEPT * f64::from(part)) as u8);
        fill.style.bg = Some(Color::Rgb(red, green, blue));
    }
    fill
}

/// How much of a cell of the grid a range holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    Nothing,
    /// This share of its weight.
    Part(f64),
    Whole,
}

/// The style of a cell that stands out where there is no colour.
const SOLID: Style = Style::new().reversed();
const PLAIN: Style = Style::new();

impl Look {
    /// The swatch, or without colour what stands in for it.
    fn fill(self, swatch: Swatch, without_colour: Fill) -> Fill {
        match self.colours {
            Colours::None => without_colour,
            colours => Fill::styled(swatch.behind_text(colours)),
        }
    }

    pub fn equity_fill(self, equity: f64) -> Fill {
        let step = ((equity * EQUITY_STEPS as f64) as usize).min(EQUITY_STEPS - 1);
        self.fill(EQUITY[step], Fill::marked(PLAIN, SHADES[step / 2]))
    }

    /// A rise of so many steps, or with a negative number a fall.
    pub fn change_fill(self, steps: isize) -> Fill {
        let size = steps.unsigned_abs().min(CHANGE_STEPS);
        let is_large = size > CHANGE_STEPS / 2;
        match steps.signum() {
            1 if is_large => self.fill(RISES[size - 1], Fill::styled(SOLID)),
            1 => self.fill(RISES[size - 1], Fill::styled(PLAIN)),
            -1 if is_large => self.fill(FALLS[size - 1], Fill::styled(PLAIN.underlined())),
            -1 => self.fill(FALLS[size - 1], Fill::styled(PLAIN)),
            _ => self.fill(NEUTRAL, Fill::styled(PLAIN)),
        }
    }

    pub fn range_fill(self, holds: Holds) -> Fill {
        match holds {
            Holds::Nothing => Fill::EMPTY,
            Holds::Part(share) => {
                let step = ((share * PARTS.len() as f64) as usize).min(PARTS.len() - 1);
                self.fill(
                    PARTS[step],
                    Fill::marked(PLAIN.underlined(), SHADES[step + 1]),
                )
            }
            Holds::Whole => self.fill(WHOLE, Fill::styled(SOLID)),
        }
    }

    /// The flag on a cell that has lost hands to cards that are seen.
    pub fn blocked_flag(self) -> Fill {
        Fill::marked(self.fill(BLOCKED, Fill::styled(PLAIN.bold())).style, '×')
    }

    /// A cell that is there, but does not count just now.
    pub fn muted_fill(self) -> Fill {
        self.fill(NEUTRAL, Fill::styled(PLAIN.dim()))
    }

    /// A cell in the block that the grid editor is about to paint.
    pub fn selected_fill(self, holds: Holds) -> Fill {
        match holds {
            Holds::Nothing => self.fill(SELECTED_ABSENT, Fill::marked(PLAIN, '@')),
            Holds::Part(_) | Holds::Whole => self.fill(SELECTED_HELD, Fill::marked(SOLID, '@')),
        }
    }

    /// Without colour, it is added to the cell's own style.
    pub fn cursor_fill(self) -> Fill {
        let style = self.fill(CURSOR, Fill::styled(PLAIN.underlined())).style;
        Fill::marked(style.bold().not_dim(), '◂')
    }

    /// `size` counts the sizes of a bet or a raise from the smallest, which is 0.
    pub fn action_fill(self, action: Action, size: usize) -> Fill {
        match action {
            Action::AllIn => self.fill(ALL_IN, Fill::marked(SOLID, '!')),
            Action::Raise => {
                let (swatch, mark) = SIZES[size % SIZES.len()];
                self.fill(swatch, Fill::marked(SOLID, mark))
            }
            Action::Call => self.fill(CALL, Fill::marked(PLAIN, '=')),
            Action::Check => self.fill(CHECK, Fill::marked(PLAIN, '-')),
            Action::Fold => Fill::EMPTY,
        }
    }

    /// A card of the four-colour deck.
    pub fn card_face(self, suit: Suit) -> Style {
        let swatch = match suit {
            Suit::Spades => Swatch::new(0x4a_5162, 239, Color::DarkGray),
            Suit::Hearts => Swatch::new(0xcf_3a3f, 160, Color::Red),
            Suit::Diamonds => Swatch::new(0x27_68d4, 26, Color::Blue),
            Suit::Clubs => Swatch::new(0x22_8a4b, 28, Color::Green),
        };
        self.fill(swatch, Fill::styled(SOLID)).style.bold()
    }

    /// A bar or a band in a seat's colour, with text or a line on it.
    pub fn seat_fill(self, seat: usize) -> Style {
        self.fill(SEATS[seat % SEATS.len()], Fill::styled(SOLID))
            .style
    }

    /// What a band on a chart is filled with. None of the sixteen colours is faint enough to lie
    /// behind a line, so there it is a shade.
    pub fn band_fill(self, seat: usize) -> Fill {
        if self.colours >= Colours::Indexed {
            Fill::styled(self.seat_fill(seat))
        } else {
            Fill::marked(seat_style(seat), if self.braille { '░' } else { '.' })
        }
    }

    /// The same colour as text, for the glyphs that fill part of a cell.
    pub fn seat_fill_edge(self, seat: usize) -> Style {
        Style::new().fg(SEATS[seat % SEATS.len()].colour(self.colours))
    }

    /// The name of the current tab, or of the pane with the focus.
    pub fn accent_fill(self) -> Style {
        self.fill(ACCENT, Fill::styled(SOLID)).style.bold()
    }

    /// The frame around the focus, and the names of keys.
    pub fn accent(self) -> Style {
        Style::new().fg(ACCENT.colour(self.colours))
    }
}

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
