//! The board as cards: large ones beside the spot, or chips in place of its text.

use crate::tui::form::just_cards;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::game::Dealing;
use crate::text;
use crate::tui::form::Entry;
use crate::tui::theme::NOTICE;
use crate::tui::widgets::Painter;
use crate::tui::widgets::cards::{CARD_SIZE, CardFace, draw_cards, row_width};
use crate::tui::workspace::Workspace;

pub const LARGE_BOARD_WIDTH: u16 = row_width(Dealing::FULL_BOARD);

/// A board's cards, if its text is just cards. Those of later streets than the spot's are marked.
pub fn exact_faces(entry: Entry, workspace: &Workspace) -> Option<Vec<CardFace>> {
    let spot = workspace.spot();
    let cards = just_cards(workspace.forms().text(entry), Dealing::FULL_BOARD).filter(|cards| !cards.is_empty())?;
    let earlier = spot
        .earlier_street
        .filter(|_| matches!(entry, Entry::BOARD | Entry::BOARD2));
    let cards_out = earlier.map_or(cards.len(), |street| street.cards());

    let face = |(index, card)| {
        if index < cards_out {
            CardFace::Up(card)
        } else {
            CardFace::Later(card)
        }
    };
    Some(cards.into_iter().enumerate().map(face).collect())
}

pub fn draw_large(painter: &mut Painter, area: Rect, workspace: &Workspace) {
    let pattern = workspace.runs().readings().board_pattern();
    let mut faces = exact_faces(Entry::BOARD, workspace).unwrap_or_default();
    let is_start_of_flop = !faces.is_empty();
    if let Some(pattern) = pattern {
        faces.resize(pattern.hands.layout().cards(), CardFace::Unknown);
    }

    let spot = workspace.spot();
    let caption = if let Some(street) = spot.earlier_street {
        Span::styled(format!("stepped back: {}", street.name()), NOTICE)
    } else if pattern.is_some() && is_start_of_flop {
        "the rest of the flop is to come".dim()
    } else if let Some(pattern) = pattern {
        Span::styled(
            format!("any of {}", text::counted(pattern.hands.count(), "board")),
            NOTICE,
        )
    } else {
        let street = spot.streets_up_to(faces.len()).pop();
        street.map_or("", |street| street.name()).dim()
    };

    faces.resize(Dealing::FULL_BOARD, CardFace::Missing);
    draw_cards(painter, area, &faces);
    painter.line(area, CARD_SIZE.height, caption);
}
