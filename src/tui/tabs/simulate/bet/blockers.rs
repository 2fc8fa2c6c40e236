//! What each card does to the folds, and what the hand at the cursor takes out of the other range.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{lists, seat};
use crate::questions::bet::{Bet, BetHand, BlockerCard};
use crate::report::removed_sheet;
use crate::request::Detail;
use crate::tui::tabs::view::ViewContext;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, side_by_side};
use crate::tui::widgets::cards::card_spans;
use crate::tui::widgets::table::TableWidget;

/// The columns of a card and its change, with a gap.
const CARD_WIDTH: usize = "Ks +10.0 ".len();
/// The list of hands is no wider than this.
const WIDEST_HANDS: u16 = 56;

pub fn draw(
    painter: &mut Painter,
    area: Rect,
    bet: &Bet,
    hands: &[&BetHand],
    cursor: usize,
    context: &ViewContext,
) {
    let adds = bet.blockers.iter().filter(|card| card.change > 0.0);
    let costs = bet.blockers.iter().rev().filter(|card| card.change < 0.0);
    painter.line(
        area,
        0,
        cards_line("Cards that add folds  ", adds, area.width),
    );
    painter.line(
        area,
        1,
        cards_line("Cards that cost folds ", costs, area.width),
    );

    let seat = seat(context);
    let [list, beside] = side_by_side(below(area, 2), (area.width / 2).min(WIDEST_HANDS) - 1);
    lists::draw_hands(painter, list, bet, seat, hands, cursor, context.pointer);
    if let (Some(hand), Some(Detail::Bet(strategies))) =
        (hands.get(cursor).or(hands.last()), context.detail())
    {
        let sheet = removed_sheet(&strategies.removed_by(seat, hand.cards()));
        TableWidget::new(&sheet).draw(painter, beside);
    }
}

fn cards_line<'a>(
    title: &'static str,
    cards: impl Iterator<Item = &'a BlockerCard>,
    width: u16,
) -> Line<'static> {
    let mut line = Line::from(title.dim());
    for card in cards.take(usize::from(width).saturating_sub(title.len()) / CARD_WIDTH) {
        line.extend(card_spans(&card.card));
        line.push_span(format!(" {:<+6.1}", 100.0 * card.change));
    }
    line
}
