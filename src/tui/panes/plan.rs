//! The plan of each tab, from the smallest window to the largest.

use ratatui::layout::{Constraint, Layout, Rect};

use super::column::{Slot, stack};
use super::{Arrangement, Pane, PaneContent, SMALLEST_WINDOW};
use crate::tui::form::FieldSet;
use crate::tui::tab::{Tab, ViewId};
use crate::tui::views::Views;
use crate::tui::widgets::area::{below, indented, left, places_for, top, with_footer};
use crate::tui::widgets::deck::DECK_ROWS;
use crate::tui::widgets::grid::{SMALLEST_GRID, TALL_GRID_ROWS};

/// These take a while or need much room, so they are worked out only when asked for.
const SHOWN_ALONE: [ViewId; 5] = [
    ViewId::Skipped,
    ViewId::Flops,
    ViewId::Openings,
    ViewId::RuleFlops,
    ViewId::Match,
];

/// The rows or the columns that a frame takes.
const FRAME: u16 = 2;

/// The height of a window from which the form's frame has a row for its title.
const HEIGHT_FOR_FORM_TITLE: u16 = 30;

/// The list of players keeps this many rows, however many the view would like.
const LEAST_PLAYER_ROWS: u16 = 3;

/// Every view is complete at this width.
const FULL_PANE: u16 = 80;
/// The summary of a study has room for wide gaps between its columns at this one.
const SUMMARY_PANE: u16 = 84;
/// Convergence and Breakdown are still of use at this width.
const NARROW_PANE: u16 = 38;
const TWO_GRIDS: u16 = 2 * (SMALLEST_GRID.width + FRAME);
/// The width from which two full panes fit side by side, with a little to spare for one of them.
const TWO_FULL_PANES: u16 = 2 * FULL_PANE - 4;

/// Under two grids, a pane this low holds the deck in four lines or the streets in a table.
const STRIP_ROWS: u16 = DECK_ROWS + FRAME;
const TALL_GRID_PANE: u16 = TALL_GRID_ROWS + FRAME;

/// The two graphs share a window only when each can be this tall.
const GRAPH_ROWS: u16 = 16;

/// The least height of the three small panes under the actions of a rule file.
const RULE_DETAIL_ROWS: u16 = 8;

/// The editor of a query gets one row in so many, up to a limit.
const EDITOR_SHARE: u16 = 4;
const MOST_EDITOR_ROWS: u16 = 12;
/// The list of examples has room for its longest question at this width.
const EXAMPLES_PANE: u16 = 72;

type Places = Vec<(ViewId, Rect)>;

/// All that the arrangement depends on, apart from the window.
pub struct WindowContents<'a> {
    pub views: &'a Views,
    pub current: ViewId,
    pub is_zoomed: bool,
    pub is_editing_grid: bool,
    /// The rows of the list of players, with the one that adds a player.
    pub player_rows: usize,
    pub players: usize,
    pub selected_seat: usize,
    pub has_earlier_streets: bool,
    pub has_next_card: bool,
    pub has_two_boards: bool,
    pub has_hand_to_replay: bool,
}

