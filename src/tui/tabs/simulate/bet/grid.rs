//! What one player does with each cell of the grid.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::engine::{BETTOR, Moments};
use crate::game::Deck;
use crate::ppl::Action;
use crate::questions::bet::BetPlayer;
use crate::range::GridCell;
use crate::report::signed_chips;
use crate::tui::theme::{Fill, Look, Pointer};
use crate::tui::widgets::Painter;
use crate::tui::widgets::grid::{GridWidget, PerCell};
use crate::tui::widgets::tile::{Tile, legend};

/// A choice that a cell makes less often than this gets no stripe.
const SLIGHT: f64 = 0.08;

/// For a value bet, a bluff, a call, and a check or a fold.
fn fills(look: Look) -> [Fill; 4] {
    let [value, bluff] = [2, 0].map(|shade| look.action_fill(Action::Raise, shade));
    [
        value,
        bluff,
        look.action_fill(Action::Call, 0),
        look.muted_fill(),
    ]
}

pub fn colours(look: Look) -> Line<'static> {
    legend(&Vec::from_iter(fills(look).into_iter().zip([
        "value",
        "bluff",
        "call",
        "check or fold",
    ])))
}

#[derive(Clone, Copy, Default)]
struct CellSums {
    play: Moments,
    bluffs: Moments,
    gain: Moments,
}

pub struct PlayGrid {
    seat: usize,
    cells: PerCell<CellSums>,
}

impl PlayGrid {
    pub fn new(player: &BetPlayer, seat: usize) -> Self {
        let mut cells = PerCell::<CellSums>::default();
        // Just after a change of game, the rows are still the other game's.
        for hand in player.hands.iter().filter(|hand| hand.cards().len() == 2) {
            let sums = &mut cells[GridCell::of(hand.cards())];
            sums.play.add_weighted(hand.play, hand.weight);
            sums.bluffs.add_weighted(
                hand.play * f64::from(seat == BETTOR && hand.is_bluff()),
                hand.weight,
            );
            sums.gain
                .add_weighted(hand.gain.unwrap_or(0.0), hand.weight);
        }
        Self { seat, cells }
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        deck: Deck,
        cursor: GridCell,
        pointer: Pointer,
    ) {
        let [value, bluff, call, pass] = fills(painter.look());
        let tile_of = |cell: GridCell| {
            let sums = &self.cells[cell];
            if sums.play.weight == 0.0 {
                return Tile::new(cell.to_string(), Fill::EMPTY);
            }
            let (play, bluffs) = (sums.play.mean(), sums.bluffs.mean());
            let bold = if self.seat == BETTOR { value } else { call };
            let mut parts = vec![(bold, play - bluffs), (bluff, bluffs), (pass, 1.0 - play)];
            parts.retain(|&(_, share)| share >= SLIGHT);
            parts.sort_by(|a, b| a.1.total_cmp(&b.1));
            let main = parts.pop().map_or(Fill::EMPTY, |(fill, _)| fill);
            let is_mixed = (SLIGHT..1.0 - SLIGHT).contains(&play);
            let under = if is_mixed {
                format!("{:.0}", 100.0 * play)
            } else {
                String::new()
            };
            Tile {
                stripes: parts,
                under,
                ..Tile::new(cell.to_string(), main)
            }
        };
        GridWidget::squeezed(area, deck)
            .cursor(cursor, pointer)
            .draw(painter, tile_of);
    }

    /// The colours, and the figures of the cell at the cursor.
    pub fn legend(&self, look: Look, cell: GridCell, pot: f64) -> Line<'static> {
        let mut line = colours(look);
        let sums = &self.cells[cell];
        let verb = if self.seat == BETTOR { "bets" } else { "calls" };
        line.push_span(if sums.play.weight > 0.0 {
            let gain = signed_chips(Some(sums.gain.mean()), pot);
            format!(
                "  {cell} {verb} {:.0}%, gain {gain}",
                100.0 * sums.play.mean()
            )
            .bold()
        } else {
            format!("  {cell}: not in range").into()
        });
        line
    }
}
