//! One of the view's two lists: textures or flops, each with its equities.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::cards::CardSet;
use crate::engine::Estimate;
use crate::questions::flops::FlopFigures;
use crate::report::threshold_title;
use crate::tui::theme::{Pointer, UNCOLOURED, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{GAP, first_in_view, indented, left, row_at, rows_under_heading};
use crate::tui::widgets::cards::card_spans;
use crate::tui::widgets::tile::Tile;

/// With the blank before it.
const COLUMN_WIDTH: u16 = " 100.0% ".len() as u16;

/// A texture or a flop.
#[derive(Clone, Copy)]
pub struct FlopListRow<'a> {
    pub name: &'a str,
    pub figures: &'a FlopFigures,
    /// The same row of the pinned spot.
    pub pinned: Option<&'a FlopFigures>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ListColumn {
    Equity { seat: usize },
    Change,
    AtLeast { threshold: usize },
    Share,
    Weight,
}

/// What both lists have in common.
pub struct ListStyle {
    pub seat: usize,
    pub seats: usize,
    pub has_shares: bool,
    /// The equities that the selected player's shares are for.
    pub thresholds: Vec<f64>,
    pub has_pin: bool,
    /// The selected player's equities at the two ends of the scale of colours.
    pub scale: RangeInclusive<f64>,
}

pub struct FlopList<'a> {
    pub title: String,
    pub name_width: u16,
    pub rows: &'a [FlopListRow<'a>],
    pub cursor: usize,
    pub pointer: Pointer,
}

impl ListStyle {
    /// As many columns as fit, the most wanted first, and then put in their order.
    fn columns(&self, room: u16) -> Vec<ListColumn> {
        let mut columns = vec![ListColumn::Equity { seat: self.seat }];
        columns
            .extend((0..self.thresholds.len()).map(|threshold| ListColumn::AtLeast { threshold }));
        columns.extend(self.has_shares.then_some(ListColumn::Share));
        columns.extend(self.has_pin.then_some(ListColumn::Change));
        let others = (0..self.seats).filter(|&seat| seat != self.seat);
        columns.extend(others.map(|seat| ListColumn::Equity { seat }));
        columns.push(ListColumn::Weight);

        columns.truncate(usize::from(room / COLUMN_WIDTH).max(1));
        columns.sort();
        columns
    }

    /// The columns that the figures take, given this much room.
    pub fn width_in(&self, room: u16) -> u16 {
        self.columns(room).len() as u16 * COLUMN_WIDTH
    }

    fn heading(&self, column: ListColumn) -> Span<'static> {
        match column {
            ListColumn::Equity { seat } => {
                let mark = if seat == self.seat { ">" } else { "" };
                Span::styled(format!("{mark}Eq {}", seat + 1), seat_style(seat).bold())
            }
            ListColumn::Change => "vs pin".dim(),
            ListColumn::AtLeast { threshold } => threshold_title(self.thresholds[threshold]).dim(),
            ListColumn::Share => "Share".dim(),
            ListColumn::Weight => "Deals".dim(),
        }
    }

    fn cell(&self, column: ListColumn, row: FlopListRow) -> Span<'static> {
        let equity = |figures: &FlopFigures, seat: usize| {
            Some(Estimate::new(
                *figures.equities.get(seat)?,
                figures.std_errors[seat],
            ))
        };
        let in_percent = |share: Estimate| Span::raw(format!("{}%", share.in_short()));
        let cell = match column {
            ListColumn::Equity { seat } => equity(row.figures, seat).map(in_percent),
            ListColumn::Change => {
                let before = row.pinned.and_then(|pinned| equity(pinned, self.seat));
                let both = equity(row.figures, self.seat).zip(before);
                both.map(|(now, before)| now.change_since(before))
            }
            ListColumn::AtLeast { threshold } => {
                let share = row.figures.at_least.get(threshold).copied().flatten();
                share.map(|share| {
                    in_percent(Estimate::new(
                        share,
                        row.figures.at_least_error.unwrap_or(0.0),
                    ))
                })
            }
            ListColumn::Share => {
                let share = row.figures.shares.get(self.seat);
                share.map(|&share| in_percent(Estimate::exact(share)))
            }
            ListColumn::Weight => {
                // A single flop needs two decimals, and all of them together have no room for any.
                let percent = 100.0 * row.figures.weight;
                let decimals = if percent < 99.995 { 2 } else { 0 };
                Some(format!("{percent:.decimals$}%").dim())
            }
        };
        cell.unwrap_or_default()
    }

    /// Where an equity is on the scale, from 0 to 1.
    fn on_scale(&self, equity: f64) -> f64 {
        let span = self.scale.end() - self.scale.start();
        if span > 0.0 {
            ((equity - self.scale.start()) / span).clamp(0.0, 1.0)
        } else {
            equity
        }
    }
}

