//! One player's equity after each possible next card, as a heat map of the deck.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::cards::{Card, Suit};
use crate::engine::Estimate;
use crate::error::{Error, Result};
use crate::report::{change, estimate, next_notes, whole_percent};
use crate::request::{Command, Findings, NextCard, NextCards, Request};
use crate::tui::action::AppAction;
use crate::tui::editing::dealing::DealTarget;
use crate::tui::form::{FieldLayout, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::{CHANGE_STEPS, Fill, Look, Pointer, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, indented, with_footer};
use crate::tui::widgets::cards::{
    DECK_ROWS, DeckWidget, card_at, card_name, card_spans, sentence_with_cards,
};
use crate::tui::widgets::tile::{Tile, scale_legend};

const ABOUT: &str = "How each card that can come next changes this player's equity, in points. Green \
    cards help and purple ones hurt. Where there is room, the equity after a card stands beside its \
    name. Dim cards cannot come.";

const OPEN: Shortcut = Shortcut::new("next-card", &["n"], "View: equity after each next card");

const DEAL_CHOSEN: Shortcut = Shortcut::new(
    "deal-chosen",
    &["a"],
    "Next card: deal the card at the cursor",
)
.hinted("deal this card");

const INFO: ViewInfo = ViewInfo {
    heading_for_player: Some("Next card for"),
    has_run_per_player: true,
    fills_frame: true,
    opened_by: Some(OPEN),
    shortcuts: &[DEAL_CHOSEN],
    rows: 2 * DECK_ROWS + NOTE_ROWS,
    ..ViewInfo::new("Next card", ABOUT, Command::Next, FieldLayout::EQUITIES)
};

fn extent(context: &ViewContext) -> Extent {
    Extent {
        rows: Suit::COUNT,
        columns: context.deck().rank_count(),
    }
}

/// The rows under the deck that say most: the card at the cursor, and the outs.
const NOTE_ROWS: u16 = 2;

/// Room for `A♠41% `, and for a blank on each side of `A♠ 41.1%`.
const NARROW_TILE: u16 = 6;
const WIDE_TILE: u16 = 10;

#[derive(Default)]
pub struct NextCardView {
    cursor: Cursor,
}

impl View for NextCardView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        context.player_request(INFO.command, Sampling::one_run(context.settings))
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(DEAL_CHOSEN) => vec![self.deal_chosen(context)?],
            _ => self.cursor.handle(input, extent(context)),
        })
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(changes) = CardChanges::of(context) else {
            return;
        };
        let deck = DeckWidget::filling(deck_room(area), context.deck());
        let look = painter.look();
        let indent = u16::from(deck.tile.width > NARROW_TILE);
        let cursor = (self.chosen_card(), context.pointer);
        deck.draw(painter, indent, cursor, |card| {
            changes.tile(look, card, deck.tile)
        });

        let under = indented(below(area, deck.rows()), 1);
        let mut notes = changes.notes(under.height);
        if context.pointer != Pointer::Hidden {
            notes.insert(0, self.after_chosen_card(&changes, context));
        }
        let has_row_to_spare = usize::from(under.height) > notes.len();
        painter.paragraph(below(under, has_row_to_spare.into()), notes);
    }

    fn legend(&self, look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(changes) = CardChanges::of(context) else {
            return Line::default();
        };
        let steps = CHANGE_STEPS as isize;
        let fills = (-steps..=steps).map(|step| look.change_fill(step));
        let mut line = scale_legend(
            &change(-changes.largest, 0.0),
            fills,
            &change(changes.largest, 0.0),
        );
        let from = match changes.pinned {
            Some(_) => " points since the pin".to_owned(),
            None => format!(" points from {}% now", changes.now().in_short()),
        };
        line.push_span(from.dim());
        line
    }
}

/// The deck leaves rows for the notes, unless that would take the second line of its tiles.
fn deck_room(area: Rect) -> Rect {
    let [above_notes, _] = with_footer(area, NOTE_ROWS);
    if above_notes.height >= 2 * DECK_ROWS {
        above_notes
    } else {
        area
    }
}

impl NextCardView {
    fn chosen_card(&self) -> Card {
        card_at(self.cursor.row, self.cursor.column)
    }

    fn deal_chosen(&self, context: &ViewContext) -> Result<AppAction> {
        let card = self.chosen_card();
        match &context.run.fresh_result()?.report.findings {
            Findings::Next(next) if result_of(next, card).is_some() => {
                DealTarget::new(context.spot, context.selected_row).deal_card(card)
            }
            _ => Err(Error::input(format!("{card} cannot come next"))),
        }
    }

