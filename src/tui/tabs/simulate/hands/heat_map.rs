//! A hold'em range's equities on the grid, with the suits of one cell beside it.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ComboEquity;
use crate::cards::CardSet;
use crate::engine::Estimate;
use crate::game::Deck;
use crate::range::GridCell;
use crate::report::estimate;
use crate::tui::tabs::view::ViewContext;
use crate::tui::theme::{Fill, Look, Pointer};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, indented, left};
use crate::tui::widgets::cards::card_spans;
use crate::tui::widgets::grid::{GridWidget, PerCell};
use crate::tui::widgets::tile::{Tile, swatch};

/// The least room for the combos of a cell: one column of twelve, or three columns of four.
const SUITS_PANEL: Size = Size::new(22, 6);

/// Room for `100 +12` under a cell's name.
const EQUITY_AND_CHANGE: usize = 6;

/// The sums from which the equity of a cell's hands follows.
#[derive(Default)]
struct CellSums {
    combos: usize,
    weight: f64,
    weighted_equity: f64,
    variance: f64,
}

struct CellEquities(PerCell<CellSums>);

impl CellEquities {
    fn new(hands: &[ComboEquity]) -> Self {
        let mut cells = PerCell::<CellSums>::default();
        for hand in hands {
            let sums = &mut cells[GridCell::of(hand.cards)];
            sums.combos += 1;
            sums.weight += hand.share;
            sums.weighted_equity += hand.share * hand.equity.mean;
            sums.variance += (hand.share * hand.equity.std_error).powi(2);
        }
        Self(cells)
    }

    fn of(&self, cell: GridCell) -> Option<Estimate> {
        let sums = &self.0[cell];
        let equity = sums.weighted_equity / sums.weight;
        (sums.weight > 0.0).then(|| Estimate::new(equity, sums.variance.sqrt() / sums.weight))
    }
}

pub struct HeatMap<'a> {
    hands: &'a [ComboEquity],
    cells: CellEquities,
    pinned_hands: &'a [ComboEquity],
    pinned_cells: Option<CellEquities>,
    seen: CardSet,
    /// Whether the trials are so few that a hand of the range may not have been dealt yet.
    is_early: bool,
}

impl<'a> HeatMap<'a> {
    pub fn new(
        hands: &'a [ComboEquity],
        pinned: Option<&'a [ComboEquity]>,
        context: &ViewContext,
    ) -> Self {
        Self {
            hands,
            cells: CellEquities::new(hands),
            pinned_hands: pinned.unwrap_or_default(),
            pinned_cells: pinned.map(CellEquities::new),
            seen: context.readings.seen_cards(),
            is_early: context.pace.is_some(),
        }
    }

    /// The combos that a cell has and those that it could have, if some are missing. The equity of
    /// a lone flush draw must not be taken for that of all four suits.
    fn partly_held(&self, cell: GridCell) -> Option<(usize, usize)> {
        let held = self.cells.0[cell].combos;
        let combos = cell.combos().into_iter();
        let live = combos.filter(|hand| !hand.overlaps(self.seen)).count();
        (held < live && !self.is_early).then_some((held, live))
    }

    /// The suits show if they are asked for, or if they leave the cells room for their figures.
    pub fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        deck: Deck,
        cursor: (GridCell, Pointer),
        wants_suits: bool,
    ) {
        let (cell, pointer) = cursor;
        let alone = GridWidget::filling(area, deck);
        let (mut grid, panel) = GridWidget::with_panel(area, deck, SUITS_PANEL);
        if wants_suits || grid.has_room_for_figures() || !alone.has_room_for_figures() {
            self.draw_suits(painter, panel, cell);
        } else {
            grid = alone;
        }

        let look = painter.look();
        let tile_of = |cell| self.tile(look, cell, grid.room_under_name());
        grid.cursor(cell, pointer).draw(painter, tile_of);
    }

    /// Beside a pin the figure is the change, since the fill still shows the equity.
    fn tile(&self, look: Look, cell: GridCell, room_under_name: usize) -> Tile {
        let has_room_for_both = room_under_name >= EQUITY_AND_CHANGE;
        // A word beside the name would run into the next cell.
        let word_or_sign =
            |word: &str, sign: &str| if room_under_name > 0 { word } else { sign }.to_owned();

        let pinned = self.pinned_cells.as_ref().map(|cells| cells.of(cell));
        let Some(now) = self.cells.of(cell) else {
            let mut tile = Tile::new(cell.to_string(), Fill::EMPTY);
            if let Some(Some(_)) = pinned {
                tile.under = word_or_sign("out", "↓");
            }
            return tile;
        };

        let equity = format!("{:.0}", 100.0 * now.mean);
        let change = pinned.map(|before| match before {
            Some(before) => now.whole_change_since(before),
            None => word_or_sign("new", "↑"),
        });
        let fill = look.equity_fill(now.mean);
        Tile {
            under: match change {
                Some(change) if has_room_for_both => format!("{equity} {change}"),
                Some(change) => change,
                None => equity,
            },
            flag: self.partly_held(cell).map(|_| Fill {
                mark: Some('*'),
                ..fill
            }),
            ..Tile::new(cell.to_string(), fill)
        }
    }

    /// Such as `AKs 67.2% +1.4`.
    pub fn caption(&self, cell: GridCell) -> Line<'static> {
        let Some(now) = self.cells.of(cell) else {
            let reason = if self.is_early {
                "not dealt"
            } else {
                "not in range"
            };
            return Line::from(format!("{cell}: {reason}"));
        };
        let mut line = Line::from(format!("{cell}: {}%", now.in_short()).bold());
        if let Some(before) = self.pinned_cells.as_ref().and_then(|cells| cells.of(cell)) {
            line.extend([" ".into(), now.change_since(before)]);
        }
        if let Some((held, live)) = self.partly_held(cell) {
            line.push_span(format!(" in {held} of {live} combos").dim());
        }
        line
    }

    /// Lists the combos of a cell, in as many columns as they need.
    fn draw_suits(&self, painter: &mut Painter, area: Rect, cell: GridCell) {
        let is_under_grid = area.width >= 2 * SUITS_PANEL.width;
        let area = below(indented(area, is_under_grid.into()), is_under_grid.into());
        painter.line(area, 0, self.caption(cell));

        let combos = self
            .hands
            .iter()
            .filter(|hand| GridCell::of(hand.cards) == cell);
        let lines: Vec<Line> = combos
            .map(|combo| self.combo_line(painter.look(), combo))
            .collect();
        let width = lines.iter().map(|line| painter.width_of(line)).max();
        let width = width.unwrap_or(0);

        let mut rest = below(area, 1);
        for column in lines.chunks(usize::from(rest.height.max(1))) {
            for (line, row) in column.iter().zip(0..) {
                painter.line(left(rest, width), row, line.clone());
            }
            rest = indented(rest, width + 1);
        }
    }

    fn combo_line(&self, look: Look, combo: &ComboEquity) -> Line<'static> {
        let mut line = Line::from(vec![
            swatch(look.equity_fill(combo.equity.mean)),
            " ".into(),
        ]);
        line.extend(card_spans(&combo.cards.spelled()));
        let mut pinned = self.pinned_hands.iter();
        let now = combo.equity;
        match pinned.find(|before| before.cards == combo.cards) {
            Some(before) => {
                line.push_span(format!(" {}% ", now.in_short()));
                line.push_span(now.change_since(before.equity));
            }
            None => line.push_span(format!(
                " {}",
                estimate(combo.equity.mean, combo.equity.std_error)
            )),
        }
        line
    }
}
