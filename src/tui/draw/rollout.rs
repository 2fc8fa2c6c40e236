//! The Rollout tab's four views.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::paint::{Painter, below, beside, cards, scroll, top};
use crate::analysis::{Condition, Rollout};
use crate::report::{
    WHY_OVERCONFIDENT, calibration_plot, calibration_sheet, one_hand_page, row_sheet, summary_sheet,
};
use crate::tui::view::View;
use crate::{limits, text};

fn name(condition: &Condition) -> String {
    format!(
        "{} choice, {}",
        condition.opponents.name(),
        text::counted(condition.deals.into(), "deal")
    )
}

impl Painter<'_> {
    pub fn rollout(&mut self, area: Rect, rollout: &Rollout) {
        if let Some(hand) = &rollout.hand {
            return self.blocks(below(area, 1), &one_hand_page(hand, rollout.players));
        }
        let chosen = self.app.cursor.1.min(rollout.conditions.len() - 1);
        if self.app.view() == View::Summary {
            return self.summary(area, rollout);
        }
        let place = format!(
            "  {} of {} ({})",
            chosen + 1,
            rollout.conditions.len(),
            self.sideways()
        );
        self.line(
            area,
            0,
            vec![
                format!("Estimates: {}", name(&rollout.conditions[chosen])).bold(),
                place.dim(),
            ],
        );
        if self.app.view() == View::Dealt {
            return self.dealt(below(area, 1), rollout, chosen);
        }
        let (area, condition, in_tens) = (
            below(area, 1),
            &rollout.conditions[chosen],
            self.app.in_tens,
        );
        let (_, width) = self.sheet(
            area,
            &calibration_sheet(condition, in_tens),
            Some(self.app.cursor.0),
        );
        self.plot(
            beside(area, width.saturating_sub(2)).1,
            &calibration_plot(condition, in_tens),
        );
    }

    fn summary(&mut self, area: Rect, rollout: &Rollout) {
        let rest = below(area, self.sheet(area, &summary_sheet(rollout), None).0 + 1);
        let legend = [
            "Each hand is estimated from so many deals, and then really shown down.",
            "Expect: the mean estimate.  Won, Tied: what really happened.",
            "Noise: a gap between Expect and Won that is smaller than this is chance.",
            "Sq.err: that gap squared.  Calib: the same within each estimate.",
            "Brier: the mean of (estimate - outcome) squared.  Lower is better in all.",
            "Stay, Fold: how often the hands that stayed in, or folded, won.",
        ];
        self.paragraph(
            rest,
            [WHY_OVERCONFIDENT.into(), Line::default()]
                .into_iter()
                .chain(legend.map(|line| line.dim().into()))
                .collect(),
        );
    }

    fn dealt(&mut self, area: Rect, rollout: &Rollout, condition: usize) {
        let (cursor, list) = (self.app.cursor.0, top(area, area.height.saturating_sub(3)));
        let Some(hand) = rollout.rows.get(cursor) else {
            return self.line(
                area,
                1,
                format!(
                    "Hands can be browsed in a study of at most {}.",
                    text::grouped(limits::ROLLOUT_ROWS)
                ),
            );
        };
        let room = usize::from(list.height.saturating_sub(1));
        let first = scroll(cursor, rollout.rows.len(), room);
        let mut sheet = row_sheet(
            &rollout.rows[first..rollout.rows.len().min(first + room)],
            first + 1,
            condition,
        );
        if area.width < 100 {
            // No room for the opponents, who are also named below.
            sheet.heads.pop();
        }
        self.sheet(list, &sheet, cursor.checked_sub(first));
        let estimates =
            rollout
                .conditions
                .iter()
                .zip(&hand.estimates)
                .map(|(condition, percent)| {
                    format!(
                        "{}/{} {percent}%",
                        condition.opponents.name(),
                        condition.deals
                    )
                });
        let against = [
            vec![format!("Hand {}, {}, against ", cursor + 1, hand.name).into()],
            cards(&hand.opponents.join(" ")),
        ]
        .concat();
        self.paragraph(
            below(area, list.height),
            vec![
                against.into(),
                estimates.collect::<Vec<_>>().join("  ").dim().into(),
            ],
        );
    }
}
