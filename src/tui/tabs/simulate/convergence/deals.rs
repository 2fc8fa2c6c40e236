//! The first deals of a sample: the cards, who won, and one player's running count.

use ratatui::layout::Rect;

use crate::engine::ShownDeal;
use crate::report::{Column, Sheet, count};
use crate::tui::form::SpotForm;
use crate::tui::theme::Pointer;
use crate::tui::widgets::Painter;
use crate::tui::widgets::table::TableWidget;

/// The latest deals are kept in view.
pub fn draw(painter: &mut Painter, area: Rect, deals: &[ShownDeal], seat: usize, spot: &SpotForm) {
    let seats = deals[0].hands.len();
    let seat = seat.min(seats - 1);
    let mut columns = vec![Column::right("Deal")];
    columns.extend((0..seats).map(|seat| Column::left(spot.seat_label(seat))));
    columns.extend([
        Column::left("Board"),
        Column::left("Won by"),
        Column::left(format!("Pots of {}", spot.seat_label(seat))),
    ]);

    let mut pots = 0.0;
    let row = |(deal, number): (&ShownDeal, u32)| {
        pots += deal.shares[seat];
        let winners = (0..seats)
            .filter(|&seat| deal.shares[seat] > 0.0)
            .map(|seat| spot.seat_label(seat));
        let mut cells = vec![number.to_string()];
        cells.extend(deal.hands.iter().map(|hand| hand.spelled()));
        cells.extend([
            Vec::from_iter(deal.boards.iter().map(|board| board.spelled())).join(" "),
            Vec::from_iter(winners).join(", "),
            format!(
                "{} of {number}: {:.0}%",
                count(pots),
                100.0 * pots / f64::from(number)
            ),
        ]);
        cells
    };
    let mut sheet = Sheet::new(columns, deals.iter().zip(1..).map(row)).without_empty_columns();

    // Where there is no room for all the hands, the other players' go first.
    for other in (0..seats).rev().filter(|&other| other != seat) {
        if !TableWidget::new(&sheet).fits(painter.look(), area) {
            sheet.remove_column(1 + other);
        }
    }
    TableWidget::new(&sheet)
        .cursor(deals.len() - 1, Pointer::Hidden)
        .draw(painter, area);
}
