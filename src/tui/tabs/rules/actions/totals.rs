//! The actions of a rule file, each with its total and under that the lines that lead to it.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::cards::CardSet;
use crate::engine::Estimate;
use crate::ppl::Action;
use crate::questions::rules::{ActionGroup, Rules};
use crate::report::{action_name, count};
use crate::tui::theme::{Fill, Look, Pointer, UNCOLOURED};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{first_in_view, indented, left, row_at, rows_under_heading};
use crate::tui::widgets::tile::swatch;

/// A swatch, and the blank after it.
const SWATCH_WIDTH: u16 = 3;
/// Room for `raise to 1,000`.
const NAME_WIDTH: u16 = 14;
const SHARE_WIDTH: u16 = " 99.9%".len() as u16;
const HANDS_WIDTH: u16 = " 270,725.5".len() as u16;

/// All the hands that take one action, at one size.
pub struct ActionTotal<'a> {
    pub action: Action,
    pub amount: f64,
    /// How many smaller sizes of a bet or a raise there are.
    size: usize,
    /// In the order of the file.
    pub lines: Vec<&'a ActionGroup>,
}

impl<'a> ActionTotal<'a> {
    /// The boldest action first, and of its sizes the largest.
    pub fn all(actions: &'a [ActionGroup]) -> Vec<Self> {
        let mut rows: Vec<&ActionGroup> = actions.iter().collect();
        rows.sort_by(|a, b| {
            a.row
                .action
                .cmp(&b.row.action)
                .then(b.row.amount.total_cmp(&a.row.amount))
        });

        let mut totals: Vec<Self> = Vec::new();
        let mut smaller_raises = 0;
        for lines in rows
            .chunk_by(|a, b| (a.row.action, a.row.amount) == (b.row.action, b.row.amount))
            .rev()
        {
            totals.push(Self {
                action: lines[0].row.action,
                amount: lines[0].row.amount,
                size: smaller_raises,
                lines: lines.to_vec(),
            });
            smaller_raises += usize::from(lines[0].row.action == Action::Raise);
        }
        totals.reverse();
        totals
    }

    pub fn fill(&self, look: Look) -> Fill {
        look.action_fill(self.action, self.size)
    }

    /// Its hands, each with the part of its weight that takes this action.
    pub fn hands(&self) -> BTreeMap<CardSet, f64> {
        let mut weights = BTreeMap::new();
        for &(hand, weight) in self.lines.iter().flat_map(|line| &line.hands) {
            *weights.entry(hand).or_default() += weight;
        }
        weights
    }
}

/// A row of the list: an action's total, or one of its lines.
#[derive(Clone, Copy)]
pub struct ListRow<'a> {
    pub total: &'a ActionTotal<'a>,
    /// All of the total's lines, or just one.
    pub lines: &'a [&'a ActionGroup],
    pub is_total: bool,
}

/// An action that only one line leads to needs no second row.
pub fn list_rows<'a>(totals: &'a [ActionTotal<'a>]) -> Vec<ListRow<'a>> {
    let mut rows = Vec::new();
    for total in totals {
        rows.push(ListRow {
            total,
            lines: &total.lines,
            is_total: true,
        });
        if total.lines.len() > 1 {
            rows.extend(total.lines.chunks(1).map(|lines| ListRow {
                total,
                lines,
                is_total: false,
            }));
        }
    }
    rows
}

pub fn draw_list(
    painter: &mut Painter,
    area: Rect,
    rules: &Rules,
    rows: &[ListRow],
    cursor: (usize, Pointer),
) {
    let names = left(indented(area, SWATCH_WIDTH), NAME_WIDTH);
    let shares = left(indented(area, SWATCH_WIDTH + NAME_WIDTH), SHARE_WIDTH);
    let rest = indented(area, SWATCH_WIDTH + NAME_WIDTH + SHARE_WIDTH);
    let hands = left(
        rest,
        if rest.width >= HANDS_WIDTH {
            HANDS_WIDTH
        } else {
            0
        },
    );

    painter.line(names, 0, "Action".dim());
    painter.right_aligned(shares, 0, "Share".dim());
    painter.right_aligned(hands, 0, "Combos".dim());

    let (cursor_row, pointer) = cursor;
    let room = rows_under_heading(area);
    let first = first_in_view(cursor_row, rows.len(), room);
    for (index, y) in (first..rows.len()).take(room).zip(1..) {
        let row = rows[index];
        let share: f64 = row.lines.iter().map(|line| line.row.share).sum();
        let combos: f64 = row.lines.iter().map(|line| line.row.combos).sum();
        let emphasised = |text: String| {
            if row.is_total {
                text.bold()
            } else {
                Span::raw(text)
            }
        };

        if row.is_total {
            painter.line(area, y, swatch(row.total.fill(painter.look())));
        }
        painter.line(names, y, emphasised(row_name(rules, row)));
        painter.right_aligned(
            shares,
            y,
            emphasised(format!("{}%", Estimate::exact(share).in_short())),
        );
        painter.right_aligned(hands, y, Line::from(emphasised(count(combos))));
        if index == cursor_row && pointer != Pointer::Hidden {
            let marked = row_at(names.union(shares).union(hands), y);
            painter.restyle(marked, pointer.style().patch(UNCOLOURED));
        }
    }
}

fn row_name(rules: &Rules, row: ListRow) -> String {
    if row.is_total {
        return action_name(rules, row.total.action, row.total.amount);
    }
    match row.lines[0].row.line {
        Some(line) => format!("  line {line}"),
        None => "  no rule".to_owned(),
    }
}
