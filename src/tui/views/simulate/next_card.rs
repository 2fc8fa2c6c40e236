//! One player's equity after each possible next card, as a table of ranks by suits.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::analysis::{Command, Findings, NextCard, NextCards, Request};
use crate::cards::{Card, Rank, Suit};
use crate::error::{Error, Result};
use crate::report::{estimate, next_notes};
use crate::tui::action::AppAction;
use crate::tui::editing::dealing::DealTarget;
use crate::tui::form::{FieldSet, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::views::cursor::{Cursor, Extent};
use crate::tui::views::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::widgets::area::{first_in_view, rows_under_heading, side_by_side};
use crate::tui::widgets::grid::{GRID_ROWS, rank_at};
use crate::tui::widgets::styles::{card_spans, equity_decimals, suit_style};
use crate::tui::widgets::{Painter, Pointer};

const OPEN: Shortcut = Shortcut::new("next-card", &["n"], "View: equity after each next card");

const DEAL_CHOSEN: Shortcut = Shortcut::new(
    "deal-chosen",
    &["a"],
    "Next card: deal the card at the cursor",
)
.hinted("deal this card");

const INFO: ViewInfo = ViewInfo {
    heading_for_player: Some("Next card for"),
    opened_by: Some(OPEN),
    shortcuts: &[DEAL_CHOSEN],
    rows: GRID_ROWS,
    ..ViewInfo::new("Next card", Command::Next, FieldSet::Equity)
};

/// The suits from left to right, with their headings.
const SUIT_COLUMNS: [(Suit, &str); Suit::COUNT] = [
    (Suit::Spades, "spades"),
    (Suit::Hearts, "hearts"),
    (Suit::Diamonds, "diamonds"),
    (Suit::Clubs, "clubs"),
];

const EXTENT: Extent = Extent {
    rows: Rank::COUNT,
    columns: Suit::COUNT,
};

/// Room for `100.0% +54`, and for that with two blanks before it.
const FIGURES_WIDTH: usize = 10;
const COLUMN_WIDTH: usize = 2 + FIGURES_WIDTH;
/// One column for the rank, and then the suits.
const TABLE_WIDTH: u16 = (1 + Suit::COUNT * COLUMN_WIDTH) as u16;

/// A card is coloured if it moves the equity by this many percentage points.
const NOTABLE_CHANGE: f64 = 3.0;

#[derive(Default)]
pub struct NextCardView {
    cursor: Cursor,
}

impl View for NextCardView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let sampling = Sampling::one_run(context.settings);
        let mut request = context.form.equity_request(INFO.command, sampling)?;
        request.player = Some(context.seat() + 1);
        Ok(request)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(DEAL_CHOSEN) => vec![self.deal_chosen(context)?],
            _ => self.cursor.handle(input, EXTENT),
        })
    }

    fn observe(&mut self, event: ViewEvent, _context: &ViewContext) {
        self.cursor.observe(event, EXTENT);
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(Findings::Next(next)) = context.findings() else {
            return;
        };
        let [table, beside] = side_by_side(area, TABLE_WIDTH);
        self.draw_table(painter, table, next, context.pointer);
        painter.paragraph(beside, self.notes(next));
    }
}

impl NextCardView {
    fn chosen_card(&self) -> Card {
        let (suit, _) = SUIT_COLUMNS[self.cursor.column];
        Card::new(rank_at(self.cursor.row), suit)
    }

    fn deal_chosen(&self, context: &ViewContext) -> Result<AppAction> {
        let card = self.chosen_card();
        match &context.run.fresh_report()?.findings {
            Findings::Next(next) if result_of(next, card).is_some() => {
                DealTarget::new(context.form, context.selected_row).deal_card(card)
            }
            _ => Err(Error::input(format!("{card} cannot come next"))),
        }
    }

    fn draw_table(&self, painter: &mut Painter, area: Rect, next: &NextCards, pointer: Pointer) {
        let mut heading = vec![Span::raw(" ")];
        for (suit, name) in SUIT_COLUMNS {
            heading.push(Span::styled(
                format!("{name:>COLUMN_WIDTH$}"),
                suit_style(suit),
            ));
        }
        painter.line(area, 0, heading);

        let first = first_in_view(self.cursor.row, Rank::COUNT, rows_under_heading(area));
        for (rank, y) in (first..Rank::COUNT).map(rank_at).zip(1..) {
            let mut spans = vec![rank.to_string().dim()];
            for (suit, _) in SUIT_COLUMNS {
                let card = Card::new(rank, suit);
                let mut cell = figures(next, card);
                if card == self.chosen_card() {
                    cell = cell.patch_style(pointer.style());
                }
                spans.push("  ".into());
                spans.push(cell);
            }
            painter.line(area, y, spans);
        }
    }

    /// The equity now, the outs, and every player's equity after the card at the cursor.
    fn notes(&self, next: &NextCards) -> Vec<Line<'static>> {
        let now = &next.simulation.players[next.player - 1];
        let heading = format!("Now {}", estimate(now.equity, now.std_error));
        let mut lines = vec![Line::from(heading.bold())];
        lines.extend(next_notes(next).into_iter().map(Line::from));
        lines.push(Line::default());

        if let Some(after) = result_of(next, self.chosen_card()) {
            let mut heading = vec![Span::raw("After ")];
            heading.extend(card_spans(&after.card));
            heading.push(":".into());
            lines.push(heading.into());
            for (seat, &equity) in after.equities.iter().enumerate() {
                let equity = estimate(equity, after.std_errors[seat]);
                lines.push(format!("  {}  {equity}", seat + 1).into());
            }
        }
        lines
    }
}

/// What follows from a card, unless it cannot come.
fn result_of(next: &NextCards, card: Card) -> Option<&NextCard> {
    let name = card.to_string();
    next.cards.iter().find(|found| found.card == name)
}

/// The player's equity after a card, and its change in percentage points.
fn figures(next: &NextCards, card: Card) -> Span<'static> {
    let Some(after) = result_of(next, card) else {
        return format!("{:>FIGURES_WIDTH$}", "-").dim();
    };
    let seat = next.player - 1;
    let equity = after.equities[seat];
    let change = 100.0 * (equity - next.simulation.players[seat].equity);
    let style = if change >= NOTABLE_CHANGE {
        Style::new().green()
    } else if change <= -NOTABLE_CHANGE {
        Style::new().red()
    } else {
        Style::new()
    };

    let decimals = equity_decimals(after.std_errors[seat]);
    let text = format!(
        "{:.decimals$}% {:>+3}",
        100.0 * equity,
        change.round() as i32
    );
    Span::styled(format!("{text:>FIGURES_WIDTH$}"), style)
}

#[cfg(test)]
mod tests {
    use crate::tui::tab::ViewId;
    use crate::tui::tests::recorded_screen;

    #[test]
    fn draws_as_recorded() {
        insta::assert_snapshot!(recorded_screen(ViewId::NextCard));
    }
}
