//! The Simulate tab: the spot's equity, and why it is what it is. No view here uses another.

mod bet;
mod breakdown;
mod class_label;
mod convergence;
mod flops;
mod hands;
mod next_card;
mod streets;

use ratatui::layout::Rect;

use super::tab::{FRAME, FULL_PANE, LayoutContext, Places, Slot, TALL_GRID_PANE, Tab};
use crate::tui::tab::ViewId;
use crate::tui::widgets::area::indented;
use crate::tui::widgets::cards::DECK_ROWS;
use crate::tui::widgets::grid::SMALLEST_GRID;

pub use bet::BetView;
pub use breakdown::BreakdownView;
pub use convergence::{ConvergenceView, is_plainly_exact, sample_request};
pub use flops::FlopsView;
pub use hands::HandsView;
pub use next_card::NextCardView;
pub use streets::StreetsView;

/// Convergence and Breakdown are still of use at this width.
const NARROW_PANE: u16 = 38;
const TWO_GRIDS: u16 = 2 * (SMALLEST_GRID.width + FRAME);
/// Under two grids, a pane this low holds the deck in four lines or the streets in a table.
const STRIP_ROWS: u16 = DECK_ROWS + FRAME;

pub struct SimulateTab;

impl Tab for SimulateTab {
    fn arrange(&self, room: &LayoutContext, area: Rect) -> Places {
        let streets = view_of_streets(room);
        if !has_side_column(room) {
            let views = [ViewId::Convergence, ViewId::Hands, ViewId::Breakdown]
                .into_iter()
                .chain(streets);
            return room.column(area, &worth_a_pane(views, room));
        }

        if is_chart_in_front(room) {
            let views = [ViewId::Convergence, ViewId::Hands]
                .into_iter()
                .chain(streets);
            return room.column(area, &Vec::from_iter(views));
        }

        let mut hands = Slot {
            grows: false,
            ..room.slot(ViewId::Hands)
        };
        let Some(mut strip) = streets.map(|view| room.slot(view)) else {
            return room.stack(area, &[hands]);
        };
        if area.width >= TWO_GRIDS {
            strip.rows = STRIP_ROWS;
        }
        if area.height >= TALL_GRID_PANE + strip.rows {
            hands.rows = TALL_GRID_PANE;
        }
        room.stack(area, &[hands, strip])
    }

    fn arrange_side(&self, room: &LayoutContext, body: Rect) -> Places {
        if !has_side_column(room) || room.current == ViewId::Bet {
            return Vec::new();
        }
        let least = if body.width >= TWO_GRIDS + NARROW_PANE {
            TWO_GRIDS
        } else {
            FULL_PANE
        };
        let mut views = worth_a_pane([ViewId::Convergence, ViewId::Breakdown], room);
        views.retain(|&view| view != ViewId::Convergence || !is_chart_in_front(room));
        room.column(indented(body, least.max(body.width * 3 / 5)), &views)
    }
}

/// The list of classes is long, so with the focus it has its column to itself.
fn worth_a_pane(views: impl IntoIterator<Item = ViewId>, room: &LayoutContext) -> Vec<ViewId> {
    let is_worth_it = |&view: &ViewId| match view {
        _ if view == room.current => true,
        _ if room.current == ViewId::Breakdown => false,
        ViewId::Convergence => room.wants_convergence,
        _ => true,
    };
    views.into_iter().filter(is_worth_it).collect()
}

/// A run that is being watched needs the wide column, so that it can be seen from across a room.
fn is_chart_in_front(room: &LayoutContext) -> bool {
    room.is_playing && room.current == ViewId::Convergence
}

fn has_side_column(room: &LayoutContext) -> bool {
    room.window_width >= FULL_PANE + NARROW_PANE
}

/// Streets or Next card, whichever has the focus or has more to say about this spot.
fn view_of_streets(room: &LayoutContext) -> Option<ViewId> {
    let cards_out = room
        .spot
        .earlier_street
        .map_or(room.cards_given, |street| street.cards());
    match room.current {
        ViewId::Streets | ViewId::NextCard => Some(room.current),
        _ if (1..room.spot.game().last_street().cards()).contains(&cards_out) => {
            Some(ViewId::NextCard)
        }
        _ if room.spot.streets_up_to(room.cards_given).len() > 1 => Some(ViewId::Streets),
        _ => None,
    }
}
