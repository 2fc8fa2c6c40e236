//! A hold'em range on the grid. Its weights are fills, and what the seen cards block is a flag.

use super::grid::{GridWidget, PerCell};
use super::tile::Tile;
use crate::cards::CardSet;
use crate::range::GridCell;
use crate::tui::theme::{Holds, Look};

/// A share of a cell that counts as all of it, since weights do not add up exactly.
const WHOLE_CELL: f64 = 0.999_999;

/// The part of a range that is in one cell.
#[derive(Default)]
struct CellHands {
    weight: f64,
    hands: usize,
    /// Those of them that hold no seen card.
    live_hands: usize,
}

pub struct RangeCells(PerCell<CellHands>);

impl RangeCells {
    pub fn new(hands: impl IntoIterator<Item = (CardSet, f64)>, seen: CardSet) -> Self {
        let mut cells = PerCell::<CellHands>::default();
        for (hand, weight) in hands {
            let cell = &mut cells[GridCell::of(hand)];
            cell.weight += weight;
            cell.hands += 1;
            cell.live_hands += usize::from(!hand.overlaps(seen));
        }
        Self(cells)
    }

    pub fn holds(&self, cell: GridCell) -> Holds {
        match self.0[cell].weight / cell.size() as f64 {
            0.0 => Holds::Nothing,
            share @ ..WHOLE_CELL => Holds::Part(share),
            _ => Holds::Whole,
        }
    }

    /// The cell's tile. Its figure is its weight, or for a whole cell the hands that are still live.
    pub fn tile(&self, look: Look, grid: GridWidget, cell: GridCell) -> Tile {
        let holds = self.holds(cell);
        let mut tile = Tile::new(cell.to_string(), look.range_fill(holds));
        if let Holds::Part(share) = holds {
            // A part of a cell must round neither to none of it nor to all.
            tile.under = format!("{:.0}%", (100.0 * share).clamp(1.0, 99.0));
        }

        let CellHands {
            hands, live_hands, ..
        } = self.0[cell];
        if live_hands < hands {
            tile.flag = Some(look.blocked_flag());
            if grid.room_under_name() > 0 && holds == Holds::Whole {
                tile.under = format!("{live_hands}/{hands}");
            }
            if live_hands == 0 {
                tile.fill = look.muted_fill();
            }
        }
        tile
    }
}
