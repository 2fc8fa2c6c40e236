//! The page of `breakdown`: the made hands and draws in each range.

use super::lines::{MARGIN_LEGEND, NO_VALUE, kept_line, player_label};
use crate::analysis::{Breakdown, ClassShare, RangeBreakdown};
use crate::report::block::Block;
use crate::report::figures::{count, estimate, exact_percent};
use crate::report::sheet::{Column, Sheet};
use crate::text::{counted, shortened};

/// Characters of the board in a player's title.
const BOARD_WIDTH: usize = 40;

pub fn page(breakdown: &Breakdown) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (player, number) in breakdown.players.iter().zip(1..) {
        blocks.push(Block::text(title(number, player, &breakdown.board)));
        blocks.push(Block::Sheet(class_sheet(player)));
        blocks.push(Block::gap());
    }

    blocks.push(match breakdown.seed {
        Some(seed) => Block::text(format!("Monte Carlo, seed {seed}{MARGIN_LEGEND}")),
        None => Block::text("Exhaustive"),
    });
    if let Some(kept) = &breakdown.kept {
        blocks.push(Block::text(kept_line(kept)));
    }
    blocks
}

/// `Player 1 (AK) on Ks9s7d: 12 hands, equity 48.49%`.
fn title(number: usize, player: &RangeBreakdown, board: &str) -> String {
    let label = player_label(number, &player.range);
    let place = if board.is_empty() {
        "over all flops".to_owned()
    } else {
        format!("on {}", shortened(board, BOARD_WIDTH))
    };
    let hands = counted(player.combos, "hand");
    let equity = estimate(player.equity, player.std_error);
    format!("{label} {place}: {hands}, equity {equity}")
}

/// The classes that the range has any hands in.
fn class_sheet(player: &RangeBreakdown) -> Sheet {
    let columns = vec![
        Column::left("Class"),
        Column::left("Kind"),
        Column::right("Combos"),
        Column::right("Share"),
        Column::right("Equity"),
    ];
    let held = player.classes.iter().filter(|class| class.share > 0.0);
    Sheet::new(columns, held.map(class_row))
}

fn class_row(class: &ClassShare) -> Vec<String> {
    let equity = match class.equity {
        Some(equity) => estimate(equity, class.std_error),
        None => NO_VALUE.to_owned(),
    };
    vec![
        class.name.clone(),
        class.kind.clone(),
        count(class.combos),
        exact_percent(class.share),
        equity,
    ]
}
