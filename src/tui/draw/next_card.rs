//! Equity after each possible next card, as a table of ranks by suits.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::paint::{Painter, beside, cards, scroll, suit_style};
use crate::analysis::NextCards;
use crate::cards::{Card, Rank, Suit};
use crate::report::{estimate, next_notes};

/// The card in a row and column of the table.
pub fn card_at((row, column): (usize, usize)) -> Card {
    Card::new(Rank::at(12 - row.min(12)), Suit::ALL[3 - column.min(3)])
}

impl Painter<'_> {
    pub fn next_card(&mut self, area: Rect, next: &NextCards) {
        let (seat, (table, side), cursor) = (next.player - 1, beside(area, 49), self.app.cursor);
        let now = &next.simulation.players[seat];
        let find = |card: Card| {
            next.cards
                .iter()
                .find(|found| found.card == card.to_string())
        };
        let heads = ["spades", "hearts", "diamonds", "clubs"]
            .into_iter()
            .zip(0..)
            .map(|(name, column)| {
                Span::styled(
                    format!("{name:>12}"),
                    suit_style(card_at((0, column)).suit()),
                )
            });
        self.line(
            table,
            0,
            std::iter::once(" ".into())
                .chain(heads)
                .collect::<Vec<Span>>(),
        );
        for (row, y) in
            (scroll(cursor.0, 13, usize::from(area.height.saturating_sub(1)))..13).zip(1..)
        {
            let mut spans = vec![card_at((row, 0)).rank().to_string().dim()];
            for column in 0..4 {
                let (words, style) = find(card_at((row, column))).map_or(
                    ("-".to_owned(), Style::new().dim()),
                    |card| {
                        let (equity, decimals) = (
                            card.equities[seat],
                            usize::from(card.std_errors[seat] < 0.005),
                        );
                        let change = 100.0 * (equity - now.equity);
                        let style = if change >= 3.0 {
                            Style::new().green()
                        } else if change <= -3.0 {
                            Style::new().red()
                        } else {
                            Style::new()
                        };
                        (
                            format!(
                                "{:.decimals$}% {:>+3}",
                                100.0 * equity,
                                change.round() as i32
                            ),
                            style,
                        )
                    },
                );
                spans.extend([
                    "  ".into(),
                    Span::styled(
                        format!("{words:>10}"),
                        if cursor == (row, column) {
                            style.patch(self.pointer())
                        } else {
                            style
                        },
                    ),
                ]);
            }
            self.line(table, y, spans);
        }
        let mut lines: Vec<Line> = vec![
            format!("Now {}", estimate(now.equity, now.std_error))
                .bold()
                .into(),
        ];
        lines.extend(
            next_notes(next)
                .into_iter()
                .map(Line::from)
                .chain([Line::default()]),
        );
        if let Some(card) = find(card_at(cursor)) {
            lines.push(
                [vec!["After ".into()], cards(&card.card), vec![":".into()]]
                    .concat()
                    .into(),
            );
            let each = card.equities.iter().zip(&card.std_errors).zip(1..);
            lines.extend(each.map(|((&equity, &error), number)| {
                format!("  {number}  {}", estimate(equity, error)).into()
            }));
        }
        self.paragraph(side, lines);
    }
}
