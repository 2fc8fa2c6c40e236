//! The page of `count`: how many hands each range holds.

use crate::analysis::{CountRow, Counts};
use crate::report::block::Block;
use crate::report::figures::{count, exact_percent};
use crate::report::sheet::{Column, Sheet};
use crate::text::{grouped, shortened};

/// Characters of a range that leave room for three counts in 80 columns.
const RANGE_WIDTH: usize = 24;

/// Stands for a best count whose search has not ended.
const LEFT_OPEN: &str = "...";

pub fn page(counts: &Counts) -> Vec<Block> {
    vec![Block::Sheet(count_sheet(counts))]
}

pub fn count_sheet(counts: &Counts) -> Sheet {
    let columns = vec![
        Column::row_number(),
        Column::left("Range"),
        Column::right("Base"),
        Column::right("Weight"),
        Column::right("Dead"),
        Column::right("Best"),
    ];
    let rows = counts.rows.iter().zip(1..);
    Sheet::new(columns, rows.map(|(row, number)| cells(number, row))).without_empty_columns()
}

fn cells(number: usize, row: &CountRow) -> Vec<String> {
    let is_weighted = row.weight != row.base as f64;
    let weight = if is_weighted {
        count(row.weight)
    } else {
        String::new()
    };
    let best = match row.best {
        Some(best) => with_share(best, row.dead_total),
        None => LEFT_OPEN.to_owned(),
    };
    vec![
        number.to_string(),
        shortened(&row.range, RANGE_WIDTH),
        with_share(row.base, row.base_total),
        weight,
        with_share(row.dead, row.dead_total),
        best,
    ]
}

/// `6,961 (2.57%)`.
fn with_share(hands: u64, total: u64) -> String {
    let share = hands as f64 / total.max(1) as f64;
    format!("{} ({})", grouped(hands), exact_percent(share))
}
