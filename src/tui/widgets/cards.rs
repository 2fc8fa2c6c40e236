//! Cards at three sizes: as coloured text, as a chip in a line, and as a card.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::border;
use ratatui::text::Span;
use ratatui::widgets::Block;

use super::area::{indented, left, top};
use super::grid::rank_at;
use super::painter::Painter;
use super::tile::Tile;
use crate::cards::{Card, Suit, read_located};
use crate::game::Deck;
use crate::tui::theme::{Look, Pointer, suit_style};

/// A terminal's cells are twice as tall as wide, so this has about the shape of a card.
pub const CARD_SIZE: Size = Size::new(4, 3);

/// The outline of a card that is not out yet.
const DASHED: border::Set = border::Set {
    horizontal_top: "╌",
    horizontal_bottom: "╌",
    vertical_left: "╎",
    vertical_right: "╎",
    ..border::ROUNDED
};

/// Exact cards in their suits' colours, as they were written. Any other text stays plain.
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

/// A sentence with those of its words in colour that are cards.
pub fn sentence_with_cards(text: &str) -> Vec<Span<'static>> {
    text.split_inclusive(' ').flat_map(card_spans).collect()
}

/// Such as `K♠`. In ASCII the painter makes that `Ks`.
pub fn card_name(card: Card) -> String {
    format!("{}{}", card.rank(), suit_symbol(card.suit()))
}

fn suit_symbol(suit: Suit) -> char {
    match suit {
        Suit::Spades => '♠',
        Suit::Hearts => '♥',
        Suit::Diamonds => '♦',
        Suit::Clubs => '♣',
    }
}

/// What a place for a card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardFace {
    Up(Card),
    /// A card of a street that the spot has been stepped back from.
    Later(Card),
    /// A card of a board that is a pattern.
    Unknown,
    Missing,
}

/// The cards as chips with blanks between them, as wide as the room allows.
pub fn chips(look: Look, faces: &[CardFace], room: u16) -> Vec<Span<'static>> {
    /// A name, a blank on each side of it, and the blank before the next chip.
    const PADDED_CHIP: usize = 5;
    let has_room_to_pad = faces.len() * PADDED_CHIP <= usize::from(room) + 1;
    let pad = if has_room_to_pad { " " } else { "" };

    let mut spans = Vec::new();
    for &face in faces {
        let (name, style) = match face {
            CardFace::Up(card) => (card_name(card), look.card_face(card.suit())),
            CardFace::Later(card) => (card_name(card), Style::new().dim()),
            CardFace::Unknown => ("??".to_owned(), look.muted_fill().style),
            CardFace::Missing => continue,
        };
        if !spans.is_empty() {
            spans.push(" ".into());
        }
        spans.push(Span::styled(format!("{pad}{name}{pad}"), style));
    }
    spans
}

/// The columns that a row of this many cards takes.
pub const fn row_width(cards: usize) -> u16 {
    cards as u16 * (CARD_SIZE.width + 1) - 1
}

/// Draws cards side by side, from the top left of the area.
pub fn draw_cards(painter: &mut Painter, area: Rect, faces: &[CardFace]) {
    let mut rest = top(area, CARD_SIZE.height);
    for &face in faces {
        draw_card(painter, left(rest, CARD_SIZE.width), face);
        rest = indented(rest, CARD_SIZE.width + 1);
    }
}

fn draw_card(painter: &mut Painter, place: Rect, face: CardFace) {
    let look = painter.look();
    let outline = if look.braille { DASHED } else { border::PLAIN };
    let outline = Block::bordered().border_set(outline).dim();
    let middle = left(indented(place, 1), 2);

    match face {
        CardFace::Up(card) => {
            painter.fill(place, look.card_face(card.suit()));
            painter.line(place, 0, card_name(card));
            painter.right_aligned(place, CARD_SIZE.height - 1, card_name(card));
        }
        CardFace::Later(card) => {
            painter.widget(place, outline);
            painter.line(middle, 1, card_name(card));
        }
        CardFace::Unknown => {
            painter.fill(place, look.muted_fill().style);
            painter.line(middle, 1, "??");
        }
        CardFace::Missing => painter.widget(place, outline),
    }
}

/// From the top down.
const SUIT_ROWS: [Suit; Suit::COUNT] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

pub const DECK_ROWS: u16 = Suit::COUNT as u16;

const LARGEST_TILE: Size = Size::new(12, 4);

pub fn card_at(row: usize, column: usize) -> Card {
    Card::new(rank_at(column), SUIT_ROWS[row])
}

/// The deck with its place on the screen. Its tiles are as large as that allows.
#[derive(Clone, Copy)]
pub struct DeckWidget {
    area: Rect,
    columns: u16,
    pub tile: Size,
}

impl DeckWidget {
    pub fn filling(area: Rect, deck: Deck) -> Self {
        let columns = deck.rank_count() as u16;
        let tile = Size {
            width: (area.width / columns).clamp(1, LARGEST_TILE.width),
            height: (area.height / DECK_ROWS).clamp(1, LARGEST_TILE.height),
        };
        Self {
            area,
            columns,
            tile,
        }
    }

    pub fn rows(self) -> u16 {
        DECK_ROWS * self.tile.height
    }

    /// The place of each card.
    fn places(self) -> impl Iterator<Item = (Card, Rect)> {
        let place = move |row: u16, column: u16| Rect {
            x: self.area.x + column * self.tile.width,
            y: self.area.y + row * self.tile.height,
            width: self.tile.width,
            height: self.tile.height,
        };
        (0..DECK_ROWS).flat_map(move |row| {
            (0..self.columns).map(move |column| {
                let card = card_at(row.into(), column.into());
                (card, place(row, column).intersection(self.area))
            })
        })
    }

    /// Draws each card's tile, with its text this many columns in.
    pub fn draw(
        self,
        painter: &mut Painter,
        indent: u16,
        cursor: (Card, Pointer),
        tile_of: impl Fn(Card) -> Tile,
    ) {
        let (chosen, pointer) = cursor;
        for (card, place) in self.places() {
            let pointer = if card == chosen {
                pointer
            } else {
                Pointer::Hidden
            };
            let tile = tile_of(card).at(card.suit().index(), card.rank().index());
            tile.draw(painter, place, indent, pointer);
        }
    }
}
