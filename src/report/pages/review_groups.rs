//! The part of a review's page that has its win rates and its groups.

use rustc_hash::FxHashMap;

use super::lines::NO_VALUE;
use super::review::{NAME_WIDTH, signed};
use crate::engine::Z95;
use crate::questions::review::{GroupBy, Review, ReviewGroup, ReviewStats, ReviewTotal};
use crate::range::GridCell;
use crate::report::figures::count;
use crate::report::figures::whole_percent;
use crate::report::sheet::{Block, Column, Sheet};
use crate::text::{counted, grouped, shortened};

/// The groups that a table lists, which is a month of days. CSV and JSON have them all.
const LISTED_GROUPS: usize = 31;
/// Characters of a group's name, and of a range.
const GROUP_WIDTH: usize = 18;
const RANGE_WIDTH: usize = 2000;

pub fn blocks(review: &Review, by: GroupBy) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(grid) = grid(review, by) {
        blocks.extend([
            Block::text(match by {
                GroupBy::Shown => "How many times each hand was shown down:",
                _ => "How often each hand was played, in percent. A dot is a hand that never came up:",
            }),
            Block::Sheet(grid),
            Block::gap(),
        ]);
    }
    for played in review
        .ranges
        .iter()
        .filter(|played| !played.range.is_empty())
    {
        let range = shortened(&played.range, RANGE_WIDTH);
        blocks.extend([
            Block::text(format!("As a range, {}: {range}", played.name)),
            Block::gap(),
        ]);
    }

    if !review.groups.is_empty() {
        blocks.push(Block::Sheet(group_sheet(
            by,
            review.groups.iter().take(LISTED_GROUPS),
        )));
    }
    if review.groups_mix_kinds() {
        blocks.push(Block::text("These mix cash with other hands. --stakes cash or --stakes tournaments keeps one kind."));
    }
    if review.groups.len() > LISTED_GROUPS {
        let groups = counted(review.groups.len() as u64, "group");
        blocks.push(Block::text(format!(
            "--format csv has all {groups}, and --sort puts others first."
        )));
    }
    blocks
}

fn grid(review: &Review, by: GroupBy) -> Option<Sheet> {
    let game = review.ranges.first()?.game;
    let groups: FxHashMap<&str, &ReviewGroup> = review
        .groups
        .iter()
        .map(|group| (&*group.name, group))
        .collect();
    let figure = |cell: GridCell| {
        let group = groups.get(&*cell.to_string())?;
        Some(match by {
            GroupBy::Shown => grouped(group.hands),
            _ => format!("{:.0}", 100.0 * group.stats.vpip?),
        })
    };
    game.has_grid().then(|| {
        Sheet::of_grid(game.deck(), |cell| {
            figure(cell).unwrap_or(".".to_owned()) + " "
        })
    })
}

const STAT_TITLES: [&str; 6] = ["bb/100", "All-in EV", "VPIP", "PFR", "3-bet", "Showdown"];

fn stat_cells(stats: &ReviewStats) -> Vec<String> {
    let share = |share: Option<f64>| share.map_or(NO_VALUE.to_owned(), whole_percent);
    let mut cells = vec![
        rate_with_margin(stats.bb_per_100, stats.std_error),
        rate_with_margin(stats.expected_bb_per_100, stats.expected_std_error),
    ];
    cells.extend([stats.vpip, stats.pfr, stats.three_bet, stats.showdown].map(share));
    cells
}

/// With its 95% margin. Hands that all ended alike give no idea of that.
pub fn rate_with_margin(bb_per_100: f64, std_error: Option<f64>) -> String {
    let margin = std_error
        .map(|error| Z95 * error)
        .filter(|&margin| margin >= 0.05);
    let rounded = |figure: f64| match margin {
        Some(margin) if margin < 10.0 => (10.0 * figure).round() / 10.0,
        _ => figure.round(),
    };
    let margin = margin.map_or("?".to_owned(), |margin| count(rounded(margin)));
    format!("{} +/-{margin}", signed(rounded(bb_per_100)))
}

/// The win rate and the style of each total.
pub fn rate_sheet(totals: &[ReviewTotal]) -> Sheet {
    let mut columns = vec![Column::left("Hero"), Column::left("In")];
    columns.extend(STAT_TITLES.map(Column::right));
    let row = |total: &ReviewTotal| {
        let names = [&total.hero, &total.currency].map(|name| shortened(name, NAME_WIDTH));
        [names.into(), stat_cells(&total.stats)].concat()
    };
    Sheet::new(columns, totals.iter().map(row))
}

pub fn group_sheet<'a>(by: GroupBy, groups: impl Iterator<Item = &'a ReviewGroup>) -> Sheet {
    let (first, rest) = <&str>::from(by).split_at(1);
    let mut columns = vec![
        Column::left(first.to_uppercase() + rest),
        Column::right("Hands"),
        Column::right("Won, bb"),
    ];
    columns.extend(STAT_TITLES.map(Column::right));
    let row = |group: &ReviewGroup| {
        let name = shortened(&group.name, GROUP_WIDTH);
        let net = signed((10.0 * group.net_bb).round() / 10.0);
        [
            vec![name, grouped(group.hands), net],
            stat_cells(&group.stats),
        ]
        .concat()
    };
    Sheet::new(columns, groups.map(row))
}
