//! The page of `count`: how many hands each range holds.

use crate::questions::count::{CountRow, Counts};
use crate::report::figures::{count, exact_percent};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::text::{grouped, shortened};

/// Characters of a range that leave room for three counts in 80 columns.
const RANGE_WIDTH: usize = 24;

/// Stands for a best count whose search has not ended.
const LEFT_OPEN: &str = "...";

pub fn page(counts: &Counts) -> Vec<Block> {
    vec![Block::Sheet(count_sheet(counts))]
}

fn count_sheet(counts: &Counts) -> Sheet {
    let columns = vec![
        Column::row_number(),
        Column::left("Range"),
        Column::right("All (Base)"),
        Column::right("Weight"),
        Column::right("Live (Dead)"),
        Column::right("Dealable (Best)"),
    ];
    let rows = counts.rows.iter().zip(1..);
    Sheet::new(columns, rows.map(|(row, number)| cells(number, row))).without_empty_columns()
}

fn cells(number: usize, row: &CountRow) -> Vec<String> {
    let weighted_share = row.weighted_share();
    let weight = match weighted_share {
        Some(share) => format!("{} ({})", count(row.weight), exact_percent(share)),
        None if row.weight != row.base as f64 => count(row.weight),
        None => String::new(),
    };

    // Beside the share by weight, a share by count would pass for the size of the range.
    let hands_cell = |hands: u64, total: u64| match weighted_share {
        Some(_) => grouped(hands),
        None => with_share(hands, total),
    };
    let best = match row.best {
        Some(best) => hands_cell(best, row.dead_total),
        None => LEFT_OPEN.to_owned(),
    };
    vec![
        number.to_string(),
        shortened(&row.range, RANGE_WIDTH),
        hands_cell(row.base, row.base_total),
        weight,
        hands_cell(row.dead, row.dead_total),
        best,
    ]
}

/// `6,961 (2.57%)`.
fn with_share(hands: u64, total: u64) -> String {
    let share = hands as f64 / total.max(1) as f64;
    format!("{} ({})", grouped(hands), exact_percent(share))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::request::{Calculator, Command, Findings, Request};

    #[test]
    fn a_weighted_range_has_its_share_by_weight() {
        let request = Request::new(Command::Count, ["QQ+,AKs,A5s:0.25,A4s:0.75,Q9o:0.5"]);
        let Findings::Count(counts) = Calculator::new().run(&request).unwrap().findings else {
            panic!("expected counts");
        };
        // 18 + 4 + 1 + 3 + 6 of 1,326 hands.
        assert_eq!(
            cells(1, &counts.rows[0])[2..],
            ["42", "32 (2.41%)", "42", "42"]
        );
    }
}
