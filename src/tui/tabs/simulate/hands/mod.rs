//! The equity of each of a player's hands: a heat map in hold'em, and elsewhere a sorted list.

mod heat_map;
mod list;

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::engine::{Cancel, Control};
use crate::error::{Error, Result};
use crate::lanes::Backend;
use crate::questions::hands::EquityCut;
use crate::range::{GridCell, short_text};
use crate::report::count;
use crate::request::{Command, Detail, Findings, Request};
use crate::spot::available_threads;
use crate::tui::action::AppAction;
use crate::tui::form::{Effort, FieldLayout, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::overlay::{Prompt, PromptPurpose};
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::task::{Narrowing, Task};
use crate::tui::theme::{Look, Pointer};
use crate::tui::widgets::Painter;
use crate::tui::widgets::grid::{SMALLEST_GRID, TALL_GRID_ROWS};
use crate::tui::widgets::tile::equity_legend;
use crate::{ComboEquity, text};
use heat_map::HeatMap;
use list::EquityList;

const ABOUT: &str = "The equity of each of this player's hands against the others, in percent. The \
    brighter the cell, the better the hand does. Dim hands are not in the range, and * marks a \
    hand that is there in only some of its suits. Beside a pin, the figure in a cell is its change \
    in points.";

const KEEP_ABOVE: Shortcut = Shortcut::new(
    "keep-above",
    &["a"],
    "Hands: keep those above an equity as the range",
)
.hinted("keep above");

const SHOW_SUITS: Shortcut = Shortcut::new(
    "hands-suits",
    &["m"],
    "Hands: list each suit of the hand at the cursor, or hide them",
)
.hinted("suits");

const SHOW_LIST: Shortcut = Shortcut::new(
    "hands-list",
    &["L"],
    "Hands: sort them in a list, best first, or go back to the grid",
)
.hinted("sort");

const INFO: ViewInfo = ViewInfo {
    heading_for_player: Some("Hands of"),
    has_run_per_player: true,
    // A lower pane needs the width of two, for the figures to stand beside the names.
    pane_per_player: Some(Size::new(SMALLEST_GRID.width + 2, TALL_GRID_ROWS + 2)),
    fills_frame: true,
    opened_by: Some(Shortcut::new("hands", &["h"], "View: equity of each hand")),
    shortcuts: &[KEEP_ABOVE, SHOW_LIST, SHOW_SUITS],
    rows: SMALLEST_GRID.height,
    ..ViewInfo::new("Hands", ABOUT, Command::Hands, FieldLayout::EQUITIES)
};

/// The rows of a wider range take hundreds of megabytes, which is too much for a pane at the side.
const MAX_HANDS_UNASKED: u64 = 300_000;

#[derive(Default)]
pub struct HandsView {
    /// A cell of the grid, or a row of the list.
    cursor: Cursor,
    wants_suits: bool,
    wants_list: bool,
}

impl View for HandsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let range = context.readings.range(context.selected_row);
        let hands = range.map_or(0, |range| range.hands.count());
        if context.effort == Effort::Glance && hands > MAX_HANDS_UNASKED {
            let hands = text::grouped(hands);
            return Err(Error::input(format!(
                "these {hands} hands are worked out when you go to this pane"
            )));
        }
        context.player_request(INFO.command, Sampling::one_run(context.settings))
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(KEEP_ABOVE) => {
                vec![ask_least_equity(self.hand_at_cursor(context), context)?]
            }
            ViewInput::Shortcut(SHOW_LIST) if !context.spot.game().has_grid() => {
                vec![AppAction::Say("This game has no grid".to_owned())]
            }
            ViewInput::Shortcut(SHOW_LIST) => {
                self.wants_list = !self.wants_list;
                self.cursor = Cursor::default();
                Vec::new()
            }
            ViewInput::Shortcut(SHOW_SUITS) if !self.is_grid(context) => {
                vec![AppAction::Say("The list has the suits".to_owned())]
            }
            ViewInput::Shortcut(SHOW_SUITS) => {
                self.wants_suits = !self.wants_suits;
                Vec::new()
            }
            ViewInput::Answer(prompt) => keep_above(prompt.answer_as_share()?, context)?,
            _ => self.cursor.handle(input, self.extent(context)),
        })
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, self.extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(hands) = hands(context.detail()) else {
            return;
        };
        let pinned = self::hands(context.pinned_detail);
        if self.is_grid(context) {
            let cursor = (self.cell(context), context.pointer);
            let heat_map = HeatMap::new(hands, pinned, context.readings.seen_cards());
            heat_map.draw(painter, area, context.deck(), cursor, self.wants_suits);
        } else if let Some(Findings::Hands(listed)) = context.findings() {
            let list = EquityList {
                hands,
                rows: &listed.hands,
                pinned,
                seat: context.seat(),
            };
            list.draw(painter, area, self.row(hands, context), context.pointer);
        }
    }

    fn legend(&self, look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(hands) = hands(context.detail()) else {
            return Line::default();
        };
        let mut line = equity_legend(look, "equity 0", "100%");
        line.push_span("  ");

        if self.is_grid(context) {
            let pinned = self::hands(context.pinned_detail);
            if pinned.is_some() {
                line.push_span("+/- is v pin  ".dim());
            }
            let heat_map = HeatMap::new(hands, pinned, context.readings.seen_cards());
            line.extend(heat_map.caption(self.cell(context)));
        } else {
            let position = text::grouped(self.row(hands, context) as u64 + 1);
            let total = text::grouped(hands.len() as u64);
            line.push_span(format!("row {position} of {total}").dim());
        }
        line
    }
}

