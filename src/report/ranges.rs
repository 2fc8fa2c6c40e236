//! Text for the analyses of ranges alone: count, list and rank.

use std::io::{self, Write};

use super::Sheet;
use super::figures::{count, percent};
use crate::analysis::{CountRow, Counts, Listing, RankRow, Ranks};
use crate::game::Game;
use crate::range::weighted_term;
use crate::text::{grouped, shortened};

pub fn count_sheet(counts: &Counts) -> Sheet {
    let with_share = |hands: u64, total: u64| {
        format!(
            "{} ({})",
            grouped(hands),
            percent(hands as f64 / total.max(1) as f64, 0.0)
        )
    };
    let row = |(row, number): (&CountRow, u32)| {
        let weight = if row.weight == row.base as f64 {
            String::new()
        } else {
            count(row.weight)
        };
        let best = row
            .best
            .map_or("...".to_owned(), |best| with_share(best, row.dead_total));
        vec![
            number.to_string(),
            shortened(&row.range, 24),
            with_share(row.base, row.base_total),
            weight,
            with_share(row.dead, row.dead_total),
            best,
        ]
    };
    Sheet::new(
        "|<Range|Base|Weight|Dead|Best",
        counts.rows.iter().zip(1..).map(row),
    )
    .trimmed()
}

pub fn rank_sheet(ranks: &Ranks) -> Sheet {
    let row = |(row, number): (&RankRow, u32)| {
        let (best, worst) = (
            format!("{} ({})", row.best, row.best_hand),
            format!("{} ({})", row.worst, row.worst_hand),
        );
        vec![
            number.to_string(),
            shortened(&row.range, 24),
            grouped(row.combos),
            format!("{:.2}", row.average),
            best,
            worst,
        ]
    };
    Sheet::new(
        "|<Range|Hands|Average|Best|Worst",
        ranks.rows.iter().zip(1..).map(row),
    )
}

/// One term a line, so that the output reads back as the same range.
pub(super) fn write_listing(listing: &Listing, game: Game, out: &mut dyn Write) -> io::Result<()> {
    listing
        .text
        .iter()
        .try_for_each(|text| writeln!(out, "{text}"))?;
    listing.hands.iter().try_for_each(|hand| {
        writeln!(
            out,
            "{}",
            weighted_term(hand.hand.clone(), hand.weight, game.has_grid())
        )
    })
}
