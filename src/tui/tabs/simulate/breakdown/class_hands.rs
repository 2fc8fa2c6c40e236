//! The hands of the class at the cursor, on the grid or as a list.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::ClassEquity;
use crate::cards::CardSet;
use crate::game::{Deck, Game};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{GAP, below, indented};
use crate::tui::widgets::cards::card_spans;
use crate::tui::widgets::grid::{GridWidget, RangeCells, SMALLEST_GRID};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandsAs {
    Grid,
    List,
}

impl HandsAs {
    /// One key goes from no hands to the grid, if the game has one, then to the list, and back.
    pub fn after(shown: Option<Self>, game: Game) -> Option<Self> {
        match shown {
            None if game.has_grid() => Some(Self::Grid),
            None | Some(Self::Grid) => Some(Self::List),
            Some(Self::List) => None,
        }
    }

    /// `has_one_board` is false over a pattern and over all flops, where a class has no set hands.
    pub fn draw(
        self,
        painter: &mut Painter,
        area: Rect,
        deck: Deck,
        class: &ClassEquity,
        has_one_board: bool,
    ) {
        let fits_grid = area.width >= SMALLEST_GRID.width && area.height >= SMALLEST_GRID.height;
        if class.hands.is_empty() {
            let reason = if !has_one_board {
                "Give a board of exact cards to see a class's hands."
            } else if class.share > 0.0 {
                "This range has too many hands to show."
            } else {
                "This player has no hand in this class."
            };
            painter.paragraph(below(area, 1), [reason.dim().into()]);
        } else if self == Self::Grid && fits_grid {
            draw_grid(painter, area, deck, class);
        } else {
            draw_list(painter, area, class);
        }
    }
}

fn draw_grid(painter: &mut Painter, area: Rect, deck: Deck, class: &ClassEquity) {
    let hands = class
        .hands
        .iter()
        .map(|(hand, weight)| (hand.cards(), *weight));
    let cells = RangeCells::new(hands, CardSet::EMPTY);
    let grid = GridWidget::filling(area, deck);
    let look = painter.look();
    grid.draw(painter, |cell| cells.tile(look, grid, cell));
}

/// Fills the area with hands in columns. If they do not all fit, it takes them evenly from the class.
fn draw_list(painter: &mut Painter, area: Rect, class: &ClassEquity) {
    let hands = &class.hands;
    let list = below(area, 1);
    let width = 2 * hands[0].0.cards().len() as u16 + GAP;
    let room = usize::from(list.height * ((list.width + GAP) / width));
    let shown = hands.len().min(room);

    let heading = if (shown as f64) < class.combos {
        format!("{shown} of its hands, evenly spread")
    } else {
        "Its hands".to_owned()
    };
    painter.line(area, 0, heading.dim());
    for place in 0..shown {
        let (hand, _) = hands[place * hands.len() / shown];
        let place = place as u16;
        let column = indented(list, place / list.height * width);
        painter.line(column, place % list.height, card_spans(&hand.to_string()));
    }
}
