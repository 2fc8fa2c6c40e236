//! The page of `icm`: each stack's value, the deals, and the equity that a call needs.

use super::lines::NO_VALUE;
use crate::questions::icm::{Icm, IcmPlayer};
use crate::report::figures::{chips, count, rough_percent};
use crate::report::sheet::{Block, Column, Sheet};
use crate::text::counted;

pub fn page(icm: &Icm) -> Vec<Block> {
    let number = |player: usize| (player + 1).to_string();
    let mut blocks = vec![
        Block::text(icm_line(icm)),
        Block::Sheet(value_sheet(icm, number)),
    ];
    if icm.players.len() > 1 && !icm.players[0].call_needs.is_empty() {
        let title = "The equity that each row needs to call each column's all-in, where for chips it would be 50%";
        blocks.extend([
            Block::gap(),
            Block::text(title),
            Block::Sheet(call_sheet(icm, number)),
        ]);
    }
    blocks
}

pub fn icm_line(icm: &Icm) -> String {
    let (players, prizes) = (
        counted(icm.entrants as u64, "player"),
        counted(icm.paid as u64, "prize"),
    );
    format!(
        "{players} with {} chips, and {prizes} of {} in all",
        count(icm.chips),
        count(icm.prize_pool)
    )
}

/// In a large field, equal stacks in a row share a line.
pub fn value_sheet(icm: &Icm, name_of: impl Fn(usize) -> String) -> Sheet {
    let places = icm.players[0].places.len();
    let mut columns = ["", "Stack", "Of chips", "ICM value", "Chip chop"]
        .map(Column::right)
        .to_vec();
    columns.extend((1..=places).map(|place| Column::right(ordinal(place))));

    let amount = |amount: f64| chips(amount, icm.prize_pool / icm.entrants as f64);
    let mut next = 0;
    let row = |alike: &[IcmPlayer]| {
        let (first, player) = (next, &alike[0]);
        next += alike.len();
        let name = if alike.len() > 1 {
            format!("{}-{}", name_of(first), name_of(next - 1))
        } else {
            name_of(first)
        };
        let mut cells = vec![
            name,
            count(player.stack),
            rough_percent(player.stack / icm.chips),
            amount(player.value),
        ];
        cells.push(player.chip_chop.map(amount).unwrap_or_default());
        cells.extend(player.places.iter().copied().map(rough_percent));
        cells
    };
    let rows = icm
        .players
        .chunk_by(|a, b| a.call_needs.is_empty() && a.stack == b.stack);
    Sheet::new(columns, rows.map(row)).without_empty_columns()
}

pub fn call_sheet(icm: &Icm, name_of: impl Fn(usize) -> String) -> Sheet {
    let mut columns = vec![Column::row_number()];
    columns.extend((0..icm.players.len()).map(|player| Column::right(name_of(player))));
    let row = |(number, player): (usize, &IcmPlayer)| {
        let needs = player
            .call_needs
            .iter()
            .map(|needs| needs.map_or(NO_VALUE.to_owned(), rough_percent));
        [name_of(number)].into_iter().chain(needs).collect()
    };
    Sheet::new(columns, icm.players.iter().enumerate().map(row))
}

/// For the places of one table.
fn ordinal(place: usize) -> String {
    format!(
        "{place}{}",
        ["st", "nd", "rd"].get(place - 1).unwrap_or(&"th")
    )
}
