//! The hero's winnings beside the all-in adjusted winnings.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{ALL_HANDS, CHART_IN, GROUPS, review};
use crate::error::Result;
use crate::report::{dates_of, rate_sheet, total_sheet, winnings_plot};
use crate::request::{Command, Request};
use crate::tui::action::AppAction;
use crate::tui::keys::Shortcut;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::{Look, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, top};
use crate::tui::widgets::chart::draw_plot;
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "What the hero won, beside what it would have been had every all-in paid its equity. The \
    gap is luck. Within two standard deviations (sd) of none is where 19 runs in 20 end up. Each currency \
    is added up apart, and the arrows choose the one to chart.";

const MONEY: Shortcut = Shortcut::new(
    "review-money",
    &["m"],
    "Review: chart money, or big blinds again",
)
.hinted("money/bb");

const INFO: ViewInfo = ViewInfo {
    shortcuts: &[MONEY, GROUPS, ALL_HANDS],
    shares_run_of: Some(ViewId::Played),
    ..ViewInfo::new("Winnings", ABOUT, Command::Review, super::LAYOUT)
};

#[derive(Default)]
pub struct WinningsView {
    cursor: Cursor,
}

fn extent(context: &ViewContext) -> Extent {
    Extent::list(review(context).map_or(0, |review| review.totals.len()))
}

impl View for WinningsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        super::hands_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(MONEY) => vec![AppAction::StepChoice(CHART_IN.into(), 1)],
            ViewInput::Shortcut(GROUPS) => vec![AppAction::Show(ViewId::Groups)],
            ViewInput::Shortcut(ALL_HANDS) => super::clear_filters(context.form),
            _ => self.cursor.handle(input, extent(context)),
        })
    }

    fn has_use_for(&self, shortcut: Shortcut, context: &ViewContext) -> bool {
        shortcut != ALL_HANDS || super::has_filters(context.form)
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(review) = review(context) else {
            return;
        };
        let totals = &review.totals;
        if review.hands.is_empty() && context.is_complete() {
            return;
        }
        let Some(charted) = totals.get(self.cursor.row).or(totals.last()) else {
            let mut advice =
                "The hero is in none of these hands. Type a name into Hero.".to_owned();
            if let Some(first) = review.hands.first() {
                advice += &format!(" The first hand has {}.", first.player_names());
            }
            return painter.paragraph(below(area, 1), [advice.into()]);
        };

        let sheet = total_sheet(totals);
        let table = TableWidget::new(&sheet).cursor(self.cursor.row, context.pointer);
        let used = table.draw(painter, top(area, (area.height / 3).max(2)));
        let rates = rate_sheet(std::slice::from_ref(charted));
        let used = used.height
            + TableWidget::new(&rates)
                .draw(painter, below(area, used.height))
                .height;
        let plot = winnings_plot(charted, context.form.is_set(CHART_IN));
        draw_plot(painter, below(area, used), &plot);
    }

    fn legend(&self, _look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let dates =
            review(context).and_then(|review| dates_of(review.totals.get(self.cursor.row)?));
        Line::from(vec![
            Span::styled("line: won", seat_style(0)),
            "  ".into(),
            Span::styled("dots: all-in EV", seat_style(1)),
            dates
                .map_or(String::new(), |dates| format!("  {dates}"))
                .dim(),
        ])
    }
}
