//! The page of `simulate`: a row for each player, and whether a call pays.

use super::lines::{range_label, run_line, spot_line};
use crate::analysis::{Player, Simulation};
use crate::game::Game;
use crate::report::block::Block;
use crate::report::figures::{count, estimate, exact_percent, percent};
use crate::report::sheet::{Column, Sheet};
use crate::text::grouped;

pub fn page(simulation: &Simulation, game: Game) -> Vec<Block> {
    let mut blocks = vec![
        Block::text(spot_line(simulation, game)),
        Block::Sheet(player_sheet(simulation, game)),
        Block::text(run_line(simulation)),
    ];
    if let Some(line) = pot_odds_line(simulation, 0) {
        blocks.push(Block::text(line));
    }
    blocks
}

/// Whether this seat should call, if the pot and the call were given.
pub fn pot_odds_line(simulation: &Simulation, seat: usize) -> Option<String> {
    let odds = simulation.pot_odds?;
    let call_value = simulation.players.get(seat)?.call_value?;
    let verdict = if call_value >= 0.0 {
        "call: it gains"
    } else {
        "fold: a call loses"
    };
    Some(format!(
        "Calling {} into {} needs {}; player {} should {verdict} {}",
        count(odds.call),
        count(odds.pot),
        exact_percent(odds.break_even),
        seat + 1,
        count(call_value.abs())
    ))
}

/// A column that the game or the request does not call for stays empty, and so is dropped.
fn player_sheet(simulation: &Simulation, game: Game) -> Sheet {
    let is_split = game.is_split();
    let columns = vec![
        Column::row_number(),
        Column::left("Range"),
        Column::right("Hands"),
        Column::right("Equity"),
        Column::right("Scoops"),
        Column::right(if is_split { "High wins" } else { "Wins" }),
        Column::right(if is_split { "High ties" } else { "Ties" }),
        Column::right("Low wins"),
        Column::right("Low ties"),
        Column::right("Call value"),
        Column::left("Best hand"),
    ];
    let rows = simulation.players.iter().enumerate();
    let rows = rows.map(|(seat, player)| player_row(seat, player, simulation.weight));
    Sheet::new(columns, rows).without_empty_columns()
}

fn player_row(seat: usize, player: &Player, all_deals: f64) -> Vec<String> {
    // A run that was stopped at once has seen no deals.
    let rate = |deals: f64| percent(deals / all_deals.max(f64::MIN_POSITIVE), player.std_error);
    vec![
        (seat + 1).to_string(),
        range_label(&player.range),
        grouped(player.combos),
        estimate(player.equity, player.std_error),
        player.scoops.map(rate).unwrap_or_default(),
        rate(player.wins),
        rate(player.ties),
        player.wins_low.map(rate).unwrap_or_default(),
        player.ties_low.map(rate).unwrap_or_default(),
        player.call_value.map(count).unwrap_or_default(),
        best_hands(player),
    ]
}

/// The player's high hand and low hand, where they are known.
fn best_hands(player: &Player) -> String {
    let known = [&player.high_hand, &player.low_hand].into_iter().flatten();
    let described: Vec<String> = known
        .map(|made| format!("{} ({})", made.name, made.cards))
        .collect();
    described.join("; ")
}
