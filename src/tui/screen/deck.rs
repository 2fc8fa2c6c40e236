//! The deck that cards are picked from.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::cards::Card;
use crate::tui::form::Entry;
use crate::tui::overlay::DeckPicker;
use crate::tui::theme::{Fill, Look, NOTICE, Pointer, suit_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, top};
use crate::tui::widgets::cards::{CardFace, card_name, chips};
use crate::tui::widgets::deck::{DECK_ROWS, DeckWidget};
use crate::tui::widgets::frame::title;
use crate::tui::widgets::tile::Tile;

/// The fields to pick for, and a blank row.
const ROWS_ABOVE: u16 = 2;
const TILE_ROWS: u16 = 2 * DECK_ROWS;

/// The last row has the cards that are picked.
pub const ROWS: u16 = ROWS_ABOVE + TILE_ROWS + 1;

pub fn draw(painter: &mut Painter, area: Rect, picker: &DeckPicker) {
    let look = painter.look();
    let mut targets = Line::from("For ".dim());
    for &target in picker.targets() {
        let name = target_name(target);
        targets.push_span(if target == picker.target() {
            title(look, &name, true)
        } else {
            format!(" {name} ").into()
        });
    }
    painter.line(area, 0, targets);

    let picked = picker.picked().unwrap_or_default();
    let taken = picker.taken_elsewhere();
    let tile_of = |card: Card| {
        let style = if picked.contains(&card) {
            look.card_face(card.suit())
        } else if taken.contains(card) {
            return Tile::new("··", Fill::EMPTY);
        } else {
            suit_style(card.suit())
        };
        Tile::new(card_name(card), Fill { style, mark: None })
    };
    let deck = DeckWidget::filling(top(below(area, ROWS_ABOVE), TILE_ROWS), picker.deck());
    deck.draw(painter, 1, (picker.cursor(), Pointer::Active), tile_of);

    painter.line(area, ROWS - 1, last_line(look, picker, area.width));
}

fn target_name(target: Entry) -> String {
    match target {
        Entry::Range(row) => format!("Player {}", row + 1),
        _ => target.label().to_owned(),
    }
}

fn last_line(look: Look, picker: &DeckPicker, width: u16) -> Vec<Span<'static>> {
    if let Some(refusal) = picker.refusal() {
        return vec![Span::styled(refusal.to_owned(), NOTICE)];
    }
    match picker.picked() {
        None => vec![Span::styled(
            "Picking a card replaces the text of this field",
            NOTICE,
        )],
        Some(cards) if cards.is_empty() => vec![Span::styled("No cards yet", Style::new().dim())],
        Some(cards) => {
            let faces: Vec<CardFace> = cards.into_iter().map(CardFace::Up).collect();
            chips(look, &faces, width)
        }
    }
}
