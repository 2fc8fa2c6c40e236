//! The grid of starting hands, with a tile for each. It is 13x13, or 9x9 in short deck.

use std::ops::{Index, IndexMut};

use ratatui::layout::{Rect, Size};

use super::area::{below, first_in_view, indented, left, with_footer};
use super::painter::Painter;
use super::tile::Tile;
use crate::cards::{CardSet, Rank};
use crate::game::Deck;
use crate::range::GridCell;
use crate::tui::theme::{Holds, Look, Pointer};

const SIDE: u16 = Rank::COUNT as u16;

/// The smallest whole grid of the full deck, whose cells have room for a name such as `AKs` and a blank.
pub const SMALLEST_GRID: Size = Size::new(SIDE * NAME_WIDTH, SIDE);
/// The rows from which each cell has a second line.
pub const TALL_GRID_ROWS: u16 = 2 * SIDE;

const NAME_WIDTH: u16 = 4;
/// Room for `AKs67 `.
const NAME_AND_FIGURE_WIDTH: u16 = 6;
/// A larger cell would hold nothing more.
const LARGEST_CELL: Size = Size::new(9, 3);

/// A value for each cell of the grid.
pub struct PerCell<T>([[T; Rank::COUNT]; Rank::COUNT]);

impl<T: Default> Default for PerCell<T> {
    fn default() -> Self {
        Self(Default::default())
    }
}

impl<T> Index<GridCell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: GridCell) -> &T {
        &self.0[cell.row][cell.column]
    }
}

impl<T> IndexMut<GridCell> for PerCell<T> {
    fn index_mut(&mut self, cell: GridCell) -> &mut T {
        &mut self.0[cell.row][cell.column]
    }
}

/// The rank of a row or a column. Aces come first.
pub fn rank_at(index: usize) -> Rank {
    Rank::at(Rank::ACE.index() - index)
}

/// A grid with its place on the screen. Its cells are as large as that allows.
#[derive(Clone, Copy)]
pub struct GridWidget {
    area: Rect,
    /// Its rows, and its columns.
    side: usize,
    cell: Size,
    /// The marked cell, which is kept in view.
    cursor: Option<(GridCell, Pointer)>,
}

impl GridWidget {
    pub fn filling(area: Rect, deck: Deck) -> Self {
        Self::with_cells_from(NAME_WIDTH, area, deck)
    }

    /// The same, where if need be a name has only its ranks, so that two grids fit in a small window.
    pub fn squeezed(area: Rect, deck: Deck) -> Self {
        Self::with_cells_from(NAME_WIDTH - 1, area, deck)
    }

    fn with_cells_from(least_width: u16, area: Rect, deck: Deck) -> Self {
        let side = deck.rank_count() as u16;
        let cell = Size {
            width: (area.width / side).clamp(least_width, LARGEST_CELL.width),
            height: (area.height / side).clamp(1, LARGEST_CELL.height),
        };
        let whole = Rect::new(area.x, area.y, side * cell.width, side * cell.height);
        Self {
            area: whole.intersection(area),
            side: side.into(),
            cell,
            cursor: None,
        }
    }

    /// The largest grid that leaves room for a panel of this size, and all the room that it leaves.
    /// The panel goes beside the grid or under it, whichever gives the larger cells.
    pub fn with_panel(area: Rect, deck: Deck, panel: Size) -> (Self, Rect) {
        let left_width = area.width.saturating_sub(panel.width + 1);
        let left_part = left(area, left_width.max(SMALLEST_GRID.width));
        let [top_part, _] = with_footer(area, panel.height);
        let fits_beside = left_width >= SMALLEST_GRID.width;
        let fits_under = top_part.height >= SMALLEST_GRID.height;

        let with_beside = Self::filling(left_part, deck);
        let with_under = Self::filling(top_part, deck);
        if fits_under && (!fits_beside || with_under.cell_area() > with_beside.cell_area()) {
            (with_under, below(area, with_under.area.height))
        } else {
            (with_beside, indented(area, with_beside.area.width + 1))
        }
    }

    fn cell_area(self) -> u16 {
        self.cell.width * self.cell.height
    }

    pub fn cursor(self, cell: GridCell, pointer: Pointer) -> Self {
        Self {
            cursor: Some((cell, pointer)),
            ..self
        }
    }

    /// The place that the grid takes.
    pub fn area(self) -> Rect {
        self.area
    }

    /// Whether a cell has room for a figure as well as its name.
    pub fn has_room_for_figures(self) -> bool {
        self.cell.height > 1 || self.cell.width >= NAME_AND_FIGURE_WIDTH
    }

    /// The characters that a figure under a name can have, with a blank after it.
    pub fn room_under_name(self) -> usize {
        if self.cell.height > 1 {
            usize::from(self.cell.width - self.indent() - 1)
        } else {
            0
        }
    }

    /// Draws each cell's tile. What a tile has under its name goes beside it in a cell of one line.
    pub fn draw(self, painter: &mut Painter, tile_of: impl Fn(GridCell) -> Tile) {
        let room = usize::from(self.area.height / self.cell.height);
        let cursor_row = self.cursor.map_or(0, |(cell, _)| cell.row);
        let first = first_in_view(cursor_row, self.side, room);

        for (row, down) in (first..self.side).take(room).zip(0..) {
            for (column, across) in (0..self.side).zip(0..) {
                let cell = GridCell { row, column };
                let place = Rect {
                    x: self.area.x + across * self.cell.width,
                    y: self.area.y + down * self.cell.height,
                    width: self.cell.width,
                    height: self.cell.height,
                };
                let pointer = match self.cursor {
                    Some((at, pointer)) if at == cell => pointer,
                    _ => Pointer::Hidden,
                };
                let tile = self.fitted(tile_of(cell)).at(row, column);
                Tile {
                    has_gutter: true,
                    ..tile
                }
                .draw(
                    painter,
                    place.intersection(self.area),
                    self.indent(),
                    pointer,
                );
            }
        }
    }

    fn indent(self) -> u16 {
        let text_width = if self.cell.height > 1 {
            NAME_WIDTH
        } else {
            NAME_AND_FIGURE_WIDTH + 1
        };
        self.cell
            .width
            .saturating_sub(text_width)
            .div_ceil(2)
            .min(2)
    }

    /// In a cell of one line, a figure is no further from its own name than from the next.
    fn fitted(self, mut tile: Tile) -> Tile {
        tile.name.truncate(usize::from(self.cell.width) - 1);
        if self.cell.height == 1 && self.has_room_for_figures() && !tile.under.is_empty() {
            let name_width = if self.cell.width > NAME_AND_FIGURE_WIDTH {
                4
            } else {
                3
            };
            let room = usize::from(self.cell.width - self.indent()) - name_width;
            if tile.under.chars().count() <= room {
                tile.name = format!("{:name_width$}", tile.name);
                tile.beside = std::mem::take(&mut tile.under);
            }
        }
        tile
    }
}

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
