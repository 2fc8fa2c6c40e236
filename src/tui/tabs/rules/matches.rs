//! A match: each player's result as it converges, and one player's seats and rules.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::form::{MATCH_LAYOUT, match_request};
use crate::engine::Z95;
use crate::error::Result;
use crate::limits;
use crate::questions::matches::{Match, MatchPlayer};
use crate::report::{
    Axis, Column, Ink, Interval, Plot, Series, Sheet, Stroke, player_sheet, rule_sheet, win_rate,
};
use crate::request::{Command, Findings, Request};
use crate::tui::action::AppAction;
use crate::tui::keys::Shortcut;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{GAP, below, indented, top};
use crate::tui::widgets::chart::{draw_plot, log_axis, log_position};
use crate::tui::widgets::table::TableWidget;

const ABOUT: &str = "The file plays whole hands against those in Against, which fill the other seats in turn. \
    Results are in big blinds for each hundred hands, with their 95% interval. VPIP is how often a player \
    calls or raises before the flop, and PFR how often it raises.";

const SWITCH: Shortcut = Shortcut::new(
    "match-rules",
    &["m"],
    "Match: show the player's rules, or the players again",
)
.hinted("rules");

const INFO: ViewInfo = ViewInfo {
    is_shown_alone: true,
    shortcuts: &[SWITCH],
    ..ViewInfo::new("Match", ABOUT, Command::Match, MATCH_LAYOUT)
};

/// From this many rows on, the rules have room under the chart.
const ROWS_FOR_ALL: u16 = 30;

#[derive(Default)]
pub struct MatchView {
    player: Cursor,
    /// While the arrows move through the player's rules.
    rule: Option<Cursor>,
}

impl MatchView {
    fn chosen<'a>(&self, context: &ViewContext<'a>) -> Option<&'a MatchPlayer> {
        played(context)?.players.get(self.player.row)
    }

    fn extents(&self, context: &ViewContext) -> (Extent, Extent) {
        let players =
            played(context).map_or(Extent::POINT, |played| Extent::list(played.players.len()));
        let rules = self
            .chosen(context)
            .map_or(Extent::POINT, |player| Extent::list(player.rules.len()));
        (players, rules)
    }

    fn draw_rules(
        &self,
        painter: &mut Painter,
        area: Rect,
        player: &MatchPlayer,
        context: &ViewContext,
    ) {
        let sheet = rule_sheet(player);
        let table = TableWidget::new(&sheet);
        match self.rule {
            Some(cursor) => table
                .cursor(cursor.row, context.pointer)
                .draw(painter, area),
            None => table.draw(painter, area),
        };
    }
}

impl View for MatchView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        match_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        let (players, rules) = self.extents(context);
        Ok(match (input, &mut self.rule) {
            (ViewInput::Shortcut(SWITCH), _) => {
                self.rule = self.rule.is_none().then(Cursor::default);
                Vec::new()
            }
            (_, Some(rule)) => rule.handle(input, rules),
            (_, None) => self.player.handle(input, players),
        })
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        let (players, rules) = self.extents(context);
        self.player.observe(event, players);
        if let Some(rule) = &mut self.rule {
            rule.observe(event, rules);
        }
    }

    fn draw(&self, painter: &mut Painter, mut area: Rect, context: &ViewContext) {
        let (Some(played), Some(player)) = (played(context), self.chosen(context)) else {
            return;
        };
        if area.height >= ROWS_FOR_ALL {
            let upper = top(area, area.height * 3 / 5);
            self.draw_rules(painter, below(area, upper.height + 1), player, context);
            area = upper;
        } else if self.rule.is_some() {
            return self.draw_rules(painter, area, player, context);
        }

        let players = TableWidget::new(&player_sheet(played))
            .cursor(self.player.row, context.pointer)
            .draw(painter, area);
        TableWidget::new(&seat_sheet(player)).draw(painter, indented(area, players.width + GAP));
        draw_plot(
            painter,
            below(area, players.height.max(1 + player.seats.len() as u16)),
            &chart(player, self.player.row),
        );
    }

    fn legend(&self, _look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(player) = self.chosen(context) else {
            return Line::default();
        };
        let rate = win_rate(player.bb_per_100, player.std_error);
        Line::from(
            format!(
                "player {}: {rate} big blinds for each hundred hands",
                self.player.row + 1
            )
            .dim(),
        )
    }
}

fn played<'a>(context: &ViewContext<'a>) -> Option<&'a Match> {
    match context.findings()? {
        Findings::Match(played) => Some(played),
        _ => None,
    }
}

fn seat_sheet(player: &MatchPlayer) -> Sheet {
    let rows = player
        .seats
        .iter()
        .map(|seat| vec![seat.seat.clone(), win_rate(seat.bb_per_100, seat.std_error)]);
    Sheet::new(vec![Column::left("Seat"), Column::right("bb/100")], rows)
}

fn hands_axis(hands: u64) -> Axis {
    // The hands are rounded up to whole deals, which must not add a power of ten to the axis.
    let asked_for = hands.saturating_sub(limits::PLAYERS as u64);
    log_axis(asked_for, "hands")
}

/// The result by the number of hands, as a line inside its 95% band.
fn chart(player: &MatchPlayer, seat: usize) -> Plot {
    let points = |errors: f64| -> Vec<(f64, f64)> {
        let path = player.path.iter();
        path.map(|point| {
            (
                log_position(point.hands),
                point.bb_per_100 + errors * point.std_error,
            )
        })
        .collect()
    };
    let band = Interval {
        lower: points(-Z95),
        upper: points(Z95),
        seat,
    };

    let heights = band
        .lower
        .iter()
        .chain(&band.upper)
        .map(|&(_, height)| height);
    let low = heights.clone().fold(0.0, f64::min);
    let high = heights.fold(1.0, f64::max);
    let x = hands_axis(player.path.last().map_or(0, |last| last.hands));

    let break_even = Series {
        points: vec![(x.span.0, 0.0), (x.span.1, 0.0)],
        stroke: Stroke::Level,
        ink: Ink::Faint(seat),
    };
    let result = Series {
        points: points(0.0),
        stroke: Stroke::Line,
        ink: Ink::Series(seat),
    };
    let y = Axis::amounts(low, high, "");
    Plot {
        x,
        y,
        series: vec![result, break_even],
        bands: vec![band],
    }
}

#[cfg(test)]
mod tests {
    use crate::tui::form::Entry;
    use crate::tui::tests::Rig;

    #[test]
    fn a_match_shows_its_players_and_then_one_s_rules() {
        let fields = [
            (Entry::Field(super::super::form::FILE), "example:call"),
            (Entry::Field(super::super::form::AGAINST), "example:call"),
            (Entry::Field(super::super::form::SEATS), "2"),
            (Entry::Field(super::super::form::MATCH_HANDS), "200"),
        ];
        let mut rig = Rig::with(&["AA", "KK"], &fields);
        rig.press("Esc 6 V")
            .shows("example:call")
            .shows("0.0 ±0.0")
            .shows("200 hands");
        rig.press("m").shows("WHEN Others Call FORCE");
    }
}
