//! The equities of a range that has no grid: a sorted list, and a curve of them all.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::ComboEquity;
use crate::report::{Axis, Column, Ink, Plot, Series, Stroke, hand_sheet};
use crate::request::HandEquity;
use crate::tui::theme::Pointer;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, first_in_view, indented, rows_under_heading, top};
use crate::tui::widgets::chart::{draw_plot, fill_under_line};
use crate::tui::widgets::table::TableWidget;
use crate::tui::widgets::tile::swatch;

/// The curve has a point for each hundredth of the range.
const POINTS: usize = 100;

/// A blank, and the swatch before each row with a blank after it.
pub const SWATCH_COLUMNS: u16 = 4;

/// The list of a sampled run of Omaha takes this many.
const USUAL_LIST_COLUMNS: u16 = 48;
const LIST_ROWS_OVER_CURVE: u16 = 15;

/// The columns that the curve needs beside the list. With fewer it goes under it.
const CURVE_COLUMNS: u16 = 26;

pub struct EquityList<'a> {
    /// Highest equity first.
    pub hands: &'a [ComboEquity],
    /// The same hands, as the report has them.
    pub rows: &'a [HandEquity],
    /// The places of the hands to list, if not all.
    pub chosen: Option<&'a [usize]>,
    pub pinned: Option<&'a [ComboEquity]>,
    pub seat: usize,
}

impl EquityList<'_> {
    pub fn draw(&self, painter: &mut Painter, area: Rect, cursor: usize, pointer: Pointer) {
        if area.width >= USUAL_LIST_COLUMNS + CURVE_COLUMNS {
            let width = self.draw_rows(painter, area, cursor, pointer);
            self.draw_curve(painter, indented(area, width));
        } else {
            let rows = area.height.min(LIST_ROWS_OVER_CURVE);
            self.draw_rows(painter, top(area, rows), cursor, pointer);
            self.draw_curve(painter, below(indented(area, 1), rows + 1));
        }
    }

    /// Returns the columns that the rows take.
    fn draw_rows(&self, painter: &mut Painter, area: Rect, cursor: usize, pointer: Pointer) -> u16 {
        // There may be hundreds of thousands of hands, so only those in view become a sheet.
        let room = rows_under_heading(area);
        let count = self.chosen.map_or(self.hands.len(), <[usize]>::len);
        let first = first_in_view(cursor, count, room);
        let places = (first..count.min(first + room))
            .map(|row| self.chosen.map_or(row, |chosen| chosen[row]));
        let in_view = &Vec::from_iter(places.clone().map(|place| self.hands[place]));

        let mut sheet = hand_sheet(&Vec::from_iter(
            places.map(|place| self.rows[place].clone()),
        ));
        if let Some(pinned) = self.pinned {
            sheet.columns.push(Column::right("Change"));
            for (cells, change) in sheet.rows.iter_mut().zip(changes(in_view, pinned)) {
                cells.push(change);
            }
        }
        for (hand, row) in in_view.iter().zip(1..) {
            let fill = painter.look().equity_fill(hand.equity.mean);
            painter.line(indented(area, 1), row, swatch(fill));
        }
        let table = TableWidget::new(&sheet).cursor(cursor - first, pointer);
        SWATCH_COLUMNS + table.draw(painter, indented(area, SWATCH_COLUMNS)).width
    }

    fn draw_curve(&self, painter: &mut Painter, area: Rect) {
        let mut series = vec![Series {
            points: equity_curve(self.hands),
            stroke: Stroke::Line,
            ink: Ink::Series(self.seat),
        }];
        series.extend(self.pinned.map(|pinned| Series {
            points: equity_curve(pinned),
            stroke: Stroke::Dotted,
            ink: Ink::Faint(self.seat),
        }));
        let mut plot = Plot {
            x: Axis::percent(0.0, 1.0, ""),
            y: Axis::percent(0.0, 1.0, ""),
            series,
            bands: Vec::new(),
        };
        fill_under_line(&mut plot, painter.look(), self.seat);
        painter.line(area, 0, "Equity, best hands first".dim());
        draw_plot(painter, below(area, 1), &plot);
    }
}

/// Each hand's change since the pin, in one pass over the pinned hands. A new hand has none.
fn changes(hands: &[ComboEquity], pinned: &[ComboEquity]) -> Vec<String> {
    let mut changes = vec![String::new(); hands.len()];
    for before in pinned {
        if let Some(index) = hands.iter().position(|hand| hand.cards == before.cards) {
            let change = hands[index].equity.change_since(before.equity);
            changes[index] = change.content.into_owned();
        }
    }
    changes
}

/// For each share of the range, the least equity among its best hands up to that share.
fn equity_curve(best_first: &[ComboEquity]) -> Vec<(f64, f64)> {
    /// The weights need not add up to exactly 1.
    const SLACK: f64 = 1e-9;

    let mut points = Vec::new();
    let mut passed = SLACK;
    for hand in best_first {
        passed += hand.share;
        while points.len() <= POINTS && points.len() as f64 <= passed * POINTS as f64 {
            points.push((points.len() as f64 / POINTS as f64, hand.equity.mean));
        }
    }
    points
}