    /// Every player's equity after the card at the cursor.
    fn after_chosen_card(&self, changes: &CardChanges, context: &ViewContext) -> Line<'static> {
        let card = self.chosen_card();
        let Some(after) = result_of(changes.next, card) else {
            return Line::from(format!("{card} cannot come next").dim());
        };
        let mut line = Line::from("After ");
        line.extend(card_spans(&after.card));
        line.push_span(":");
        for (seat, &equity) in after.equities.iter().enumerate() {
            line.push_span(Span::styled(
                format!("  {}", context.spot.seat_label(seat)),
                seat_style(seat).bold(),
            ));
            line.push_span(format!(" {}", estimate(equity, after.std_errors[seat])));
        }
        line
    }
}

/// What follows from a card, unless it cannot come.
fn result_of(next: &NextCards, card: Card) -> Option<&NextCard> {
    let name = card.to_string();
    next.cards.iter().find(|found| found.card == name)
}

/// The equity of the player of `next` after a card.
fn equity_after(next: &NextCards, card: Card) -> Option<Estimate> {
    let after = result_of(next, card)?;
    let seat = next.player - 1;
    Some(Estimate::new(after.equities[seat], after.std_errors[seat]))
}

/// Each card's change: from the equity now, or from that after the same card in the pinned spot.
struct CardChanges<'a> {
    next: &'a NextCards,
    pinned: Option<&'a NextCards>,
    /// The size of the largest change, which gets the strongest fill.
    largest: f64,
}

impl<'a> CardChanges<'a> {
    fn of(context: &ViewContext<'a>) -> Option<Self> {
        let next_cards = |findings: Option<&'a Findings>| match findings? {
            Findings::Next(next) => Some(next),
            _ => None,
        };
        let next = next_cards(context.findings())?;
        // A turn card is not compared with a river card.
        let is_same_street =
            |pinned: &&NextCards| pinned.simulation.board.len() == next.simulation.board.len();
        let mut changes = Self {
            next,
            pinned: next_cards(context.pinned).filter(is_same_street),
            largest: 0.0,
        };
        let sizes = Card::all().filter_map(|card| changes.difference(card));
        changes.largest = sizes.map(f64::abs).fold(0.0, f64::max);
        Some(changes)
    }

    fn now(&self) -> Estimate {
        let player = &self.next.simulation.players[self.next.player - 1];
        Estimate::new(player.equity, player.std_error)
    }

    fn before(&self, card: Card) -> Option<Estimate> {
        match self.pinned {
            Some(pinned) => equity_after(pinned, card),
            None => Some(self.now()),
        }
    }

    fn difference(&self, card: Card) -> Option<f64> {
        Some(equity_after(self.next, card)?.mean - self.before(card)?.mean)
    }

    /// Steps go by the square root of the size. Beside one card that gains 64 points, those that
    /// lose 4 and those that lose 16 still get different fills.
    fn steps(&self, difference: f64) -> isize {
        let steps = (difference.abs() / self.largest).sqrt() * CHANGE_STEPS as f64;
        steps.ceil().copysign(difference) as isize
    }

    fn tile(&self, look: Look, card: Card, size: Size) -> Tile {
        let Some(after) = equity_after(self.next, card) else {
            return Tile::new(card_name(card), Fill::EMPTY);
        };
        let change = match self.before(card) {
            Some(before) => after.change_since(before).content.into_owned(),
            None => "new".to_owned(),
        };
        let steps = match self.difference(card) {
            Some(difference) if change.starts_with(['+', '-']) => self.steps(difference),
            _ => 0,
        };

        let mut tile = Tile::new(card_name(card), look.change_fill(steps));
        if size.height == 1 {
            // The sign parts it from the name, and a blank would put it as near to the next card.
            let gap = if change.starts_with(['+', '-']) {
                ""
            } else {
                " "
            };
            tile.beside = format!("{gap}{change}");
            return tile;
        }
        tile.under = change;
        tile.beside = match size.width {
            WIDE_TILE.. => format!(" {}%", after.in_short()),
            NARROW_TILE.. => whole_percent(after.mean),
            _ => String::new(),
        };
        tile
    }

    /// The outs, and the best and the worst cards. They share one line if rows are short.
    fn notes(&self, rows: u16) -> Vec<Line<'static>> {
        // They go by equity, which would contradict tiles that show the change since a pin.
        if self.pinned.is_some() {
            return Vec::new();
        }
        let mut notes = next_notes(self.next);
        notes.sort_by_key(|note| !note.starts_with(|first: char| first.is_ascii_digit()));
        if notes.len() >= usize::from(rows) {
            notes = vec![notes.join("   ")];
        }
        let lines = notes
            .iter()
            .map(|note| Line::from(sentence_with_cards(note)));
        lines.collect()
    }
}
