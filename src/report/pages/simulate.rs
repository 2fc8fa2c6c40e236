//! The page of `simulate`: a row for each player, a row for each pot, and whether a call pays.

use super::lines::{NO_VALUE, range_label, run_line, spot_line};
use crate::engine::Z95;
use crate::findings::Verdict;
use crate::game::Game;
#[cfg(feature = "tui")]
use crate::questions::figures::Method;
use crate::report::figures::{combos, count, estimate, exact_percent, percent};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::request::{Player, Simulation};

pub fn page(simulation: &Simulation, game: Game) -> Vec<Block> {
    let mut blocks = vec![
        Block::text(spot_line(simulation, game)),
        Block::Sheet(player_sheet(simulation, game)),
    ];
    if !simulation.pots.is_empty() {
        blocks.extend([Block::gap(), Block::Sheet(pot_sheet(simulation))]);
    }
    blocks.push(Block::text(run_line(simulation)));
    if let Some(line) = pot_odds_line(simulation) {
        blocks.push(Block::text(line));
    }
    blocks
}

/// Whether the caller should call, if the pot and the call were given.
pub fn pot_odds_line(simulation: &Simulation) -> Option<String> {
    let odds = simulation.pot_odds?;
    let player = odds.player;
    let value = count(simulation.players[player - 1].call_value?.abs());
    let price = format!(
        "Calling {} into {} needs {}",
        count(odds.call),
        count(odds.pot),
        exact_percent(odds.break_even)
    );
    Some(match (odds.verdict, odds.calling_share) {
        (Some(Verdict::Call), _) => {
            format!("{price}; player {player} should call: it gains {value}")
        }
        (Some(Verdict::Fold), _) => {
            format!("{price}; player {player} should fold: a call loses {value}")
        }
        (Some(Verdict::TooClose), _) => {
            format!("{price}; for player {player} it is too close to tell")
        }
        (None, Some(share)) => format!(
            "{price}; {:.0}% of player {player}'s range can call",
            100.0 * share
        ),
        (None, None) => price,
    })
}

/// A row for each pot, with the equity of each player who can win it.
fn pot_sheet(simulation: &Simulation) -> Sheet {
    let numbers = 1..=simulation.players.len();
    let mut columns = vec![Column::left("Pot"), Column::right("Chips")];
    columns.extend(
        numbers
            .clone()
            .map(|number| Column::right(number.to_string())),
    );

    let errors = simulation.players.iter().map(|player| player.std_error);
    let largest_error = errors.fold(0.0, f64::max);
    let mut rows = Vec::new();
    for (index, pot) in simulation.pots.iter().enumerate() {
        let name = match index {
            0 => "main".to_owned(),
            _ => format!("side {index}"),
        };
        let equity = |number| match pot.players.iter().position(|&player| player == number) {
            Some(place) => percent(pot.equities[place], largest_error),
            None => NO_VALUE.to_owned(),
        };
        let mut row = vec![name, count(pot.amount)];
        row.extend(numbers.clone().map(equity));
        rows.push(row);
    }
    Sheet::new(columns, rows)
}

/// The pots, and under them the figures for which the app's rows of players have no room.
#[cfg(feature = "tui")]
pub fn payout_sheet(simulation: &Simulation) -> Sheet {
    let mut sheet = pot_sheet(simulation);
    let mut add_row = |name: &str, cell: &dyn Fn(&Player) -> Option<String>| {
        let cells: Option<Vec<String>> = simulation.players.iter().map(cell).collect();
        if let Some(cells) = cells {
            sheet
                .rows
                .push([vec![name.to_owned(), String::new()], cells].concat());
        }
    };

    for (board, name) in ["board 1", "board 2"].into_iter().enumerate() {
        add_row(name, &|player| {
            Some(percent(
                *player.board_equities.get(board)?,
                player.std_error,
            ))
        });
    }
    if simulation.method == Method::MonteCarlo {
        add_row("after", &chips_estimate);
    }
    sheet
}

/// The player's mean stack after the hand: `117.17`, or when sampled `117.2 +/-0.31`.
pub fn chips_estimate(player: &Player) -> Option<String> {
    /// The least margin that two decimals can show.
    const MIN_MARGIN: f64 = 0.01;

    let chips = count(player.chips?);
    Some(match player.chips_std_error? {
        0.0 => chips,
        error => format!("{chips} +/-{}", count((Z95 * error).max(MIN_MARGIN))),
    })
}

/// A column that the game or the request does not call for stays empty, and so is dropped.
fn player_sheet(simulation: &Simulation, game: Game) -> Sheet {
    let has_two_boards = simulation.board2.is_some();
    let (wins, ties) = if has_two_boards {
        ("", "Splits")
    } else if game.is_split() {
        ("High wins", "High ties")
    } else {
        ("Wins", "Ties")
    };
    let columns = vec![
        Column::row_number(),
        Column::left("Range"),
        Column::right("Combos"),
        Column::right("Equity"),
        Column::right("Board 1"),
        Column::right("Board 2"),
        Column::right("Stack"),
        Column::right("Chips after"),
        Column::right("Scoops"),
        Column::right(wins),
        Column::right(ties),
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
    let on_board = |board: usize| match player.board_equities.get(board) {
        Some(&equity) => percent(equity, player.std_error),
        None => String::new(),
    };
    // On two boards, the wins are the scoops.
    let wins = player.board_equities.is_empty().then_some(player.wins);
    vec![
        (seat + 1).to_string(),
        range_label(&player.range),
        combos(player.weighted_combos, player.combos),
        estimate(player.equity, player.std_error),
        on_board(0),
        on_board(1),
        player.stack.map(count).unwrap_or_default(),
        chips_estimate(player).unwrap_or_default(),
        player.scoops.map(rate).unwrap_or_default(),
        wins.map(rate).unwrap_or_default(),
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
