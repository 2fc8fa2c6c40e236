//! The equity of each of a player's hands: a heat map in hold'em, groups in Omaha, and a sorted list.

mod browser;
mod groups;
mod heat_map;
mod list;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::engine::{Cancel, Control};
use crate::error::{Error, Result};
use crate::game::Street;
use crate::lanes::Backend;
use crate::questions::hands::EquityCut;
use crate::range::{GridCell, short_text};
use crate::report::count;
use crate::request::{Command, Detail, Findings, Request};
use crate::spot::available_threads;
use crate::tui::action::AppAction;
use crate::tui::form::{Effort, Entry, FieldLayout, Sampling};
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
use browser::GroupBrowser;
use groups::HandGroup;
use heat_map::HeatMap;
use list::EquityList;

const ABOUT: &str = "The equity of each of this player's hands against the others, in percent. The \
    brighter the cell, the better the hand does. Dim hands are not in the range, and * marks a \
    hand that is there in only some of its suits. Beside a pin, the figure in a cell is its change \
    in points. In Omaha the hands are in groups, which Space opens and L forms another way.";

const KEEP_ABOVE: Shortcut = Shortcut::new(
    "keep-above",
    &["a"],
    "Hands: keep those above an equity, such as all that can stack off",
)
.hinted("keep above");

const SHOW_SUITS: Shortcut = Shortcut::new(
    "hands-suits",
    &["m"],
    "Hands: list each suit of the hand at the cursor, or hide them",
);

const SHOW_LIST: Shortcut = Shortcut::new(
    "hands-list",
    &["L"],
    "Hands: go between the grid and a list; in Omaha, group them another way",
)
.hinted("arrange");

const OPEN_GROUP: Shortcut = Shortcut::new(
    "hands-open",
    &["Space"],
    "Hands: in Omaha, list the hands of a group, or go back",
)
.hinted("open");
const FIND: Shortcut = Shortcut::new(
    "hands-find",
    &["i"],
    "Hands: search them, by typing a range",
)
.hinted("find");
const KEEP: Shortcut = Shortcut::new(
    "hands-keep",
    &["+"],
    "Hands: narrow the range to what was found, or else to the group",
)
.hinted("keep");