fn hands(detail: Option<&Detail>) -> Option<&[ComboEquity]> {
    match detail? {
        Detail::Hands(by_hand) => Some(&by_hand.hands),
        _ => None,
    }
}

impl HandsView {
    fn is_grid(&self, context: &ViewContext) -> bool {
        context.spot.game().has_grid() && !self.wants_list
    }

    fn extent(&self, context: &ViewContext) -> Extent {
        match hands(context.detail()) {
            Some(hands) if !self.is_grid(context) => Extent::list(hands.len()),
            _ => Extent {
                rows: context.deck().rank_count(),
                columns: context.deck().rank_count(),
            },
        }
    }

    fn cell(&self, context: &ViewContext) -> GridCell {
        // Just after a change of game, the cursor may still be far down the other game's list.
        let last = context.deck().rank_count() - 1;
        GridCell {
            row: self.cursor.row.min(last),
            column: self.cursor.column.min(last),
        }
    }

    /// The cursor's row in the list. Only the pane that has the cursor scrolls with it.
    fn row(&self, hands: &[ComboEquity], context: &ViewContext) -> usize {
        match context.pointer {
            Pointer::Hidden => 0,
            Pointer::Active | Pointer::Idle => self.cursor.row.min(hands.len().saturating_sub(1)),
        }
    }

    /// The hand at the cursor. In a cell of the grid it is the worst, so that all of the cell is
    /// kept.
    fn hand_at_cursor<'a>(&self, context: &ViewContext<'a>) -> Option<&'a ComboEquity> {
        let hands = hands(context.detail())?;
        if self.is_grid(context) {
            let mut best_first = hands.iter();
            best_first.rfind(|hand| GridCell::of(hand.cards) == self.cell(context))
        } else {
            hands.get(self.cursor.row)
        }
    }
}

/// Other tasks wait while a cut is settled, so it gets only some ten seconds' worth of trials.
const MAX_SETTLING_TRIALS: u64 = 500_000_000;

/// The equity that is suggested when the cursor is on no hand.
const EVEN_CHANCE: f64 = 0.5;

/// Suggests the equity at which a call breaks even, or without pot odds that of the cursor's hand.
pub fn ask_least_equity(
    at_cursor: Option<&ComboEquity>,
    context: &ViewContext,
) -> Result<AppAction> {
    context.run.fresh_result()?;
    let pot_odds = match context.equities.findings() {
        Some(Findings::Simulate(simulation)) => simulation
            .pot_odds
            .filter(|odds| odds.player == context.seat() + 1),
        _ => None,
    };
    let (percent, help) = match pot_odds {
        Some(odds) => (
            100.0 * odds.break_even,
            "With at least this percent of equity. At the one offered, a call breaks even",
        ),
        None => (
            (100.0 * at_cursor.map_or(EVEN_CHANCE, |hand| hand.equity.mean)).floor(),
            "With at least this percent of equity. Pot odds, once entered, offer their own",
        ),
    };
    let prompt = Prompt::new(PromptPurpose::View, "Keep hands", help);
    Ok(AppAction::Ask(prompt.suggesting(count(percent))))
}

/// Narrows the selected range to the hands with at least this equity.
pub fn keep_above(least: f64, context: &ViewContext) -> Result<Vec<AppAction>> {
    let result = context.run.fresh_result()?;
    // Sampling can go on from any point, but part of an exact run tells nothing about a hand.
    if result.report.is_partly_counted() {
        return Err(Error::input("Wait until the exact run is complete"));
    }

    let style = context.spot.range_style();
    let control = Control {
        cancel: Cancel::new(),
        threads: context
            .settings
            .chosen_threads()
            .unwrap_or_else(available_threads),
        backend: Backend::chosen()?,
    };
    let narrowed = move || {
        let Detail::Hands(by_hand) = &result.detail else {
            return Err(Error::input("There are no hands to keep yet"));
        };
        let cut = EquityCut {
            least,
            max_trials: MAX_SETTLING_TRIALS,
            control: &control,
        };
        let kept = by_hand.cut(&cut, &mut |_| {})?;
        Ok(Narrowing {
            text: short_text(&kept.hands, style)?,
            share: kept.share,
        })
    };
    Ok(vec![
        AppAction::Say("Settling the hands near the cut...".to_owned()),
        AppAction::Start(Task::narrow(context.spot, context.selected_row, narrowed)),
    ])
}

#[cfg(test)]
mod tests {
    use crate::tui::form::Entry;
    use crate::tui::tests::Rig;

    #[test]
    fn the_cursor_starts_again_each_time_that_the_view_opens() {
        let mut rig = Rig::with(&["AA", "KhQh"], &[(Entry::BOARD, "Ks9s7d4h")]);
        rig.press("Esc h").press("Right").shows("AKs: not in range");
        rig.press("c h").shows("AA: ");
    }

    #[test]
    fn a_hand_that_is_there_in_some_suits_says_so() {
        let mut rig = Rig::with(&["AsAh,KK", "QQ"], &[(Entry::BOARD, "Ad9s7d4h2c")]);
        // The board has the ace of diamonds, which leaves three pairs of aces.
        rig.press("Esc h").shows("AA: 100% in 1 of 3 combos");
        rig.press("Right Down").shows("KK: 100%").lacks("combos");
    }

    #[test]
    fn the_list_starts_with_the_best_hand() {
        let mut rig = Rig::with(&["AsAh,9d9c", "KhKd"], &[(Entry::BOARD, "Ks9s9h4h2c")]);
        let screen = rig.press("Esc h L").screen();
        let mut rows = screen.lines().skip_while(|line| !line.contains("Of deals"));
        assert!(rows.nth(1).unwrap().contains("9d9c"), "{screen}");
    }
}
