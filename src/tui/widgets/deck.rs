//! A deck's cards as tiles: a row for each suit, and a column for each rank.

use ratatui::layout::{Rect, Size};

use super::grid::rank_at;
use super::painter::Painter;
use super::tile::Tile;
use crate::cards::{Card, Suit};
use crate::game::Deck;
use crate::tui::theme::Pointer;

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
