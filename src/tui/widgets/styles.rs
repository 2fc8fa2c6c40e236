//! How things are shown in every panel: seats, suits, equities and the cursor.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::cards::{Suit, read_located};

/// Seats take these in turn. They are the terminal's own colours, without black and white.
const SEAT_COLOURS: [Color; 6] = [
    Color::Cyan,
    Color::Magenta,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Red,
];

pub fn seat_style(seat: usize) -> Style {
    Style::new().fg(SEAT_COLOURS[seat % SEAT_COLOURS.len()])
}

/// The four-colour deck. Spades keep the terminal's text colour, which reads on any background.
pub fn suit_style(suit: Suit) -> Style {
    Style::new().fg(match suit {
        Suit::Clubs => Color::Green,
        Suit::Diamonds => Color::Blue,
        Suit::Hearts => Color::Red,
        Suit::Spades => Color::Reset,
    })
}

/// From red, through plain for about even chances, to green.
pub fn equity_style(equity: f64) -> Style {
    match equity {
        0.75.. => Style::new().green().bold(),
        0.55.. => Style::new().green(),
        0.45.. => Style::new(),
        0.25.. => Style::new().yellow(),
        _ => Style::new().red(),
    }
}

/// Exact cards in their suits' colours. Any other text stays plain.
pub fn card_spans(text: &str) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    let mut done = 0;
    for (card, bytes) in read_located(text).unwrap_or_default() {
        spans.push(Span::raw(text[done..bytes.start].to_owned()));
        done = bytes.end;
        spans.push(Span::styled(
            text[bytes].to_owned(),
            suit_style(card.suit()),
        ));
    }
    spans.push(Span::raw(text[done..].to_owned()));
    spans
}

/// How the cursor on the results is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The results have the focus, so the arrows move the cursor.
    Active,
    /// A field has the focus, so the mark is fainter.
    Idle,
}

impl Pointer {
    pub fn style(self) -> Style {
        match self {
            Self::Active => Style::new().reversed(),
            Self::Idle => Style::new().underlined(),
        }
    }

    /// The keys that move the cursor sideways from where the focus is.
    pub fn sideways_keys(self) -> &'static str {
        match self {
            Self::Active => "Left, Right",
            Self::Idle => "Esc, then Left, Right",
        }
    }
}

/// The decimals of an equity in a narrow column: one, unless the error is half a point or more.
pub fn equity_decimals(std_error: f64) -> usize {
    const HALF_A_POINT: f64 = 0.005;
    usize::from(std_error < HALF_A_POINT)
}
