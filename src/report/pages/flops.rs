//! The page of `flops`: the equities by texture, and then on the best and the worst flops.

use super::lines::{MARGIN_LEGEND, NO_VALUE, method_line, player_label, range_label};
use crate::game::Game;
use crate::questions::flops::FlopFigures;
use crate::report::figures::{count, estimate, exact_percent, rough_percent};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::request::{FlopRow, Flops};
use crate::text::{counted, grouped};

/// Of more rows than twice this, the page has so many of the best and of the worst.
const ROWS_AT_EACH_END: usize = 15;

pub fn page(flops: &Flops, game: Game) -> Vec<Block> {
    let mut spot = format!(
        "Game {}, {}",
        game.title(),
        counted(flops.all.count, "flop")
    );
    if !flops.board.is_empty() {
        spot += &format!(" of {}", range_label(&flops.board));
    }
    let mut blocks = vec![Block::text(spot)];
    for (player, number) in flops.players.iter().zip(1..) {
        blocks.push(Block::text(player_label(number, &player.range)));
    }
    blocks.extend([Block::gap(), Block::Sheet(texture_sheet(flops))]);

    let rows = &flops.flops[..];
    let player = flops.player;
    if rows.len() <= 2 * ROWS_AT_EACH_END {
        blocks.extend(flop_blocks(
            format!("The flops, player {player}'s best first"),
            rows,
            flops,
        ));
    } else {
        let best = &rows[..ROWS_AT_EACH_END];
        let worst = &rows[rows.len() - ROWS_AT_EACH_END..];
        blocks.extend(flop_blocks(
            format!("Player {player}'s best flops"),
            best,
            flops,
        ));
        blocks.extend(flop_blocks(
            format!("Player {player}'s worst flops"),
            worst,
            flops,
        ));
        let all_rows = grouped(rows.len() as u64);
        blocks.push(Block::text(format!(
            "--format csv has all {all_rows} rows."
        )));
    }

    if !flops.classes.is_empty() {
        blocks.push(Block::text(format!(
            "A class's column is its share of player {player}'s range. Any is each range's share in any of them."
        )));
    }
    if !flops.at.is_empty() {
        blocks.push(Block::text(format!(
            "A column such as {} is the share of player {player}'s range that has at least that equity.",
            threshold_title(flops.at[0])
        )));
    }
    let mut method = method_line(flops.method, flops.trials, "trial", flops.seed);
    if flops.seed.is_some() {
        method += MARGIN_LEGEND;
    }
    blocks.push(Block::text(method));
    blocks
}

/// Such as `33%+`.
pub fn threshold_title(equity: f64) -> String {
    format!("{}%+", count(100.0 * equity))
}

fn texture_sheet(flops: &Flops) -> Sheet {
    let mut rows = vec![row("all", &flops.all, flops)];
    for texture in &flops.textures {
        rows.push(row(&texture.name, &texture.figures, flops));
    }
    Sheet::new(columns("Texture", flops), rows)
}

fn flop_blocks(title: String, rows: &[FlopRow], flops: &Flops) -> [Block; 3] {
    let rows = rows
        .iter()
        .map(|flop| row(&flop.flop, &flop.figures, flops));
    [
        Block::gap(),
        Block::text(title),
        Block::Sheet(Sheet::new(columns("Flop", flops), rows)),
    ]
}

fn columns(first: &str, flops: &Flops) -> Vec<Column> {
    let numbers = 1..=flops.players.len();
    let mut columns = vec![
        Column::left(first),
        Column::right("Flops"),
        Column::right("Of deals"),
    ];
    columns.extend(
        numbers
            .clone()
            .map(|number| Column::right(format!("Equity {number}"))),
    );
    columns.extend(
        flops
            .at
            .iter()
            .map(|&equity| Column::right(threshold_title(equity))),
    );
    if !flops.classes.is_empty() {
        columns.extend(flops.classes.iter().map(Column::right));
        columns.extend(numbers.map(|number| Column::right(format!("Any {number}"))));
    }
    columns
}

fn row(name: &str, figures: &FlopFigures, flops: &Flops) -> Vec<String> {
    let mut cells = vec![
        name.to_owned(),
        grouped(figures.count),
        exact_percent(figures.weight),
    ];
    let equities = figures.equities.iter().zip(&figures.std_errors);
    cells.extend(equities.map(|(&equity, &std_error)| estimate(equity, std_error)));

    let error = figures.at_least_error.unwrap_or(0.0);
    cells.extend(
        figures
            .at_least
            .iter()
            .map(|share| share.map_or(NO_VALUE.to_owned(), |share| estimate(share, error))),
    );

    if let Some(own) = figures.class_shares.get(flops.player - 1) {
        // A run that was stopped before its first flop has no share of any class.
        let of_class = |index: usize| own.get(index).copied().unwrap_or(0.0);
        let shares = (0..flops.classes.len()).map(of_class);
        cells.extend(
            shares
                .chain(figures.shares.iter().copied())
                .map(rough_percent),
        );
    }
    cells
}
