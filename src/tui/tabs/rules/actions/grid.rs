//! A rule file's actions on the grid, and its text with the deciding lines marked.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::totals::{ActionTotal, ListRow};
use crate::ppl::Action;
use crate::range::GridCell;
use crate::report::count;
use crate::text;
use crate::tui::theme::{Fill, Look};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::first_in_view;
use crate::tui::widgets::grid::PerCell;
use crate::tui::widgets::tile::Tile;

pub struct ActionGrid<'a> {
    totals: &'a [ActionTotal<'a>],
    /// The weight that each total has in a cell, by its index.
    weights: PerCell<BTreeMap<usize, f64>>,
    /// While the cursor is on one line, the cells of which it decides any hand.
    chosen: Option<PerCell<bool>>,
}

impl<'a> ActionGrid<'a> {
    pub fn new(totals: &'a [ActionTotal<'a>], at_cursor: Option<ListRow>) -> Self {
        let mut weights = PerCell::<BTreeMap<usize, f64>>::default();
        for (index, total) in totals.iter().enumerate() {
            for (hand, weight) in total.hands() {
                if weight > 0.0 {
                    *weights[GridCell::of(hand)].entry(index).or_default() += weight;
                }
            }
        }

        let chosen = at_cursor.filter(|row| !row.is_total).map(|row| {
            let mut cells = PerCell::default();
            for &(hand, _) in &row.lines[0].hands {
                cells[GridCell::of(hand)] = true;
            }
            cells
        });
        Self {
            totals,
            weights,
            chosen,
        }
    }

    /// The boldest action is on the left, and gives the cell its figure.
    pub fn tile(&self, look: Look, cell: GridCell) -> Tile {
        let weights = &self.weights[cell];
        let Some(boldest) = weights.keys().next().map(|&index| &self.totals[index]) else {
            return Tile::new(cell.to_string(), Fill::EMPTY);
        };
        if self.chosen.as_ref().is_some_and(|chosen| !chosen[cell]) {
            let fill = match boldest.action {
                Action::Fold => Fill::EMPTY,
                _ => look.muted_fill(),
            };
            return Tile::new(cell.to_string(), fill);
        }

        let whole: f64 = weights.values().sum();
        let stripe = |(&index, weight): (&usize, &f64)| {
            let fill = match self.totals[index].action {
                Action::Fold => look.muted_fill(),
                _ => self.totals[index].fill(look),
            };
            (fill, weight / whole)
        };
        Tile {
            under: figure(boldest),
            stripes: weights.iter().skip(1).rev().map(stripe).collect(),
            ..Tile::new(cell.to_string(), boldest.fill(look))
        }
    }
}

/// The size of a bet or a raise, in at most three characters.
fn figure(total: &ActionTotal) -> String {
    const LONGEST: usize = 3;
    match total.action {
        Action::AllIn => "all".to_owned(),
        Action::Raise => [total.amount, total.amount.round()]
            .map(count)
            .into_iter()
            .find(|size| size.len() <= LONGEST)
            .unwrap_or_default(),
        Action::Call | Action::Check | Action::Fold => String::new(),
    }
}

/// With fewer rows, only the deciding lines are shown, without those around them.
const ROWS_FOR_CONTEXT: u16 = 5;

/// More characters of a line than any window shows.
const LONGEST_LINE: usize = 400;

/// `deciding` has the numbers of the lines to mark, which count from 1 and are in order.
pub fn draw(painter: &mut Painter, area: Rect, source: &str, deciding: &[usize]) {
    let room = usize::from(area.height);
    let lines = source.lines().zip(1..);

    let shown: Vec<(&str, usize)> = if area.height < ROWS_FOR_CONTEXT {
        let marked = lines.filter(|(_, number)| deciding.contains(number));
        marked.take(room).collect()
    } else {
        let marked = deciding.first().map_or(0, |number| number - 1);
        let first = first_in_view(marked, source.lines().count(), room);
        lines.skip(first).take(room).collect()
    };

    let digits = shown.last().map_or(0, |(_, last)| last.to_string().len());
    for ((line, number), row) in shown.into_iter().zip(0..) {
        let text = text::shortened(line, LONGEST_LINE).replace('\t', "    ");
        let spans = if deciding.contains(&number) {
            let mark = format!(">{number:>digits$}");
            let mark = Span::styled(mark, painter.look().accent_fill());
            vec![mark, " ".into(), text.bold()]
        } else {
            let style = style_of(line.trim_start());
            vec![
                format!(" {number:>digits$} ").dim(),
                Span::styled(text, style),
            ]
        };
        painter.line(area, row, spans);
    }
}

fn style_of(line: &str) -> Style {
    if line.starts_with("//") {
        Style::new().dim()
    } else if line.starts_with("##") {
        Style::new().underlined()
    } else {
        Style::new()
    }
}
