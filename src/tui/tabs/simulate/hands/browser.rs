//! Browsing the groups of an Omaha range, and the hands of the one that is open.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use ratatui::layout::Rect;
use strum::VariantArray;

use super::groups::{Grouping, HandGroup, groups};
use crate::ComboEquity;
use crate::game::{Making, Street};
use crate::holding::Classifier;
use crate::report::{Column, Sheet, rough_percent, whole_percent};
use crate::request::Update;
use crate::text::grouped;
use crate::tui::motion::cycled;
use crate::tui::tabs::view::ViewContext;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{first_in_view, indented, rows_under_heading};
use crate::tui::widgets::table::TableWidget;
use crate::tui::widgets::tile::swatch;

/// Fewer hands are read more easily as they are.
const MIN_GROUPED: usize = 13;

struct Grouped {
    of: Weak<Update>,
    by: Grouping,
    groups: Rc<[HandGroup]>,
}

#[derive(Default)]
pub struct GroupBrowser {
    grouping: Grouping,
    /// The name of the group whose hands are listed.
    pub open: Option<String>,
    /// A range may have a million rows, so they are grouped once for each report.
    known: RefCell<Vec<Grouped>>,
}

fn classifier(context: &ViewContext) -> Option<Classifier> {
    let board: crate::CardSet = context.spot.board_so_far()?.into_iter().collect();
    let is_one_board = board.len() >= Street::Flop.board_cards() && !context.spot.has_two_boards();
    is_one_board.then(|| Classifier {
        game: context.spot.game(),
        board,
        dead: context.readings.seen_cards() - board,
    })
}

impl GroupBrowser {
    pub fn applies_to(context: &ViewContext) -> bool {
        context.spot.game().making() == Making::TwoFromHole
    }

    pub fn grouping(&self, context: &ViewContext) -> Grouping {
        match self.grouping {
            Grouping::MadeHandAndDraw if classifier(context).is_none() => Grouping::Pairs,
            grouping => grouping,
        }
    }

    pub fn group_another_way(&mut self, context: &ViewContext) {
        self.grouping = cycled(Grouping::VARIANTS, self.grouping(context), 1);
        self.open = None;
    }

    /// `None` where the hands are listed as they are.
    pub fn groups(&self, hands: &[ComboEquity], context: &ViewContext) -> Option<Rc<[HandGroup]>> {
        let by = self.grouping(context);
        if !Self::applies_to(context) || by == Grouping::None || hands.len() < MIN_GROUPED {
            return None;
        }
        let of = Arc::downgrade(context.run.shared_latest()?);
        let mut known = self.known.borrow_mut();
        known.retain(|grouped| grouped.of.strong_count() > 0 && grouped.by == by);
        if let Some(grouped) = known.iter().find(|grouped| grouped.of.ptr_eq(&of)) {
            return Some(Rc::clone(&grouped.groups));
        }
        // The rows of an earlier spot may clash with this one's board.
        context.run.is_fresh().then(|| {
            let groups: Rc<[HandGroup]> = groups(hands, by, classifier(context)).into();
            known.push(Grouped {
                of,
                by,
                groups: Rc::clone(&groups),
            });
            groups
        })
    }

    pub fn open_in<'a>(&self, groups: &'a [HandGroup]) -> Option<&'a HandGroup> {
        groups
            .iter()
            .find(|group| self.open.as_ref() == Some(&group.name))
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        hands: &[ComboEquity],
        groups: &[HandGroup],
        cursor: usize,
        context: &ViewContext,
    ) {
        let enough = super::break_even(context).unwrap_or(super::EVEN_CHANCE);
        let columns = vec![
            Column::right("Equity"),
            Column::right(format!("Has {:.0}%", 100.0 * enough)),
            Column::right("Share"),
            Column::right("Combos"),
            Column::left(self.grouping(context).name()),
        ];
        let row = |group: &HandGroup| {
            // The rows are in the order of their equity.
            let with_enough = &group.rows[..group
                .rows
                .partition_point(|&row| hands[row].equity.mean >= enough)];
            let share_with_enough = with_enough
                .iter()
                .fold(0.0, |share, &row| share + hands[row].share)
                / group.share;
            vec![
                format!("{}%", group.equity.in_short()),
                whole_percent(share_with_enough),
                rough_percent(group.share),
                grouped(group.combos as u64),
                group.name.clone(),
            ]
        };
        let first = first_in_view(cursor, groups.len(), rows_under_heading(area));
        for (group, y) in groups[first..].iter().zip(1..area.height) {
            painter.line(
                indented(area, 1),
                y,
                swatch(painter.look().equity_fill(group.equity.mean)),
            );
        }
        let sheet = Sheet::new(columns, groups.iter().map(row));
        TableWidget::new(&sheet)
            .cursor(cursor, context.pointer)
            .draw(painter, indented(area, super::list::SWATCH_COLUMNS));
    }
}
