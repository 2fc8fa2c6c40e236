//! Hold'em hands as shorthand.
//!
//! The grid is read along the lines that shorthand can span: the pairs, then each top card with its
//! suited kickers, then each with its offsuit kickers. Neighbours that are whole and have one weight
//! make a term. The hands of `QQ+, AKs:0.5, A$W$s` lie on two lines:
//!
//! ```text
//!   AA  KK  QQ  JJ ...                 QQ+
//!   1   1   1   -
//!
//!   AKs AQs ... A6s A5s A4s A3s A2s    AKs:0.5,A5s-A2s
//!   0.5 -       -   1   1   1   1
//! ```
//!
//! The hands of cells that are not whole follow one by one. Tools differ on `76s+`, and no line
//! runs that way, so it is never written.

use super::with_fraction;
use crate::cards::{CardSet, Rank};
use crate::hands::HandSet;
use crate::range::grid::GridCell;

struct WeightedCombo {
    cards: CardSet,
    weight: f64,
}

/// What a set holds of one cell.
struct CellContents {
    cell: GridCell,
    combos: Vec<WeightedCombo>,
}

impl CellContents {
    /// The weight, if all of the cell's hands are there and share it.
    fn whole_weight(&self) -> Option<f64> {
        let weight = self.combos.first()?.weight;
        let is_whole = self.combos.len() == self.cell.size();
        let is_even = self.combos.iter().all(|combo| combo.weight == weight);
        (is_whole && is_even).then_some(weight)
    }
}

pub fn shorthand_text(hands: &HandSet) -> String {
    let mut combos_by_cell: [Vec<WeightedCombo>; GridCell::COUNT] = [const { Vec::new() }; _];
    hands.for_each(|hand, weight| {
        let cards = hand.cards();
        combos_by_cell[GridCell::of(cards).index()].push(WeightedCombo { cards, weight });
    });
    let mut take_contents = |cell: GridCell| CellContents {
        cell,
        combos: std::mem::take(&mut combos_by_cell[cell.index()]),
    };

    let mut terms = Vec::new();
    let mut single_hands = Vec::new();
    for line in grid_lines() {
        let line: Vec<CellContents> = line.into_iter().map(&mut take_contents).collect();
        for run in line.chunk_by(|a, b| a.whole_weight() == b.whole_weight()) {
            if let Some(weight) = run[0].whole_weight() {
                let term = run_text(run[0].cell, run[run.len() - 1].cell);
                terms.push(with_fraction(term, weight));
                continue;
            }
            for combo in run.iter().flat_map(|contents| &contents.combos) {
                single_hands.push(with_fraction(combo.cards.to_string(), combo.weight));
            }
        }
    }

    terms.append(&mut single_hands);
    terms.join(",")
}

/// Every cell once, in lines that each run from their best cell down.
fn grid_lines() -> Vec<Vec<GridCell>> {
    let mut lines = vec![Rank::all().rev().map(GridCell::pair).collect()];
    for cell in [GridCell::suited, GridCell::offsuit] {
        for high in Rank::all().rev() {
            let kickers = Rank::all().rev().filter(|&kicker| kicker < high);
            lines.push(kickers.map(|kicker| cell(high, kicker)).collect());
        }
    }
    lines
}

/// The term for the cells of one line from `best` to `worst`.
fn run_text(best: GridCell, worst: GridCell) -> String {
    if best == worst {
        best.to_string()
    } else if best.better().is_none() {
        format!("{worst}+")
    } else {
        format!("{best}-{worst}")
    }
}