impl FlopList<'_> {
    /// Draws the list in as many columns as fit side by side, each of this width.
    pub fn draw_wrapped(&self, painter: &mut Painter, area: Rect, width: u16, style: &ListStyle) {
        let columns = usize::from((area.width + GAP) / (width + GAP)).max(1);
        let height = rows_under_heading(area).max(1);
        let first = first_in_view(self.cursor, self.rows.len(), columns * height);

        let parts = self.rows[first..].chunks(height).take(columns);
        for (index, rows) in parts.enumerate() {
            let cursor = self.cursor.checked_sub(first + index * height);
            let cursor = cursor.filter(|&cursor| cursor < rows.len());
            let part = FlopList {
                title: self.title.clone(),
                rows,
                cursor: cursor.unwrap_or(0),
                pointer: cursor.map_or(Pointer::Hidden, |_| self.pointer),
                ..*self
            };
            let place = left(indented(area, index as u16 * (width + GAP)), width);
            part.draw(painter, place, style);
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, style: &ListStyle) {
        let names = left(area, self.name_width);
        let figures = indented(area, self.name_width);
        let columns = style.columns(figures.width);
        let place_of = |index: usize, y: u16| {
            let column = indented(row_at(figures, y), index as u16 * COLUMN_WIDTH + 1);
            left(column, COLUMN_WIDTH - 1)
        };

        painter.line(names, 0, self.title.clone().dim());
        for (index, &column) in columns.iter().enumerate() {
            let place = left(place_of(index, 0), COLUMN_WIDTH - 2);
            painter.right_aligned(place, 0, style.heading(column));
        }

        let room = rows_under_heading(area);
        let first = first_in_view(self.cursor, self.rows.len(), room);
        for ((index, &row), y) in self.rows.iter().enumerate().skip(first).take(room).zip(1..) {
            painter.line(names, y, Line::from(card_spans(row.name)));
            if index == self.cursor && self.pointer != Pointer::Hidden {
                painter.restyle(row_at(names, y), self.pointer.style().patch(UNCOLOURED));
            }

            for (index, &column) in columns.iter().enumerate() {
                let place = place_of(index, y);
                let cell = style.cell(column, row);
                if column == (ListColumn::Equity { seat: style.seat }) {
                    let equity = row.figures.equities[style.seat];
                    let fill = painter.look().equity_fill(style.on_scale(equity));
                    Tile::new(format!("{:>6}", cell.content), fill).draw(
                        painter,
                        place,
                        0,
                        Pointer::Hidden,
                    );
                } else {
                    painter.right_aligned(left(place, COLUMN_WIDTH - 2), 0, cell);
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FlopOrder {
    #[default]
    BestFirst,
    WorstFirst,
    /// The largest share first: that above the threshold, or else that of the chosen classes.
    ByShare,
    /// Textures group by group, and flops from the highest cards down.
    ByCards,
}

impl FlopOrder {
    pub fn next(self, has_shares: bool) -> Self {
        match self {
            Self::BestFirst => Self::WorstFirst,
            Self::WorstFirst if has_shares => Self::ByShare,
            Self::WorstFirst | Self::ByShare => Self::ByCards,
            Self::ByCards => Self::BestFirst,
        }
    }

    pub fn in_words(self, seat: usize) -> String {
        let player = seat + 1;
        match self {
            Self::BestFirst => format!("player {player}'s best first"),
            Self::WorstFirst => format!("player {player}'s worst first"),
            Self::ByShare => format!("by player {player}'s share"),
            Self::ByCards => "by their cards".to_owned(),
        }
    }

    pub fn sort(self, rows: &mut [FlopListRow], seat: usize) {
        let equity = |row: &FlopListRow| row.figures.equities[seat];
        let share = |row: &FlopListRow| {
            let above = row.figures.at_least.first().copied().flatten();
            above
                .or(row.figures.shares.get(seat).copied())
                .unwrap_or(0.0)
        };
        match self {
            Self::BestFirst => rows.sort_by(|a, b| equity(b).total_cmp(&equity(a))),
            Self::WorstFirst => rows.sort_by(|a, b| equity(a).total_cmp(&equity(b))),
            Self::ByShare => rows.sort_by(|a, b| share(b).total_cmp(&share(a))),
            // A texture's name is no cards, so those all keep their places.
            Self::ByCards => rows.sort_by_cached_key(|row| {
                let cards = row.name.parse::<CardSet>().unwrap_or_default();
                let ranks: Vec<_> = cards
                    .descending()
                    .into_iter()
                    .map(|card| card.rank())
                    .collect();
                Reverse((ranks, cards))
            }),
        }
    }
}
