//! The page of `rank`: where each range's hands stand in the ordering.

use crate::questions::rank::Ranks;
use crate::report::figures::combos;
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::text::shortened;

/// Characters of a range that leave room for the best and the worst hand in 80 columns.
const RANGE_WIDTH: usize = 24;

pub fn page(ranks: &Ranks) -> Vec<Block> {
    vec![
        Block::Sheet(rank_sheet(ranks)),
        Block::text(
            "Ranks are before the flop, whatever the board. They run from 1, the best, to 100.",
        ),
    ]
}

pub fn rank_sheet(ranks: &Ranks) -> Sheet {
    let columns = vec![
        Column::row_number(),
        Column::left("Range"),
        Column::right("Combos"),
        Column::right("Average"),
        Column::right("Best"),
        Column::right("Worst"),
    ];
    let rows = ranks.rows.iter().zip(1..).map(|(row, number)| {
        vec![
            number.to_string(),
            shortened(&row.range, RANGE_WIDTH),
            combos(row.weighted_combos, row.combos),
            format!("{:.2}", row.average),
            format!("{} ({})", row.best, row.best_hand),
            format!("{} ({})", row.worst, row.worst_hand),
        ]
    });
    Sheet::new(columns, rows)
}
