//! The page of `hands`: the equity of each hand in a range.

use super::lines::{equity_line, kept_line, opponents_line, run_line, spot_line};
use crate::game::Game;
use crate::report::figures::{exact_percent, interval, percent};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::request::{HandEquities, HandEquity};

pub fn page(hands: &HandEquities, game: Game) -> Vec<Block> {
    let simulation = &hands.simulation;
    let mut blocks = vec![
        Block::text(spot_line(simulation, game)),
        Block::text(opponents_line(simulation, hands.player)),
        Block::Sheet(hand_sheet(&hands.hands)),
        Block::text(equity_line(simulation, hands.player)),
        Block::text(run_line(simulation)),
    ];
    // The share has its own line, so that all that follows `Kept:` is a range.
    if let Some(share) = hands.kept_share {
        let share = exact_percent(share);
        blocks.push(Block::text(format!("Kept {share} of the range, by weight")));
    }
    if let Some(kept) = &hands.kept {
        blocks.push(Block::text(kept_line(kept)));
    }
    blocks
}

pub fn hand_sheet(hands: &[HandEquity]) -> Sheet {
    let columns = vec![
        Column::left("Hand"),
        Column::right("Combos"),
        Column::right("Of deals"),
        Column::right("Equity"),
        // The margins differ in length, so they stand apart to keep the equities in line.
        Column::left(""),
    ];
    let rows = hands.iter().map(|hand| {
        vec![
            hand.hand.clone(),
            hand.combos.to_string(),
            format!("{:.3}%", 100.0 * hand.weight),
            percent(hand.equity, hand.std_error),
            interval(hand.equity, hand.std_error),
        ]
    });
    Sheet::new(columns, rows).without_empty_columns()
}
