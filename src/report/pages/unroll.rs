//! The page of `unroll`: each player's equity on each street, as a table and as a chart.

use super::lines::{alternative_boards, is_several_boards, run_line};
use super::simulate::chips_estimate;
use crate::game::Game;
use crate::report::figures::combos;
use crate::report::figures::{count, estimate};
use crate::report::plot::{Axis, Ink, Plot, Series, Stroke};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::request::{Player, Simulation, StreetResult, Unrolled};
use crate::text::shortened;

/// Characters that the ranges in the column titles share, so that the table fits in 80.
const ALL_RANGES_WIDTH: usize = 48;
const MIN_RANGE_WIDTH: usize = 7;
const BOARD_WIDTH: usize = 22;

/// The lines of more players would lie on each other at the bottom of a scale up to 100%.
const MAX_PLAYERS_ON_FULL_SCALE: usize = 3;

pub fn page(unrolled: &Unrolled, game: Game) -> Vec<Block> {
    let mut blocks = vec![
        Block::text(title(unrolled, game)),
        Block::Sheet(unroll_sheet(unrolled)),
        Block::gap(),
    ];
    if first_street_players(unrolled)
        .iter()
        .any(|player| player.chips.is_some())
    {
        blocks.push(Block::text("Chips after the hand, on average:"));
        blocks.extend([Block::Sheet(chips_sheet(unrolled)), Block::gap()]);
    }
    if unrolled.streets.len() > 1 {
        blocks.push(Block::Plot(unroll_plot(unrolled)));
        blocks.push(Block::gap());
    }
    for street in &unrolled.streets {
        let run = run_line(&street.simulation);
        blocks.push(Block::text(format!("{}: {run}", street.street)));
    }
    blocks
}

/// The game, the dead cards, and the boards if there are several. One board is plain from the table.
fn title(unrolled: &Unrolled, game: Game) -> String {
    let mut title = format!("Game {}", game.title());
    if let Some(last) = unrolled.streets.last()
        && is_several_boards(&last.simulation.board)
    {
        title += &format!(", {}", alternative_boards(&last.simulation.board));
    }
    if let Some(last) = unrolled.streets.last()
        && !last.simulation.dead.is_empty()
    {
        title += &format!(", dead {}", last.simulation.dead);
    }
    title
}

/// A row for the stacks and for each street, and a column for each player.
fn chips_sheet(unrolled: &Unrolled) -> Sheet {
    let players = first_street_players(unrolled);
    let mut columns = vec![Column::left("Street")];
    columns.extend((1..=players.len()).map(|number| Column::right(number.to_string())));

    let mut stacks = vec!["stacks".to_owned()];
    stacks.extend(
        players
            .iter()
            .map(|player| player.stack.map(count).unwrap_or_default()),
    );
    let mut rows = vec![stacks];
    for street in &unrolled.streets {
        let mut row = vec![street.street.clone()];
        row.extend(
            street
                .simulation
                .players
                .iter()
                .map(|player| chips_estimate(player).unwrap_or_default()),
        );
        rows.push(row);
    }
    Sheet::new(columns, rows)
}

/// A row for each street and a column for each player. Ranges with filters also have their sizes.
pub fn unroll_sheet(unrolled: &Unrolled) -> Sheet {
    let players = first_street_players(unrolled);
    let range_width = (ALL_RANGES_WIDTH / players.len().max(1)).max(MIN_RANGE_WIDTH);

    let mut columns = vec![
        Column::left("Street"),
        Column::left("Board"),
        Column::right("Combos"),
    ];
    for (player, number) in players.iter().zip(1..) {
        let range = shortened(&player.range, range_width);
        columns.push(Column::right(format!("{number} {range}")));
    }
    let rows = unrolled.streets.iter();
    let rows = rows.map(|street| street_row(street, unrolled.filtered));
    Sheet::new(columns, rows).without_empty_columns()
}

fn street_row(street: &StreetResult, has_filters: bool) -> Vec<String> {
    let simulation = &street.simulation;
    let mut hands = Vec::new();
    if has_filters {
        hands.extend(
            simulation
                .players
                .iter()
                .map(|player| combos(player.weighted_combos, player.combos)),
        );
    }
    let mut row = vec![
        street.street.clone(),
        boards_cell(simulation),
        hands.join(" v "),
    ];
    row.extend(simulation.players.iter().map(equity_cell));
    row
}

/// `Ks9s7d`, or on two boards `Ks9s7d / 2c3c4d`.
fn boards_cell(simulation: &Simulation) -> String {
    let first = shortened(&simulation.board, BOARD_WIDTH);
    match &simulation.board2 {
        Some(second) if !first.is_empty() || !second.is_empty() => format!("{first} / {second}"),
        Some(_) | None => first,
    }
}

/// A row for each player and a column for each street, which is narrower when the players are many.
#[cfg(feature = "tui")]
pub fn unroll_sheet_by_player(unrolled: &Unrolled) -> Sheet {
    let mut columns = vec![Column::row_number()];
    columns.extend(
        unrolled
            .streets
            .iter()
            .map(|street| Column::right(&street.street)),
    );

    let seat_row = |seat: usize| {
        let mut row = vec![(seat + 1).to_string()];
        row.extend(on_each_street(unrolled, seat).map(equity_cell));
        row
    };
    let seats = 0..first_street_players(unrolled).len();
    Sheet::new(columns, seats.map(seat_row))
}

/// A line for each player, marked with the player's number on each street.
pub fn unroll_plot(unrolled: &Unrolled) -> Plot {
    let players = first_street_players(unrolled).len();
    let mut series = Vec::new();
    let mut highest_equity: f64 = 0.0;
    for seat in 0..players {
        let mut points = Vec::new();
        for (street, player) in on_each_street(unrolled, seat).enumerate() {
            points.push((street as f64, player.equity));
            highest_equity = highest_equity.max(player.equity);
        }
        for stroke in [Stroke::Line, Stroke::seat_mark(seat)] {
            series.push(Series {
                points: points.clone(),
                stroke,
                ink: Ink::Series(seat),
            });
        }
    }

    let top = if players <= MAX_PLAYERS_ON_FULL_SCALE {
        1.0
    } else {
        highest_equity
    };
    Plot {
        x: street_axis(&unrolled.streets),
        y: Axis::percent(0.0, top, ""),
        series,
        bands: Vec::new(),
    }
}

/// The streets at 0, 1, 2 and so on.
fn street_axis(streets: &[StreetResult]) -> Axis {
    let last = streets.len() as f64 - 1.0;
    let ticks = streets.iter().enumerate();
    Axis {
        span: (0.0, last.max(1.0)),
        ticks: ticks
            .map(|(index, street)| (index as f64, street.street.clone()))
            .collect(),
        title: String::new(),
    }
}

/// Every street has the same players. A run that was stopped early may have no street.
fn first_street_players(unrolled: &Unrolled) -> &[Player] {
    match unrolled.streets.first() {
        Some(street) => &street.simulation.players,
        None => &[],
    }
}

fn on_each_street(unrolled: &Unrolled, seat: usize) -> impl Iterator<Item = &Player> {
    let streets = unrolled.streets.iter();
    streets.map(move |street| &street.simulation.players[seat])
}

fn equity_cell(player: &Player) -> String {
    estimate(player.equity, player.std_error)
}
