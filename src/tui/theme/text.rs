//! Styles of text that stands on the terminal's own background.
//!
//! That background may be light or dark, and the app does not ask. So these use only the terminal's
//! named colours, which its user has chosen to read well on it.

use ratatui::style::{Color, Style};

use crate::cards::Suit;

pub const ERROR: Style = Style::new().red().bold();
/// The part of a field that an error is about.
pub const FAULTY_TEXT: Style = Style::new().red().reversed();
/// Something that is easy to overlook, and no error.
pub const NOTICE: Style = Style::new().yellow();
/// Takes the colours off whatever it is added to.
pub const UNCOLOURED: Style = Style::new().fg(Color::Reset).bg(Color::Reset);
/// A line on a chart that is not data.
pub const GUIDE: Color = Color::DarkGray;

/// The parts of a query in its editor.
pub const QUERY_KEYWORD: Style = Style::new().magenta().bold();
pub const QUERY_FUNCTION: Style = Style::new().cyan();
pub const QUERY_LITERAL: Style = Style::new().green();
pub const QUERY_COMMENT: Style = Style::new().dim();

/// Seats take these in turn.
const SEAT_COLOURS: [Color; 6] = [
    Color::Cyan,
    Color::Magenta,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Red,
];

pub fn seat_colour(seat: usize) -> Color {
    SEAT_COLOURS[seat % SEAT_COLOURS.len()]
}

pub fn seat_style(seat: usize) -> Style {
    Style::new().fg(seat_colour(seat))
}

/// The four-colour deck. Spades keep the terminal's text colour.
pub fn suit_style(suit: Suit) -> Style {
    Style::new().fg(match suit {
        Suit::Clubs => Color::Green,
        Suit::Diamonds => Color::Blue,
        Suit::Hearts => Color::Red,
        Suit::Spades => Color::Reset,
    })
}

/// A rise or a fall, in the hues that the heat map of changes has for them.
pub fn change_style(change: f64) -> Style {
    if change > 0.0 {
        Style::new().green()
    } else {
        Style::new().magenta()
    }
}

/// How the cursor of a pane is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The pane has the focus, so the arrows move the cursor.
    Active,
    /// A field has the focus, and Esc leads to this pane.
    Idle,
    /// The pane is only being looked at.
    Hidden,
}

impl Pointer {
    pub fn style(self) -> Style {
        match self {
            Self::Active => Style::new().reversed(),
            Self::Idle => Style::new().underlined(),
            Self::Hidden => Style::new(),
        }
    }

    /// The keys that move the cursor sideways from where the focus is, as a remark.
    pub fn sideways_keys(self) -> &'static str {
        match self {
            Self::Active => "  (Left, Right)",
            Self::Idle => "  (Esc, then Left, Right)",
            Self::Hidden => "",
        }
    }
}