impl WindowContents<'_> {
    pub fn arrange(&self, window: Rect) -> Arrangement {
        if window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height {
            return Arrangement::default();
        }
        let bar = Constraint::Length(1);
        let [tabs, body, status, keys] =
            Layout::vertical([bar, Constraint::Fill(1), bar, bar]).areas(window);
        let mut arrangement = Arrangement {
            tabs,
            status,
            keys,
            has_form_title: window.height >= HEIGHT_FOR_FORM_TITLE,
            ..Arrangement::default()
        };

        if self.is_zoomed {
            arrangement.panes.push(self.focused_pane(body));
        } else {
            let form_rows = self.form_rows(body, arrangement.has_form_title);
            let (main, side) = self.main_and_side(body);
            arrangement.form = top(main, form_rows);
            arrangement.panes = self.panes(below(main, form_rows), side);
        }
        arrangement
    }

    fn focused_pane(&self, area: Rect) -> Pane {
        let content = if self.is_editing_grid {
            PaneContent::GridEditor
        } else {
            PaneContent::View(self.current)
        };
        Pane {
            content,
            seat: None,
            area,
        }
    }

    /// A long list of players scrolls, to leave the current view the rows that it needs.
    fn form_rows(&self, body: Rect, has_title: bool) -> u16 {
        let info = self.views.info(self.current);
        let bottom_line = 1;
        let fixed = u16::from(has_title) + info.fields.rows(self.has_two_boards) + bottom_line;
        if info.fields == FieldSet::Query {
            return fixed + (body.height / EDITOR_SHARE).min(MOST_EDITOR_ROWS);
        }
        if !info.fields.has_players() {
            return fixed;
        }

        let headings = 1;
        let pane_rows = if self.is_editing_grid {
            SMALLEST_GRID.height
        } else {
            info.rows
        };
        let spare = body
            .height
            .saturating_sub(fixed + headings + pane_rows + FRAME);
        let list = spare.max(LEAST_PLAYER_ROWS).min(self.player_rows as u16);
        fixed + headings + list
    }

    /// The column with the form in it, and on a wide Simulate tab the one beside it.
    fn main_and_side(&self, body: Rect) -> (Rect, Option<Rect>) {
        if self.current.tab() != Tab::Simulate || body.width < FULL_PANE + NARROW_PANE {
            return (body, None);
        }
        let least = if body.width >= TWO_GRIDS + NARROW_PANE {
            TWO_GRIDS
        } else {
            FULL_PANE
        };
        let width = least.max(body.width * 3 / 5);
        (left(body, width), Some(indented(body, width)))
    }

    fn panes(&self, under_form: Rect, side: Option<Rect>) -> Vec<Pane> {
        let mut panes = Vec::new();
        let mut places = Vec::new();
        if self.is_editing_grid {
            panes.push(self.focused_pane(under_form));
        } else {
            places = match self.current.tab() {
                _ if SHOWN_ALONE.contains(&self.current) => vec![(self.current, under_form)],
                Tab::Simulate if side.is_some() => self.simulate_main_column(under_form),
                Tab::Simulate => self.simulate_in_one_column(under_form),
                Tab::Count | Tab::Rank => vec![(self.current, under_form)],
                Tab::Graph => self.graphs(under_form),
                Tab::Rollout => self.rollout(under_form),
                Tab::Rules => self.rules(under_form),
                Tab::Query => self.query(under_form),
                Tab::Review => self.review(under_form),
            };
        }
        if let Some(side) = side {
            places.extend(self.column(side, &[ViewId::Convergence, ViewId::Breakdown]));
        }

        for (view, area) in places {
            panes.extend(self.panes_of(view, area));
        }
        panes
    }

    /// A view's one pane, or as many as fit if it has one for each player.
    fn panes_of(&self, view: ViewId, area: Rect) -> Vec<Pane> {
        let pane = |seat, area| Pane {
            content: PaneContent::View(view),
            seat,
            area,
        };
        match self.views.info(view).pane_per_player {
            Some(least) if area.height >= least.height => {
                let places = places_for(area, least, self.players, self.selected_seat).into_iter();
                places.map(|(seat, area)| pane(Some(seat), area)).collect()
            }
            _ => vec![pane(None, area)],
        }
    }

    fn slot(&self, view: ViewId) -> Slot {
        Slot {
            view,
            rows: self.views.info(view).rows + FRAME,
            grows: true,
        }
    }

    fn column(&self, area: Rect, views: &[ViewId]) -> Places {
        let slots: Vec<Slot> = views.iter().map(|&view| self.slot(view)).collect();
        stack(area, &slots, self.current)
    }

    /// Streets or Next card, whichever has the focus or has more to say about this spot.
    fn view_of_streets(&self) -> Option<ViewId> {
        match self.current {
            ViewId::Streets | ViewId::NextCard => Some(self.current),
            _ if self.has_next_card => Some(ViewId::NextCard),
            _ if self.has_earlier_streets => Some(ViewId::Streets),
            _ => None,
        }
    }

    fn simulate_in_one_column(&self, area: Rect) -> Places {
        let mut views = vec![ViewId::Convergence, ViewId::Hands, ViewId::Breakdown];
        views.extend(self.view_of_streets());
        self.column(area, &views)
    }

    fn simulate_main_column(&self, area: Rect) -> Places {
        let mut hands = Slot {
            grows: false,
            ..self.slot(ViewId::Hands)
        };
        let Some(mut strip) = self.view_of_streets().map(|view| self.slot(view)) else {
            return stack(area, &[hands], self.current);
        };

        if area.width >= TWO_GRIDS {
            strip.rows = STRIP_ROWS;
        }
        if area.height >= TALL_GRID_PANE + strip.rows {
            hands.rows = TALL_GRID_PANE;
        }
        stack(area, &[hands, strip], self.current)
    }

    fn graphs(&self, area: Rect) -> Places {
        let tall = |view| Slot {
            rows: GRAPH_ROWS,
            ..self.slot(view)
        };
        stack(
            area,
            &[tall(ViewId::Graph), tall(ViewId::Now)],
            self.current,
        )
    }

    fn rollout(&self, area: Rect) -> Places {
        if area.width < TWO_FULL_PANES {
            return self.column(area, &Tab::Rollout.views());
        }
        let one_hand = Slot {
            grows: false,
            ..self.slot(ViewId::OneHand)
        };
        let right_slots = [self.slot(ViewId::Calibration), one_hand];

        let width = SUMMARY_PANE.max(area.width / 2);
        let mut places = self.column(left(area, width), &[ViewId::Summary, ViewId::Dealt]);
        places.extend(stack(indented(area, width), &right_slots, self.current));
        places
    }

    fn query(&self, area: Rect) -> Places {
        if area.width < EXAMPLES_PANE + FULL_PANE {
            return vec![(self.current, area)];
        }
        vec![
            (ViewId::Examples, left(area, EXAMPLES_PANE)),
            (ViewId::Answers, indented(area, EXAMPLES_PANE)),
        ]
    }

    /// The list, and beside it the chart over the hand that is replayed.
    fn review(&self, area: Rect) -> Places {
        let mut others = vec![ViewId::Winnings];
        if self.has_hand_to_replay || self.current == ViewId::Replay {
            others.push(ViewId::Replay);
        }
        if area.width < TWO_FULL_PANES {
            others.insert(0, ViewId::Played);
            return self.column(area, &others);
        }
        let width = area.width / 2;
        let mut places = vec![(ViewId::Played, left(area, width))];
        places.extend(self.column(indented(area, width), &others));
        places
    }

    fn rules(&self, area: Rect) -> Places {
        let has_room_below = area.height >= self.slot(ViewId::Actions).rows + RULE_DETAIL_ROWS;
        if area.width < TWO_FULL_PANES || !has_room_below {
            return self.column(
                area,
                &[
                    ViewId::Actions,
                    ViewId::Trace,
                    ViewId::Warnings,
                    ViewId::Functions,
                ],
            );
        }
        let detail_rows = area.height.saturating_sub(TALL_GRID_PANE);
        let [actions, details] = with_footer(area, detail_rows.max(RULE_DETAIL_ROWS));
        let [trace, warnings, functions] =
            Layout::horizontal(Constraint::from_fills([3, 2, 3])).areas(details);
        vec![
            (ViewId::Actions, actions),
            (ViewId::Trace, trace),
            (ViewId::Warnings, warnings),
            (ViewId::Functions, functions),
        ]
    }
}
