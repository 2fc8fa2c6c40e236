//! Equity by hand: a heat map in hold'em, and a sorted list in other games.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::grid::grid_width;
use super::paint::{Painter, beside, cards, heat, scroll};
use crate::analysis::HandEquities;
use crate::range::GridCell;
use crate::report::{estimate, hand_sheet};
use crate::text;

impl Painter<'_> {
    pub fn hands(&mut self, area: Rect, equities: &HandEquities) {
        if equities
            .hands
            .first()
            .is_some_and(|hand| hand.cards.len() == 2)
        {
            self.heat_map(area, equities)
        } else {
            self.hand_list(area, equities)
        }
    }

    fn heat_map(&mut self, area: Rect, equities: &HandEquities) {
        let mut sums = [(0.0, 0.0); 169];
        for hand in &equities.hands {
            let sum = &mut sums[GridCell::of(hand.cards).index()];
            *sum = (sum.0 + hand.weight * hand.equity, sum.1 + hand.weight);
        }
        let mean = |cell: GridCell| {
            Some(sums[cell.index()])
                .filter(|sum| sum.1 > 0.0)
                .map(|sum| sum.0 / sum.1)
        };
        let (named, cursor) = (
            area.width >= grid_width(8) + 24,
            GridCell {
                row: self.app.cursor.0.min(12),
                column: self.app.cursor.1.min(12),
            },
        );
        let width = if named { 8 } else { 4 };
        let (grid, side) = beside(area, grid_width(width));
        self.grid(grid, width.into(), Some(cursor), |cell| match mean(cell) {
            Some(equity) if named => {
                Span::styled(format!("{cell:<3} {:>3.0}", 100.0 * equity), heat(equity))
            }
            Some(equity) => Span::styled(format!("{:.0}", 100.0 * equity), heat(equity)),
            None => "·".dim(),
        });
        self.line(
            side,
            0,
            mean(cursor)
                .map_or(format!("{cursor}: not in range"), |equity| {
                    format!("{cursor}: {:.1}%", 100.0 * equity)
                })
                .bold(),
        );
        for (hand, y) in equities
            .hands
            .iter()
            .filter(|hand| GridCell::of(hand.cards) == cursor)
            .zip(1..)
        {
            self.line(
                side,
                y,
                [
                    cards(&hand.hand),
                    vec![format!(" {}", estimate(hand.equity, hand.std_error)).into()],
                ]
                .concat(),
            );
        }
        self.line(side, 13, "Suited: upper right".dim());
    }

    fn hand_list(&mut self, area: Rect, equities: &HandEquities) {
        let (all, cursor, room) = (
            &equities.hands,
            self.app.cursor.0,
            usize::from(area.height.saturating_sub(1)),
        );
        let first = scroll(cursor, all.len(), room);
        let (_, width) = self.sheet(
            area,
            &hand_sheet(&all[first..all.len().min(first + room)]),
            cursor.checked_sub(first),
        );
        let side = beside(area, width).1;
        self.line(
            side,
            0,
            format!(
                "{} of {} classes",
                text::grouped(cursor as u64 + 1),
                text::grouped(all.len() as u64)
            )
            .dim(),
        );
        for (share, y) in [0.1, 0.25, 0.5, 0.75, 0.9].into_iter().zip(2..) {
            let mut passed = 0.0;
            let reaches = all.iter().find(|hand| {
                passed += hand.weight;
                passed >= share
            });
            self.line(
                side,
                y,
                reaches.map_or(String::new(), |hand| {
                    format!(
                        "Best {:.0}%: {:.0}% or more",
                        100.0 * share,
                        100.0 * hand.equity
                    )
                }),
            );
        }
    }
}