const INFO: ViewInfo = ViewInfo {
    heading_for_player: Some("Hands of"),
    has_run_per_player: true,
    // A lower pane needs the width of two, for the figures to stand beside the names.
    pane_per_player: Some(Size::new(SMALLEST_GRID.width + 2, TALL_GRID_ROWS + 2)),
    fills_frame: true,
    opened_by: Some(Shortcut::new("hands", &["h"], "View: equity of each hand")),
    shortcuts: &[SHOW_LIST, OPEN_GROUP, FIND, KEEP_ABOVE, KEEP, SHOW_SUITS],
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
    browser: GroupBrowser,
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
        let mut request =
            context.player_request(INFO.command, Sampling::one_run(context.settings))?;
        if let Some(range) = request
            .ranges
            .get_mut(context.seat())
            .filter(|_| context.spot.is_set(Entry::FIND))
        {
            *range = format!("({range}):({})", context.spot.text(Entry::FIND));
        }
        Ok(request)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(KEEP_ABOVE) => {
                vec![ask_least_equity(self.hand_at_cursor(context), context)?]
            }
            ViewInput::Shortcut(FIND) => vec![AppAction::Focus(Entry::FIND)],
            ViewInput::Shortcut(KEEP) => self.keep(context)?,
            ViewInput::Shortcut(OPEN_GROUP) => {
                self.open_or_close(context)?;
                Vec::new()
            }
            ViewInput::Shortcut(SHOW_LIST) if GroupBrowser::applies_to(context) => {
                self.browser.group_another_way(context);
                self.cursor = Cursor::default();
                Vec::new()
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

    fn has_use_for(&self, shortcut: Shortcut, context: &ViewContext) -> bool {
        match shortcut {
            _ if context.has_one_hand() => false,
            OPEN_GROUP => GroupBrowser::applies_to(context),
            KEEP => GroupBrowser::applies_to(context) || context.spot.is_set(Entry::FIND),
            _ => true,
        }
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, self.extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(hands) = hands(context.detail()) else {
            return;
        };
        if context.draw_one_hand(painter, area) {
            return;
        }
        let pinned = self::hands(context.pinned_detail);
        let groups = self.browser.groups(hands, context);
        let open = groups
            .as_ref()
            .and_then(|groups| self.browser.open_in(groups));
        if let (Some(groups), None) = (&groups, open) {
            self.browser
                .draw(painter, area, hands, groups, self.row(context), context);
        } else if self.is_grid(context) {
            let cursor = (self.cell(context), context.pointer);
            let heat_map = HeatMap::new(hands, pinned, context);
            heat_map.draw(painter, area, context.deck(), cursor, self.wants_suits);
        } else if let Some(Findings::Hands(listed)) = context.findings() {
            let list = EquityList {
                hands,
                rows: &listed.hands,
                chosen: open.map(|group| &group.rows[..]),
                pinned,
                seat: context.seat(),
            };
            list.draw(painter, area, self.row(context), context.pointer);
        }
    }

    fn legend(&self, look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(hands) = hands(context.detail()).filter(|_| !context.has_one_hand()) else {
            return Line::default();
        };
        let mut line = equity_legend(look, "equity 0", "100%");
        line.push_span("  ");

        if self.is_grid(context) {
            let pinned = self::hands(context.pinned_detail);
            if pinned.is_some() {
                line.push_span("↑↓ is v pin  ".dim());
            }
            let heat_map = HeatMap::new(hands, pinned, context);
            line.extend(heat_map.caption(self.cell(context)));
        } else {
            let position = text::grouped(self.row(context) as u64 + 1);
            let total = text::grouped(self.extent(context).rows as u64);
            let groups = self.browser.groups(hands, context);
            line.push_span(
                match groups.as_ref().map(|groups| self.browser.open_in(groups)) {
                    Some(Some(open)) => format!("{}: {position} of {total}", open.name).bold(),
                    Some(None) => format!("group {position} of {total}").bold(),
                    None => format!("row {position} of {total}").dim(),
                },
            );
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
            Some(hands) if !self.is_grid(context) => {
                Extent::list(match self.browser.groups(hands, context) {
                    Some(groups) => self
                        .browser
                        .open_in(&groups)
                        .map_or(groups.len(), |open| open.rows.len()),
                    None => hands.len(),
                })
            }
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
    fn row(&self, context: &ViewContext) -> usize {
        match context.pointer {
            Pointer::Hidden => 0,
            Pointer::Active | Pointer::Idle => self
                .cursor
                .row
                .min(self.extent(context).rows.saturating_sub(1)),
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
            let Some(groups) = self.browser.groups(hands, context) else {
                return hands.get(self.cursor.row);
            };
            hands.get(*self.browser.open_in(&groups)?.rows.get(self.cursor.row)?)
        }
    }

    fn groups(&self, context: &ViewContext) -> Result<Rc<[HandGroup]>> {
        let groups = hands(context.detail()).and_then(|hands| self.browser.groups(hands, context));
        groups.ok_or_else(|| Error::input("There are no groups here; i finds hands by a range"))
    }

    fn open_or_close(&mut self, context: &ViewContext) -> Result<()> {
        let groups = self.groups(context)?;
        let open = groups
            .iter()
            .position(|group| self.browser.open.as_ref() == Some(&group.name));
        self.browser.open = open
            .is_none()
            .then(|| groups[self.row(context)].name.clone());
        self.cursor.row = open.unwrap_or(0);
        Ok(())
    }

    /// From the flop on the hands become this street's filter, which F switches off again.
    fn keep(&self, context: &ViewContext) -> Result<Vec<AppAction>> {
        let mut spot = context.spot.clone();
        let (name, hands) = if spot.is_set(Entry::FIND) {
            context.run.fresh_result()?;
            (
                "what was found".to_owned(),
                spot.text(Entry::FIND).to_owned(),
            )
        } else {
            let groups = self.groups(context)?;
            let group = self
                .browser
                .open_in(&groups)
                .unwrap_or_else(|| &groups[self.row(context)]);
            (group.name.clone(), group.text.clone())
        };
        let mut line = context.line()?;
        let has_flop = spot
            .board_so_far()
            .is_some_and(|cards| cards.len() >= Street::Flop.board_cards());
        if has_flop && line.can_take_filters() {
            line.keep(context.street_to_filter()?, &hands);
        } else {
            line.set_start(&format!("({}):({hands})", line.start()));
        }
        spot.set_line(context.selected_row, line);
        spot.set(Entry::FIND, "");
        Ok(vec![
            AppAction::SetSpot(spot),
            AppAction::Say(format!("The range is narrowed to {name}; u undoes it")),
        ])
    }
}

/// Other tasks wait while a cut is settled, so it gets only some ten seconds' worth of trials.
const MAX_SETTLING_TRIALS: u64 = 500_000_000;

/// The equity that is suggested when the cursor is on no hand.
const EVEN_CHANCE: f64 = 0.5;

/// The equity that the pane's player needs to call, if the pot odds are theirs.
fn break_even(context: &ViewContext) -> Option<f64> {
    let Findings::Simulate(simulation) = context.equities.findings()? else {
        return None;
    };
    simulation
        .pot_odds
        .filter(|odds| odds.player == context.seat() + 1)
        .map(|odds| odds.break_even)
}

/// Suggests the equity at which a call breaks even, or without pot odds that of the cursor's hand.
pub fn ask_least_equity(
    at_cursor: Option<&ComboEquity>,
    context: &ViewContext,
) -> Result<AppAction> {
    context.run.fresh_result()?;
    let (percent, help) = match break_even(context) {
        Some(equity) => (
            100.0 * equity,
            "With at least this percent of equity. At the one offered, a call breaks even",
        ),
        None => (
            (100.0 * at_cursor.map_or(EVEN_CHANCE, |hand| hand.equity.mean)).floor(),
            "With at least this percent of equity. Pot odds (o) offer their own",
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
