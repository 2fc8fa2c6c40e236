//! The Count tab: how many hands each range holds, and which.

use std::ops::ControlFlow;

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::cursor::handle_without_cursor;
use super::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::cards::CardSet;
use crate::error::Result;
use crate::hands::HandSet;
use crate::questions::count::CountRow;
use crate::report::{Column, Sheet, count, percent};
use crate::request::{Command, Findings, Request};
use crate::text::grouped;
use crate::tui::action::AppAction;
use crate::tui::form::FieldLayout;
use crate::tui::theme::{Holds, Look};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{GAP, below, indented};
use crate::tui::widgets::cards::card_spans;
use crate::tui::widgets::figures::hands_since;
use crate::tui::widgets::grid::{GridWidget, RangeCells, SMALLEST_GRID};
use crate::tui::widgets::tile::legend;

const ABOUT: &str = "How many hands each range holds. All counts them in a full deck. Live counts \
    those that are still live once the board and the dead cards are out. Dealable counts the live ones \
    that can be dealt together with the other ranges. ProPokerTools calls these Base, Dead and Best.";

const INFO: ViewInfo = ViewInfo {
    heading_for_player: Some("Count of"),
    pane_per_player: Some(Size::new(76, SMALLEST_GRID.height + 2)),
    fills_frame: true,
    rows: SMALLEST_GRID.height,
    ..ViewInfo::new("Count", ABOUT, Command::Count, FieldLayout::SPOT)
};

/// The room for the three counts: each over its meaning beside the grid, or in one line under it.
const COUNTS_PANEL: Size = Size::new(24, 5);

/// The width from which a count and its meaning share a line.
const WIDTH_FOR_ONE_LINE: u16 = 64;

/// One of the three counts. The name that ProPokerTools gave it stands beside its word.
struct CountKind {
    name: &'static str,
    in_a_word: &'static str,
    meaning: &'static str,
    /// The range's hands, unless they are still being counted, and all the hands that there are.
    hands: fn(&CountRow) -> (Option<u64>, u64),
}

const KINDS: [CountKind; 3] = [
    CountKind {
        name: "Base",
        in_a_word: "All",
        meaning: "in a full deck",
        hands: |row| (Some(row.base), row.base_total),
    },
    CountKind {
        name: "Dead",
        in_a_word: "Live",
        meaning: "still live after the board and dead cards",
        hands: |row| (Some(row.dead), row.dead_total),
    },
    CountKind {
        name: "Best",
        in_a_word: "Dealable",
        meaning: "can be dealt beside the other ranges",
        hands: |row| (row.best, row.dead_total),
    },
];

/// Stands for a count whose search has not ended.
const LEFT_OPEN: &str = "...";

pub struct CountView;

impl View for CountView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        context.spot.request(INFO.command)
    }

    fn handle(&mut self, input: ViewInput, _context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(handle_without_cursor(input))
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(row) = rows(context.findings()).get(context.seat()) else {
            return;
        };
        let range = context.readings.range(context.selected_row);
        let hands = range.map(|range| &range.hands);
        let seen = context.readings.seen_cards();

        if context.has_one_hand() {
            let under = draw_counts(painter, area, row);
            context.draw_one_hand(painter, under);
        } else if context.spot.game().has_grid() {
            let (grid, panel) = GridWidget::with_panel(area, context.deck(), COUNTS_PANEL);
            let cells = RangeCells::new(hands.map(HandSet::list).unwrap_or_default(), seen);
            let look = painter.look();
            grid.draw(painter, |cell| cells.tile(look, grid, cell));
            draw_counts(painter, panel, row);
        } else {
            let under = draw_counts(painter, area, row);
            if let Some(hands) = hands {
                draw_first_hands(painter, below(under, 1), hands, seen);
            }
        }
    }

    fn legend(&self, look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        if !context.spot.game().has_grid() || context.has_one_hand() {
            return Line::default();
        }
        legend(&[
            (look.range_fill(Holds::Whole), "in the range"),
            (look.range_fill(Holds::Part(0.5)), "in part"),
            (look.blocked_flag(), "some are blocked by seen cards"),
        ])
    }

    fn figures_by_seat(&self, context: &ViewContext) -> Option<Sheet> {
        let columns =
            KINDS.map(|kind| Column::right(format!("{} ({})", kind.in_a_word, kind.name)));
        let pinned = rows(context.pinned);
        let cells = |(seat, row): (usize, &CountRow)| {
            let cell = |kind: CountKind| {
                let before = pinned.get(seat).and_then(|before| (kind.hands)(before).0);
                let (now, _) = (kind.hands)(row);
                now.map_or(LEFT_OPEN.to_owned(), |now| hands_since(before, now))
            };
            KINDS.map(cell).to_vec()
        };
        let rows = rows(context.findings()).iter().enumerate();
        Some(Sheet::new(columns.to_vec(), rows.map(cells)))
    }
}

fn rows(findings: Option<&Findings>) -> &[CountRow] {
    match findings {
        Some(Findings::Count(counts)) => &counts.rows,
        _ => &[],
    }
}

/// Draws each count with its meaning, and returns the room that is left under them.
fn draw_counts(painter: &mut Painter, area: Rect, row: &CountRow) -> Rect {
    let is_wide = area.width >= WIDTH_FOR_ONE_LINE;
    let digits = grouped(row.base).len().max("1,326".len());

    let mut lines = Vec::new();
    for kind in KINDS {
        let (hands, total) = (kind.hands)(row);
        let number = hands.map_or(LEFT_OPEN.to_owned(), grouped);
        let mut line = Line::from(format!("{:8} {number:>digits$}", kind.in_a_word).bold());

        // A share by count would overstate a weighted range, whose true share has its own line.
        if let Some(hands) = hands.filter(|_| row.weighted_share().is_none()) {
            let share = hands as f64 / total.max(1) as f64;
            line.push_span(format!(" {:>8}", percent(share, 0.0)));
        }
        if is_wide {
            line.push_span(format!("  {}", kind.meaning).dim());
            lines.push(line);
        } else {
            lines.extend([line, kind.meaning.dim().into(), Line::default()]);
        }
    }
    if let Some(share) = row.weighted_share() {
        let weight = format!("Weight {} ({})", count(row.weight), percent(share, 0.0));
        lines.push(weight.into());
    }

    let area = below(indented(area, is_wide.into()), is_wide.into());
    let rows = lines.len() as u16;
    painter.paragraph(area, lines);
    below(area, rows)
}

/// Fills the area with the range's first live hands, in columns.
fn draw_first_hands(painter: &mut Painter, area: Rect, hands: &HandSet, seen: CardSet) {
    let width = 2 * hands.layout().cards() as u16 + GAP;
    let list = below(area, 1);
    let room = list.height * (list.width / width);
    if room == 0 {
        return;
    }

    let mut shown = 0;
    let has_more = hands.without(seen).try_for_each(|hand, _weight| {
        if shown == room {
            return ControlFlow::Break(());
        }
        let column = indented(list, shown / list.height * width);
        painter.line(column, shown % list.height, card_spans(&hand.to_string()));
        shown += 1;
        ControlFlow::Continue(())
    });
    let heading = if has_more.is_break() {
        format!("Its first {shown} live hands")
    } else {
        "Its live hands".to_owned()
    };
    painter.line(area, 0, heading.dim());
}
